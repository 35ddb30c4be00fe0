//! A caller's colour, checked so that it can be nothing else once it stands in an attribute.

const FUNCTIONS: [&str; 9] = ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch"];

/// Whether `text` has the form of a CSS colour, or is empty.
///
/// Names are not looked up. A renderer that does not know one draws the default.
pub fn is_color(text: &str) -> bool {
    let call = text.strip_suffix(')').and_then(|call| call.split_once('('));
    if let Some(digits) = text.strip_prefix('#') {
        matches!(digits.len(), 3 | 4 | 6 | 8) && digits.bytes().all(|b| b.is_ascii_hexdigit())
    } else if let Some((name, numbers)) = call {
        FUNCTIONS.iter().any(|known| known.eq_ignore_ascii_case(name))
            && numbers.bytes().all(|b| b.is_ascii_alphanumeric() || b" ,.%/-".contains(&b))
    } else {
        text.bytes().all(|b| b.is_ascii_alphabetic())
    }
}
