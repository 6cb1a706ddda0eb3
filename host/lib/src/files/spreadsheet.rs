//! Keeps text from turning into a formula, a number or a date when a spreadsheet opens one of our CSV files.

use std::borrow::Cow;

/// Leading apostrophes are looked past, so that text which already has them comes back as it was.
fn would_be_converted(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(|c: char| "=+-@.".contains(c) || c.is_ascii_digit() || c.is_whitespace())
        || ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// The cell that holds `text`.
pub fn protect(text: &str) -> Cow<'_, str> {
    if would_be_converted(text) { format!("'{text}").into() } else { text.into() }
}

/// The text that `cell` holds. Undoes [`protect`].
pub fn unprotect(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| would_be_converted(text)).unwrap_or(cell)
}

/// The `csv` crate's own conversion hides the error's kind, and with it a closed pipe.
pub(crate) fn io_error(error: csv::Error) -> std::io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => std::io::Error::other(format!("a CSV row does not match its header: {other:?}")),
    }
}
