//! A date in free text, as PGN's `2024.03.01`.

use crate::notation::cursor::{Cursor, is_letter, is_space};
use crate::notation::write::push_number;
use crate::record::tags::NO_DATE;
use alloc::string::String;

/// What `text` settles of a date, with question marks for the rest. Only a date that opens with its
/// year has a month and a day, since `01/02/2024` may be in either order.
pub(super) fn dotted(text: &str) -> String {
    let mut rest = Cursor::new(text);
    let (digits, mut year) = loop {
        rest.take(|next| !next.is_ascii_digit());
        let digits = { rest }.take(|next| next.is_ascii_digit()).chars().count();
        match rest.number() {
            None => return NO_DATE.into(),
            Some(number @ (1000..=9999 | 10_000_000..=99_999_999)) if digits % 4 == 0 => {
                break (digits, number);
            }
            Some(_) => {}
        }
    };
    let (month, day);
    if digits == 8 {
        (year, month, day) = (year / 10_000, Some(year / 100 % 100), Some(year % 100));
    } else {
        month = part(&mut rest, '년', '월');
        day = part(&mut rest, '월', '일');
    }
    let month = month.filter(|month| (1..=12).contains(month));
    let day = day.filter(|&day| month.is_some_and(|month| (1..=days(year, month)).contains(&day)));

    let mut out = String::new();
    push_number(&mut out, year);
    for part in [month, day] {
        out.push_str(part.map_or(".??", |part| if part < 10 { ".0" } else { "." }));
        part.into_iter().for_each(|part| push_number(&mut out, part));
    }
    out
}

/// The number after a separator or the last part's `unit`, unless it counts something else.
fn part(text: &mut Cursor<'_>, unit: char, own_unit: char) -> Option<u32> {
    let has_gap = !text.take(is_space).is_empty();
    let mark = text.accept(|next| (matches!(next, '-' | '.' | '/') || next == unit).then_some(()));
    text.skip_gap();
    let number = text.number().filter(|_| has_gap || mark.is_some())?;
    let next = text.peek().0;
    // A time of day may follow a `T`.
    (next == own_unit || next == 'T' || !(is_letter(next) || next == ':')).then_some(number)
}

fn days(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
