//! A name that keeps its text, for errors.

use core::fmt;

use dollygrip_core::Name;

const ROOM: usize = 32;

/// How a call named an entry of the rig: by its text, or by a [`Name`]. An error then says which was meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mention {
    name: Name,
    /// As many of the first characters as fit.
    start: [u8; ROOM],
    length: u8,
    is_whole: bool,
}

impl Mention {
    /// The name that was meant.
    pub fn name(&self) -> Name {
        self.name
    }
}

impl From<Name> for Mention {
    fn from(name: Name) -> Self {
        Self { name, start: [0; ROOM], length: 0, is_whole: name == Name::NONE }
    }
}

impl From<&str> for Mention {
    fn from(text: &str) -> Self {
        let (mut start, length) = ([0; ROOM], text.floor_char_boundary(ROOM));
        start[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self { name: Name::of(text), start, length: length as u8, is_whole: length == text.len() }
    }
}

/// The text in quotes, or else the hash.
impl fmt::Display for Mention {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (str::from_utf8(&self.start[..self.length.into()]).unwrap_or_default(), self.is_whole) {
            (text, true) => write!(out, "{text:?}"),
            ("", false) => write!(out, "{:#010x}", self.name.0),
            (text, false) => write!(out, "{text:?}..."),
        }
    }
}

impl fmt::Debug for Mention {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
