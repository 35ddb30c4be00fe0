//! Loads a real server on loopback, then kills it under that load. See `gakgae/docs/benchmarks.md`.

#[path = "../tests/support/crowd.rs"]
mod crowd;
#[path = "../tests/support/process.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod process;

use clap::Parser;
use crowd::Crowd;
use process::Server;
use std::fs;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use tokio::time::sleep;

const TARGET_P99: Duration = Duration::from_millis(50);
const TARGET_MEGABYTES: f64 = 200.0;

/// The first row is held to the targets. Those after it look for where the server breaks.
#[derive(Parser)]
struct Options {
    /// Each is ROOMS, or ROOMSxRATE for that many actions a second in each room
    #[arg(default_values = ["1000", "2000", "4000", "1000x4", "1000x8", "1000x16"])]
    rows: Vec<String>,
    /// How long the first row is measured; the others get a third of it
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// How many times the server is killed under the first row's load
    #[arg(long, default_value_t = 20)]
    kills: u32,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

/// The rooms, and the actions a second in each.
fn parse(row: &str) -> (usize, u32) {
    let (rooms, rate) = row.split_once('x').unwrap_or((row, "1"));
    (rooms.parse().expect("ROOMS is a number"), rate.parse().expect("RATE is a number"))
}

async fn start(row: &str) -> (Server, Crowd) {
    let (rooms, rate) = parse(row);
    let server = Server::with_args(crowd::SERVER_ARGS);
    let crowd = Crowd::gather(server.port, rooms, Duration::from_secs(1) / rate).await;
    (server, crowd)
}

/// A word of a file under `/proc`, counted from the first that is `after`.
fn figure(file: &str, after: &str, index: usize) -> f64 {
    let text = fs::read_to_string(format!("/proc/{file}")).expect("this benchmark needs Linux");
    let mut words = text.split_whitespace().skip_while(|word| !word.starts_with(after));
    words.nth(index).unwrap().parse().unwrap()
}

/// User and system time, which `/proc` counts in hundredths of a second.
fn cpu_percent_seconds(pid: u32) -> f64 {
    let stat = format!("{pid}/stat");
    figure(&stat, "(", 12) + figure(&stat, "(", 13)
}

/// Prints a row of the table, and says whether it meets the targets.
async fn measure(row: &str, seconds: u64) -> bool {
    let (server, crowd) = start(row).await;
    let pids = [server.child.id(), std::process::id()];
    sleep(Duration::from_secs(2)).await;
    crowd.board.latencies.lock().unwrap().clear();
    let gatherings = crowd.board.gatherings.load(Relaxed);
    let (started, cpu_before) = (Instant::now(), pids.map(cpu_percent_seconds));
    sleep(Duration::from_secs(seconds)).await;
    let mut latencies = std::mem::take(&mut *crowd.board.latencies.lock().unwrap());
    let elapsed = started.elapsed().as_secs_f64();
    let cpu = [0, 1].map(|i| (cpu_percent_seconds(pids[i]) - cpu_before[i]) / elapsed);
    let megabytes = figure(&format!("{}/status", pids[0]), "VmHWM", 1) * 1024.0 / 1e6;
    let load = figure("loadavg", "", 0);
    let dropped = crowd.disperse().await.gatherings.load(Relaxed) - gatherings;

    latencies.sort();
    let percentile = |percent: usize| latencies[(latencies.len() * percent).div_ceil(100) - 1];
    let [p50, p99, max] = [50, 99, 100].map(|percent| percentile(percent).as_secs_f64() * 1e3);
    let rate = latencies.len() as f64 / elapsed;
    let (rooms, each) = parse(row);
    let kept_up = rate >= 0.99 * rooms as f64 * f64::from(each) && dropped == 0;
    let holds = kept_up && percentile(99) < TARGET_P99 && megabytes < TARGET_MEGABYTES;
    println!(
        "| {row} | {rate:.0} | {p50:.1} | {p99:.1} | {max:.0} | {megabytes:.0} | {:.0}% | {:.0}% | {dropped} | {load:.1} | {} |",
        cpu[0],
        cpu[1],
        if holds { "holds" } else { "breaks" }
    );
    holds
}

/// A room panics if it finds anything missing.
async fn kill(row: &str, kills: u32) {
    let (mut server, mut crowd) = start(row).await;
    let mut slowest = Duration::ZERO;
    for _ in 0..kills {
        let restart = || {
            let killed = Instant::now();
            server.restart();
            slowest = slowest.max(killed.elapsed());
            server.port
        };
        crowd.survive(restart).await;
    }
    let board = crowd.disperse().await;
    println!(
        "\n{kills} kills under row {row}: none of {} acknowledged actions was lost. {} more were on \
         disk but cut off before every seat heard. The slowest restart took {slowest:.0?}.",
        board.acknowledged.load(Relaxed),
        board.unanswered[0].load(Relaxed),
    );
}

/// One thread, so that the clients leave the server a core.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    if !options.bench {
        // `cargo test --all-targets` runs this program too.
        return ExitCode::SUCCESS;
    }
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Nofile).maximum;
        setrlimit(Nofile, Rlimit { current: maximum, maximum }).unwrap();
    }
    println!("Load average before: {:.1}\n", figure("loadavg", "", 0));
    println!(
        "| Rooms | Actions/s | p50 ms | p99 ms | Max ms | Peak MB | Server CPU | Clients' CPU | Dropped | Load average | Targets |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    let holds = measure(&options.rows[0], options.seconds).await;
    for row in &options.rows[1..] {
        measure(row, options.seconds.div_ceil(3)).await;
    }
    if options.kills > 0 {
        kill(&options.rows[0], options.kills).await;
    }
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
