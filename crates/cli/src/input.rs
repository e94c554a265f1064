//! Turns text into piles, by one rule for lines and arguments alike.

use std::num::IntErrorKind;
use std::str;

use crate::lines::LONGEST_LINE;

const FORMAT: &str = "one whole number a line, with no heading and no second column";

/// What exports put between the cells of a row.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Why a text holds no number.
pub enum Fault {
    /// A whole number, but more than a `u64` holds.
    TooLarge,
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
    let number = parse_digits(common_form).or_else(|fault| {
        let digits = whole_digits(cell).ok_or(fault)?;
        parse_digits(&digits)
    })?;
    Ok(Some(number))
}

/// The digits of a number with a decimal point, if it is whole and every one of them
/// is written out. So `12.00` and `1.2E+01` give `12`, but `1.2E+02` gives nothing,
/// since it may be 123 rounded. This works on the text, as a float would round too.
fn whole_digits(text: &str) -> Option<String> {
    // `12.000` may mean twelve thousand.
    if text.ends_with(".000") {
        return None;
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (before, after) = mantissa.split_once('.')?;
    // Without its point, `.+12e3` would pass for `+12`.
    if after.starts_with('+') {
        return None;
    }
    let point = before.len().checked_add_signed(exponent.parse().ok()?)?;
    let mut digits = [before, after].concat();
    let fraction = digits.get(point..)?;
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    digits.truncate(point);
    is_whole.then_some(digits)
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

#[inline]
fn parse_digits(text: &str) -> Result<u64, Fault> {
    text.parse::<u64>().map_err(|error| {
        // The parser stops at an overflow, before it has seen what follows.
        let overflowed = *error.kind() == IntErrorKind::PosOverflow;
        let unsigned = text.strip_prefix('+').unwrap_or(text);
        let only_digits = unsigned.bytes().all(|byte| byte.is_ascii_digit());
        if overflowed && only_digits {
            Fault::TooLarge
        } else {
            Fault::NotDigits
        }
    })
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
        Fault::NotDigits => format!("it is not plain digits; write {FORMAT}"),
    })
}

/// `text` made fit to quote in a message: escaped and cut short.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(32).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("{}{ellipsis}", start.escape_debug())
}
