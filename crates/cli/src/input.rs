//! Turns text into piles, by one rule for lines and arguments alike.

use std::num::IntErrorKind;
use std::str;

use crate::failure::Failure;
use crate::lines::LONGEST_LINE;

/// Why a text holds no number.
pub enum Fault {
    /// Plain digits, but more than a `u64` holds.
    TooLarge,
    /// Anything else.
    NotDigits,
}

/// The number in `text`, or `None` if it is blank, once what editors and
/// one-column exports add is stripped.
#[inline]
pub fn parse(text: &str) -> Result<Option<u64>, Fault> {
    let cell = text
        .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let unquoted = cell.strip_prefix('"').and_then(|c| c.strip_suffix('"'));
    let cell = unquoted.map_or(cell, str::trim);
    if cell.is_empty() {
        return Ok(None);
    }
    // Data frames write 12 as `12.0`. No other form is safe: `12.000` may mean
    // twelve thousand, and `1.2E+01` may have lost digits.
    let digits = cell.strip_suffix(".0").unwrap_or(cell);
    digits.parse::<u64>().map(Some).map_err(|error| {
        // The parser stops at an overflow, before it has seen what follows.
        let plain = digits.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        match error.kind() {
            IntErrorKind::PosOverflow if plain => Fault::TooLarge,
            _ => Fault::NotDigits,
        }
    })
}

/// The pile on line `number`, or `None` if the line is blank.
#[inline]
pub fn parse_line(number: u64, line: &[u8]) -> Result<Option<u64>, Failure> {
    let cause = match str::from_utf8(line).map(parse) {
        // First, because a long line is cut short, perhaps inside a character.
        _ if line.len() > LONGEST_LINE => {
            &format!("it is longer than {LONGEST_LINE} bytes; put one number on each line")
        }
        Ok(Ok(pile)) => return Ok(pile),
        Err(_) => "it is not UTF-8; save the file as UTF-8 text",
        Ok(Err(Fault::TooLarge)) => &format!("it is too large; use at most {}", u64::MAX),
        Ok(Err(Fault::NotDigits)) if number == 1 => {
            "it is not plain digits; write one whole number a line, and remove any heading"
        }
        Ok(Err(Fault::NotDigits)) => "it is not plain digits; write one whole number a line",
    };
    // A quote left open keeps the CR of a CRLF in the line.
    let text = excerpt(String::from_utf8_lossy(line).trim_end_matches('\r'));
    Err(Failure::BadLine(format!(
        "line {number} is '{text}': {cause}"
    )))
}

/// `text` made fit to quote in a message: escaped and cut short.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(32).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("{}{ellipsis}", start.escape_debug())
}
