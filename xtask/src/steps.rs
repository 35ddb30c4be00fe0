//! Picks steps by name, runs them side by side, and sums up.

use crate::run::{logged, say};
use crate::system::{self, Skipped};
use anyhow::{Result, bail, ensure};
use std::thread;
use std::time::Instant;

/// A named piece of work.
pub type Step = (&'static str, fn() -> Result<()>);

/// Of each list, the steps with these names, or all of them when none is named.
pub fn select(lists: &[&[Step]], names: &[&str]) -> Result<Vec<Vec<Step>>> {
    let known: Vec<&str> = lists.concat().iter().map(|step| step.0).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(name)) {
        bail!("`{name}` is not one of: {}", known.join(", "));
    }
    let is_wanted = |step: &Step| names.is_empty() || names.contains(&step.0);
    Ok(lists.iter().map(|list| list.iter().copied().filter(is_wanted).collect()).collect())
}

/// How a step ended.
pub struct Outcome {
    name: &'static str,
    has_failed: bool,
    summary: String,
}

/// Runs the lanes at once, and each lane's steps in order. A failure stops no other step.
/// Where several lanes have work, a step's output is shown whole, when it ends.
pub fn run(lanes: &[Vec<Step>]) -> Result<Vec<Outcome>> {
    let is_alone = lanes.iter().filter(|lane| !lane.is_empty()).count() == 1;
    let run_step = |&step: &Step| {
        if is_alone {
            println!("\n=== {} ===", step.0);
            return Ok(attempt(step));
        }
        let (outcome, printed) = logged(|| attempt(step))?;
        print!("\n=== {} ===\n{printed}", step.0);
        Ok(outcome)
    };
    thread::scope(|scope| {
        let start = |lane| scope.spawn(move || Vec::from_iter(<[Step]>::iter(lane).map(run_step)));
        let running: Vec<_> = lanes.iter().map(|lane| start(lane)).collect();
        running.into_iter().flat_map(|lane| lane.join().expect("a step panicked")).collect()
    })
}

fn attempt((name, work): Step) -> Outcome {
    let started = Instant::now();
    let result = work();
    let mut notes = system::take_left_out();
    let verdict = match result.map_err(anyhow::Error::downcast) {
        Ok(()) => "ok",
        Err(Ok(Skipped(reason))) => {
            notes.push(format!("the rest: {reason}"));
            "skipped"
        }
        Err(Err(error)) => {
            say(format!("error: {error:#}"));
            "FAILED"
        }
    };
    let mut summary = format!("{verdict:>7}  {name} ({} s)", started.elapsed().as_secs());
    summary.extend(notes.iter().map(|note| format!("\n{:9}  without {note}", "")));
    Outcome { name, has_failed: verdict == "FAILED", summary }
}

/// Lists each step, with whatever could not run on this system, and fails if one of them did.
pub fn sum_up(outcomes: &[Outcome]) -> Result<()> {
    println!();
    outcomes.iter().for_each(|outcome| println!("{}", outcome.summary));
    let failed: Vec<_> = outcomes.iter().filter(|it| it.has_failed).map(|it| it.name).collect();
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_in_any_lane_fails_the_run_and_stops_no_step() {
        let first: &[Step] = &[("a", || Ok(())), ("b", || system::only_on(&[], "nowhere"))];
        let second: &[Step] = &[("c", || bail!("it broke")), ("d", || Ok(()))];
        let run_named = |names| run(&select(&[first, second], names)?);
        let outcomes = run_named(&[]).unwrap();
        assert_eq!(Vec::from_iter(outcomes.iter().map(|it| it.name)), ["a", "b", "c", "d"]);
        assert_eq!(sum_up(&outcomes).unwrap_err().to_string(), "failed: c");
        assert!(sum_up(&run_named(&["b", "d"]).unwrap()).is_ok());
        assert!(run_named(&["e"]).is_err());
    }
}
