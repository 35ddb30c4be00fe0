//! How a message quotes the input that it blames.

use alloc::string::String;

/// Enough for a FEN.
const MAX_CHARACTERS: usize = 100;

/// The start of `text`, on one line. U+FFFD stands for each character that would steer a terminal,
/// reorder the line or not be seen.
pub(crate) fn excerpt(text: &str) -> String {
    let mut excerpt = String::new();
    for (count, c) in text.chars().enumerate() {
        if count == MAX_CHARACTERS {
            excerpt.push('…');
            break;
        }
        let is_unseen = matches!(
            c,
            '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        );
        excerpt.push(if c.is_control() || is_unseen { char::REPLACEMENT_CHARACTER } else { c });
    }
    excerpt
}

#[cfg(test)]
mod tests {
    use crate::{Move, read_records};
    use alloc::{format, string::ToString};

    #[test]
    fn both_kinds_of_error_quote_alike() {
        let text = format!("H\u{1b}\\é\u{202e}{}", "가".repeat(200));
        let quoted = format!("\"H\u{fffd}\\é\u{fffd}{}…\"", "가".repeat(95));
        let record = read_records(format!("[White \"A\"]\n1. Hc3 {text}")).unwrap().remove(0);
        let of_move = text.parse::<Move>().unwrap_err();
        for message in [of_move.to_string(), record.error.unwrap().to_string()] {
            assert!(message.contains(&quoted), "{message}");
        }
    }
}
