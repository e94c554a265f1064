//! Turns text into piles, by one rule for lines and arguments alike.

use std::io::{self, BufRead, BufReader, Read};
use std::num::ParseIntError;

use crate::failure::Failure;

/// What [`parse`] accepts, in the words of an error message.
pub const EXPECTED: &str = "one whole number from 0 to 18446744073709551615";

/// The most bytes in a line, its line end aside. This keeps memory constant.
const LONGEST_LINE: usize = 1024;

/// The number in `text`, or `None` if it is blank, once what editors and
/// one-column exports add is stripped.
pub fn parse(text: &str) -> Result<Option<u64>, ParseIntError> {
    let cell = text
        .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let unquoted = cell.strip_prefix('"').and_then(|c| c.strip_suffix('"'));
    match unquoted.map_or(cell, str::trim) {
        "" => Ok(None),
        digits => digits.parse().map(Some),
    }
}

/// `text` made fit to quote in a message: escaped and cut short.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(32).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("{}{ellipsis}", start.escape_debug())
}

/// The pile on line `number`, or `None` if the line is blank.
pub fn parse_line(number: u64, line: &str) -> Result<Option<u64>, Failure> {
    match parse(line) {
        Ok(pile) if line.len() <= LONGEST_LINE => Ok(pile),
        _ => Err(Failure::BadLine(format!(
            "line {number} is '{}': expected {EXPECTED}, \
             on a UTF-8 line of at most {LONGEST_LINE} bytes",
            excerpt(line),
        ))),
    }
}

/// Waits for one line, and returns it with the whole lines that came behind it,
/// or `None` at the end of the input.
pub fn read_lines(reader: &mut BufReader<impl Read>) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    // A line that this cuts short is still too long for `parse_line`.
    let limit = (LONGEST_LINE + "\r\n".len()) as u64;
    if reader.take(limit).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if let Some(end) = reader.buffer().iter().rposition(|&byte| byte == b'\n') {
        bytes.extend_from_slice(&reader.buffer()[..=end]);
        reader.consume(end + 1);
    }
    // A byte that is not UTF-8 becomes U+FFFD, which never parses.
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}
