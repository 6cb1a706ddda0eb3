//! Gets the text of a rig file, however an editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Result, RigFileError};

/// Room for 2 KiB of text for each of the most cameras and zones that a rig may have.
const MOST_BYTES: u64 = 16 << 20;

/// Reads a rig file as UTF-8, or as UTF-16 if its byte-order mark says so. The text has no mark.
pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    read_bytes(path).and_then(|bytes| decode(&bytes)).map_err(|error| error.in_file(path))
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let size = File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| RigFileError::new(None, "", format!("cannot be read: {error}")))?;
    if size as u64 > MOST_BYTES {
        return Err(RigFileError::new(None, "", "is larger than the 16 MiB that a rig may be"));
    }
    Ok(bytes)
}

pub(super) fn decode(bytes: &[u8]) -> Result<String> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // TOML has no NUL, and UTF-16 that lacks its mark is full of them.
    match text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
        None => Ok(text.into_owned()),
        Some(at) => {
            let cause = format!("this is not {} text; save the file as UTF-8", encoding.name());
            Err(RigFileError::new(Some(text[..at].split('\n').count()), "", cause))
        }
    }
}

/// Without a byte-order mark, and with the one kind of line end that TOML always takes.
pub(super) fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The first number in `text` that seems to have a decimal comma, and what to write in its place.
pub(super) fn decimal_comma(text: &str) -> Option<String> {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.split(|c: char| !(c.is_ascii_digit() || ",.".contains(c))).find_map(|number| {
        let (whole, fraction) = number.trim_matches(',').split_once(',')?;
        (digits(whole) && digits(fraction))
            .then(|| format!("{whole},{fraction} has a decimal comma; write {whole}.{fraction}"))
    })
}

/// Why a line is not TOML, if it is one of the usual slips.
pub(super) fn slip(line: &str) -> Option<String> {
    let code = line.split('#').next().unwrap_or_default();
    if code.starts_with("```") {
        return Some("it is a Markdown fence; delete it".into());
    }
    if code.contains(['“', '”', '‘', '’', '„']) {
        return Some("it has curly quotes; write straight ones".into());
    }
    if code.contains('\u{a0}') {
        return Some("it has a no-break space; write a plain one".into());
    }
    // In a list, a comma between digits is no slip.
    let values = code.split('=').skip(1).map(str::trim_start);
    let mut plain = values.filter(|value| !value.starts_with(['[', '"', '\'']));
    let listed = code.contains('[') && code.contains(';');
    plain
        .find_map(|value| decimal_comma(value).or_else(|| unit(value)))
        .or_else(|| listed.then(|| "a list takes commas between items, and decimal points".into()))
}

fn unit(value: &str) -> Option<String> {
    let value = value.split([',', '}']).next()?;
    let rest = value.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let is_unit = rest.trim().starts_with(|c: char| c.is_alphabetic() || "°%".contains(c))
        && !rest.contains(|c: char| c.is_ascii_digit());
    (is_unit && value.contains(|c: char| c.is_ascii_digit()))
        .then(|| "write the number without its unit, in metres, degrees or seconds".into())
}

/// `[1,5, 2,25]` is TOML for four whole numbers, but its spaces suggest two decimals.
pub(super) fn unclear_list(typed: &str) -> Option<String> {
    let inside = typed.strip_prefix('[')?.strip_suffix(']')?.trim();
    let spaced = inside.contains(", ") && inside.chars().all(|c| c.is_ascii_digit() || ", -".contains(c));
    decimal_comma(inside).filter(|_| spaced)
}
