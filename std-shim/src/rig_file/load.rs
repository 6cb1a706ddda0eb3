//! From the text of a rig file to a checked rig.

use std::path::Path;

use dollygrip_core::Name;
use dollygrip_core::internal::{RIG_FORMAT, Setting, Type};
use dollygrip_core::rig::{Contents, Problem, RigError, Step};

use super::encode::{Encoder, Slot};
use super::error::{Result, RigFileError};
use super::tree::{self, Data, Node, Pairs};
use super::{Import, layout, spelling, table, text};
use crate::Rig;

/// The newest that is read. Each version only adds keys and kinds, so all are read alike.
const VERSION: u64 = 2;

impl Rig {
    /// From the text of a rig file.
    ///
    /// ```
    /// let error = dollygrip::Rig::from_toml("version = 1\n[[camera]]\nname = 'wide'\nfov = 200").unwrap_err();
    /// assert_eq!(error.to_string(), "line 4: camera[0].fov must be from 1 to 170 degrees, but is 200");
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        load(text, None)
    }

    /// From the text of a rig file whose tables may take values from the nodes of a level.
    pub fn from_toml_with(text: &str, import: &dyn Import) -> Result<Self> {
        load(text, Some(import))
    }

    /// From a rig file or a baked rig, whichever the file holds.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        text::read_bytes(path).and_then(|bytes| Self::from_file_contents(&bytes)).map_err(|error| error.in_file(path))
    }

    /// The same from a file that has been read already, as by an engine's asset system.
    pub fn from_file_contents(bytes: &[u8]) -> Result<Self> {
        match bytes.starts_with(&RIG_FORMAT.magic) {
            true => Self::from_bytes(bytes).map_err(|error| RigFileError::new(None, "", error)),
            false => Self::from_toml(&text::decode(bytes)?),
        }
    }
}

/// The `level` that a rig file names, as typed: a path from the rig file's folder.
pub fn level_of(text: &str) -> Result<Option<String>> {
    take_header(&mut tree::parse(text)?)
}

/// Checks the version, and returns the level. Neither is baked.
fn take_header(pairs: &mut Pairs) -> Result<Option<String>> {
    let version = tree::take(pairs, "version").ok_or_else(|| {
        RigFileError::new(Some(1), "version", format!("must be given; start the file with `version = {VERSION}`"))
    })?;
    let slot = Slot::new("version", &u32::TYPE);
    let number = if let Data::Number(text) = &version.data { text.parse::<f64>().ok() } else { None };
    if number > Some(VERSION as f64) {
        let cause = format!("is {}, which needs a newer dollygrip; this one reads up to {VERSION}", version.data);
        return Err(slot.refuse(&version, cause));
    }
    if !(1..=VERSION).any(|known| number == Some(known as f64)) {
        return Err(slot.expected(&version, &format!("a whole number from 1 to {VERSION}")));
    }
    tree::take(pairs, "level").map(|level| Slot::new("level", &Type::Name).text(&level).map(String::from)).transpose()
}

fn load(text: &str, import: Option<&dyn Import>) -> Result<Rig> {
    let mut pairs = tree::parse(text)?;
    take_header(&mut pairs)?;
    let mut encoder = Encoder { import, ..Encoder::default() };
    let pieces = encoder.value(Slot::new("", &Contents::TYPE), &Node { data: Data::Table(pairs), line: Some(1) })?;
    layout::bake(&pieces).map_err(|error| explain(&error, &encoder))
}

/// Takes what the baked rig's own check found back to the file.
fn explain(error: &RigError, encoder: &Encoder<'_>) -> RigFileError {
    let RigError::Setting { path: steps, problem } = error else { return RigFileError::new(None, "", error) };
    let line_of = |path: &str| encoder.lines.get(path).copied().flatten();
    let (mut path, mut line) = (String::new(), line_of(""));
    for step in steps.iter() {
        path = match step {
            Step::Field(name) => table::join(&path, name),
            Step::Item(index) => format!("{path}[{index}]"),
        };
        line = line_of(&path).or(line);
    }
    let typed = encoder.mentions.iter().chain(&encoder.labels).find(|(at, _)| *at == path).map(|(_, text)| text);
    let entries = |list: &str| {
        let start = format!("{list}[");
        encoder.labels.iter().filter(move |(at, _)| at.starts_with(&start))
    };
    let cause = match (problem, typed) {
        (Problem::Unknown(table), Some(typed)) => unknown(table, typed, entries(table).map(|(_, name)| name.as_str())),
        (Problem::Duplicate, Some(typed))
            if let Some((list, _)) = path.rsplit_once('[')
                && let Some((at, first)) = entries(list).find(|(_, name)| Name::of(name) == Name::of(typed)) =>
        {
            let earlier = line_of(at).unwrap_or(1);
            match first == typed {
                true => format!("is {typed:?}, which line {earlier} already uses"),
                false => format!("is {typed:?}, which has the same hash as {first:?} on line {earlier}; rename one"),
            }
        }
        _ => problem.to_string(),
    };
    RigFileError::new(line, &path, cause)
}

pub(super) fn unknown<'a>(table: &str, typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    format!("is {typed:?}, which is no {table} of this rig; {}", spelling::hint(typed, names))
}
