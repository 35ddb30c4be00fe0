//! The two tables of details in `docs/errors.md`.

use crate::text::lines;
use janggi::ErrorCode;
use janggi::host::tables::{self, Bindings};

/// `page`, with the rows of both tables written anew.
pub fn with_fresh_tables(page: &str) -> String {
    let page = with_rows(page, "| Code | Detail | Means |", &details());
    with_rows(&page, "| Detail | In | Means |", &misuses())
}

fn with_rows(page: &str, heading: &str, rows: &str) -> String {
    let head = format!("{heading}\n|---|---|---|\n");
    let (before, table) = page.split_once(&head).expect("the page has this table");
    let after = table.split_inclusive('\n').skip_while(|line| line.starts_with('|'));
    format!("{before}{head}{rows}{}", after.collect::<String>())
}

fn details() -> String {
    let of_code = |&code: &ErrorCode| {
        lines(tables::details().filter(|row| row.code == code).enumerate(), |(index, row)| {
            let code = if index == 0 { format!(" `{code}`") } else { String::new() };
            let means = row.english.replace("{square}", "*square*").replace("{number}", "*number*");
            format!("|{code} | `{}` | {} |", row.detail, means.replace('[', "\\["))
        })
    };
    ErrorCode::ALL.iter().map(of_code).collect()
}

fn misuses() -> String {
    lines(tables::misuses(), |row| {
        let bindings = match row.bindings {
            Bindings::Both => "both",
            Bindings::JavaScript => "JavaScript",
            Bindings::C => "C",
        };
        format!("| `{}` | {bindings} | {} |", row.misuse, row.english)
    })
}
