//! Turns text into piles, by one rule for lines and arguments alike.

use std::str;

use crate::lines::LONGEST_LINE;

const FORMAT: &str = "one whole number a line, with no heading and no second column";
const THOUSANDS: &str = "its '.000' may mark thousands; write the number in plain digits";
const ROUNDED: &str =
    "its exponent leaves out digits, so it may be rounded; write the number in plain digits";

/// What exports put between the cells of a row.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Why a text holds no number.
pub enum Fault {
    /// A whole number, but more than a `u64` holds.
    TooLarge,
    /// A number that could stand for another. The text says why, and what to do.
    Ambiguous(&'static str),
    /// Anything else.
    NotDigits,
}

/// The number in `text`, or `None` if it is blank, once what editors and
/// one-column exports add is stripped.
#[inline]
pub fn parse(text: &str) -> Result<Option<u64>, Fault> {
    let cell = bare_cell(text);
    if cell.is_empty() {
        return Ok(None);
    }
    // Most files hold `12` or a data frame's `12.0`, so those skip the slower rule.
    let common_form = cell.strip_suffix(".0").unwrap_or(cell);
    let number = common_form.parse().or_else(|_| parse_decimal(cell))?;
    Ok(Some(number))
}

/// Reads a number that is whole and has every one of its digits written out. So `12.00`
/// and `1.2E+01` give 12, but `1.2E+02` is refused, since it may be 123 rounded. This
/// works on the text, as a float would round too.
fn parse_decimal(text: &str) -> Result<u64, Fault> {
    let text = text.strip_prefix('+').unwrap_or(text);
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (before, after) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [before, after].concat();
    // The form is checked first, so that a name such as `run1e5` is not called rounded.
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::NotDigits);
    }
    let exponent = exponent.parse().map_err(|_| Fault::NotDigits)?;

    if text.ends_with(".000") && !before.is_empty() {
        return Err(Fault::Ambiguous(THOUSANDS));
    }
    let point = before.len().saturating_add_signed(exponent);
    let Some((whole, fraction)) = digits.split_at_checked(point) else {
        return Err(Fault::Ambiguous(ROUNDED));
    };
    if fraction.bytes().any(|digit| digit != b'0') {
        return Err(Fault::NotDigits);
    }
    if whole.is_empty() {
        return Ok(0);
    }
    whole.parse().map_err(|_| Fault::TooLarge)
}

/// `text` without white space, byte-order marks, trailing empty cells or double quotes.
#[inline]
fn bare_cell(text: &str) -> &str {
    let mut cell = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    loop {
        cell = cell.trim_end_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
        match strip_quoted_empty_cell(cell) {
            Some(rest) => cell = rest,
            None => break,
        }
    }
    let inside_quotes = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside_quotes.map_or(cell, str::trim)
}

/// `row` without its last cell, if that is `""` or quoted white space. A separator
/// must come before the cell, or `12""` would be read as 12.
#[inline]
fn strip_quoted_empty_cell(row: &str) -> Option<&str> {
    let before_quotes = row.strip_suffix('"')?.trim_end().strip_suffix('"')?;
    before_quotes
        .trim_end_matches(|c: char| c.is_whitespace() && !SEPARATORS.contains(&c))
        .strip_suffix(SEPARATORS)
}

/// The pile on `line`, or `None` if the line is blank. An error gives the cause and
/// what to do about it.
#[inline]
pub fn parse_line(line: &[u8]) -> Result<Option<u64>, String> {
    // First, because a long line is cut short, perhaps inside a character.
    if line.len() > LONGEST_LINE {
        return Err(format!(
            "it is longer than {LONGEST_LINE} bytes; put one number on each line"
        ));
    }
    let Ok(text) = str::from_utf8(line) else {
        return Err("it is not UTF-8; save the file as UTF-8 text".to_owned());
    };
    parse(text).map_err(|fault| match fault {
        Fault::TooLarge => format!("it is too large; use at most {}", u64::MAX),
        Fault::Ambiguous(cause) => cause.to_owned(),
        Fault::NotDigits => format!("it is not plain digits; write {FORMAT}"),
    })
}

/// `text` made fit to quote in a message: escaped and cut short.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(32).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("{}{ellipsis}", start.escape_debug())
}
