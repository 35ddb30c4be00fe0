//! Spellings that the generated languages share.

/// The first line of every generated file.
pub const BANNER: &str =
    "// Generated from the tables in src/ by `cargo xtask generate`. Do not edit.\n";

/// A string literal.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Rust's documentation as one line, with each link reduced to its text.
pub fn prose(doc: &str) -> String {
    let mut text = String::new();
    let mut rest = doc.trim();
    while let Some((before, link)) = rest.split_once("[`") {
        let (name, after) = link.split_once("`]").expect("a link is closed");
        text += &format!("{before}`{name}`");
        rest = after.strip_prefix('(').and_then(|r| r.split_once(')')).map_or(after, |(_, r)| r);
    }
    text + rest
}

/// One line for each item.
pub fn lines<T>(items: impl IntoIterator<Item = T>, line: impl Fn(T) -> String) -> String {
    items.into_iter().map(|item| line(item) + "\n").collect()
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(separator)
}

/// `text` in lines that begin with `margin`, and are at most 100 characters long.
pub fn wrapped(margin: &str, text: &str) -> String {
    let mut rows: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match rows.last_mut() {
            Some(row) if row.len() + 1 + word.len() <= 100 => *row += &format!(" {word}"),
            _ => rows.push(format!("{margin}{word}")),
        }
    }
    lines(rows, |row| row)
}

/// `tie_break` or `tie-break` as `TIE_BREAK`.
pub fn shouted(name: &str) -> String {
    name.replace('-', "_").to_uppercase()
}

/// The same as `TieBreak`.
pub fn pascal(name: &str) -> String {
    let parts = name.split(['-', '_']);
    parts.map(|part| part[..1].to_uppercase() + &part[1..].to_lowercase()).collect()
}

/// The same as `tieBreak`.
pub fn camel(name: &str) -> String {
    name[..1].to_lowercase() + &pascal(name)[1..]
}
