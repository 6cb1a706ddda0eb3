//! Errors in users' files, which read `FILE:PLACE: cause`.

use std::fmt::{self, Display};

#[derive(Debug)]
struct Placed {
    place: String,
    cause: String,
}

impl Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.cause)
    }
}

impl std::error::Error for Placed {}

/// An error at a line, or at a path such as `nodes[3]`, in a file that [`in_file`] names later.
pub fn at(place: impl Display, cause: impl Display) -> anyhow::Error {
    Placed { place: place.to_string(), cause: format!("{cause:#}") }.into()
}

/// Puts the file's name in front of an error.
pub fn in_file(file: impl Display, error: anyhow::Error) -> anyhow::Error {
    let gap = if error.is::<Placed>() { "" } else { " " };
    anyhow::anyhow!("{file}:{gap}{error:#}")
}

/// A user's text as a message shows it: in backticks, and short.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// The text with its control characters escaped, so that it is one line and cannot steer a terminal.
pub fn one_line(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}
