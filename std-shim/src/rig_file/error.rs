//! Why a rig file or a command was refused.

use std::fmt;
use std::path::{Path, PathBuf};

pub(super) type Result<T> = std::result::Result<T, RigFileError>;

/// Why a rig file or a command was refused. It prints as one line:
/// `hall.toml:7: camera[0].fov must be from 1 to 170 degrees, but is 200`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RigFileError {
    file: Option<PathBuf>,
    line: Option<usize>,
    field: String,
    cause: String,
}

impl RigFileError {
    /// With a `field`, the cause reads on from its path.
    pub(super) fn new(line: Option<usize>, field: &str, cause: impl fmt::Display) -> Self {
        Self { file: None, line, field: field.into(), cause: cause.to_string() }
    }

    /// Names the file that the text came from.
    #[must_use]
    pub fn in_file(self, file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// The file, if the text came from one.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The way to the setting, such as `camera[0].fov`. It is empty if no one setting is to blame.
    pub fn field(&self) -> &str {
        &self.field
    }
}

impl fmt::Display for RigFileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{}:{line}: ", file.display()),
            (Some(file), None) => format!("{}: ", file.display()),
            (None, Some(line)) => format!("line {line}: "),
            (None, None) => String::new(),
        };
        let gap = if self.field.is_empty() { "" } else { " " };
        // Keys, file names and an importer's messages may hold line breaks.
        out.write_str(&format!("{place}{}{gap}{}", self.field, self.cause).replace(char::is_control, " "))
    }
}

impl std::error::Error for RigFileError {}
