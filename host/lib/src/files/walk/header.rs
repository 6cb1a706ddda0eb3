//! Finds a walk's header and works out what each column is.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use dollygrip::core::internal::{INPUT_FIELDS, PerInputField};

use super::records::{Lines, Record};
use super::{Columns, Track};
use crate::files::fault::{self, quoted};
use crate::files::spreadsheet::unprotect;

/// How far down the header may be.
const SEARCHED_LINES: u64 = 100;
const SEPARATORS: [u8; 4] = *b",;\t|";
const REQUIRED: [&str; 4] = ["t", "x", "y", "z"];

/// What a column holds. The first number is an axis, or else an index into the input fields, the tracks or the
/// modifiers.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Time,
    Feet(usize),
    Stick(usize),
    Mouse(usize),
    Movement(usize),
    Facing,
    Tilt(usize),
    Grounded,
    Input(usize),
    Modifier(usize),
    State,
    Command,
    TrackAxis(usize, usize),
    TrackField(usize, usize),
    Ignored,
}

/// The columns that are written before those of the input fields.
const LEADING: [(&str, Slot); 14] = [
    ("t", Slot::Time),
    ("x", Slot::Feet(0)),
    ("y", Slot::Feet(1)),
    ("z", Slot::Feet(2)),
    ("stick_x", Slot::Stick(0)),
    ("stick_y", Slot::Stick(1)),
    ("mouse_x", Slot::Mouse(0)),
    ("mouse_y", Slot::Mouse(1)),
    ("move_x", Slot::Movement(0)),
    ("move_y", Slot::Movement(1)),
    ("facing", Slot::Facing),
    ("facing_pitch", Slot::Tilt(0)),
    ("facing_roll", Slot::Tilt(1)),
    ("grounded", Slot::Grounded),
];
/// The columns that are written after those of the input fields.
const TRAILING: [(&str, Slot); 2] = [("state", Slot::State), ("command", Slot::Command)];
pub const AXES: [&str; 3] = ["x", "y", "z"];

/// Every column with a fixed name, in the order that they are written.
pub fn named() -> impl Iterator<Item = (&'static str, Slot)> {
    let inputs = INPUT_FIELDS.iter().enumerate().filter(|(_, field)| field.column.is_some());
    LEADING.into_iter().chain(inputs.map(|(index, field)| (field.name, Slot::Input(index)))).chain(TRAILING)
}

pub struct Header {
    pub separator: u8,
    /// Each column's name as the file spells it, and what it holds.
    pub cells: Vec<(String, Slot)>,
    pub columns: Columns,
}

impl Header {
    /// Reads up to and including the header.
    pub fn find(lines: &mut Lines) -> Result<Self> {
        // The line that came closest, as its number and the names that it lacks.
        let mut closest = (1, REQUIRED.to_vec());
        while lines.number < SEARCHED_LINES && lines.advance()? {
            for separator in SEPARATORS {
                let text = String::from_utf8_lossy(&lines.text).to_lowercase();
                let has =
                    |name: &str| text.split(char::from(separator)).any(|cell| cell.trim().trim_matches('"') == name);
                let lacks: Vec<&str> = REQUIRED.into_iter().filter(|name| !has(name)).collect();
                if lacks.is_empty() {
                    let mut record = Record::new(separator);
                    record.read(lines)?;
                    return Self::parse(&record, separator).map_err(|error| fault::at(record.line, error));
                }
                if lacks.len() < closest.1.len() {
                    closest = (lines.number, lacks);
                }
            }
        }
        let cause = format!("no column named {}: a walk's header must have t, x, y and z", closest.1.join(", "));
        Err(fault::at(closest.0, cause))
    }

    fn parse(record: &Record, separator: u8) -> Result<Self> {
        let spelt = (0..record.len).map(|index| String::from_utf8_lossy(record.cell(index)));
        let spelt: Vec<String> = spelt.map(|name| unprotect(name.trim().trim_matches('"')).to_owned()).collect();
        let names: Vec<String> = spelt.iter().map(|name| name.to_lowercase()).collect();
        let (tracks, modifiers) = (tracks(&names)?, modifiers(&names));
        let mut cells: Vec<(String, Slot)> = Vec::new();
        let mut seen = HashSet::new();
        for (spelt, name) in spelt.into_iter().zip(&names) {
            let slot = slot(name, &tracks, &modifiers).with_context(|| format!("column {}", quoted(&spelt)))?;
            let fresh = slot == Slot::Ignored
                || seen.insert(if split_track(name).is_some() { name.clone() } else { bare(name) });
            ensure!(fresh, "column {} appears twice", quoted(&spelt));
            cells.push((spelt, slot));
        }
        let has = |slot: Slot| cells.iter().any(|cell| cell.1 == slot);
        ensure!(
            named().take(REQUIRED.len()).all(|(_, slot)| has(slot)),
            "a quote hides one of the columns t, x, y and z"
        );
        let pair = |slot: fn(usize) -> Slot| has(slot(0)) || has(slot(1));
        let columns = Columns {
            stick: pair(Slot::Stick),
            mouse: pair(Slot::Mouse),
            movement: pair(Slot::Movement),
            facing: has(Slot::Facing),
            tilt: pair(Slot::Tilt),
            grounded: has(Slot::Grounded),
            inputs: PerInputField::from_array(std::array::from_fn(|index| has(Slot::Input(index)))),
            modifiers,
            state: has(Slot::State),
            command: has(Slot::Command),
            tracks,
            spellings: spellings(&cells),
        };
        Ok(Self { separator, cells, columns })
    }
}

/// Kind, name and field.
fn split_track(column: &str) -> Option<(&str, &str, &str)> {
    let (kind, rest) = column.split_once('.')?;
    let (name, field) = rest.rsplit_once('.')?;
    [kind, name, field].iter().all(|part| !part.is_empty()).then_some((kind, name, field))
}

/// See [`Columns::spellings`]. A track's `x` column speaks for it.
fn spellings(cells: &[(String, Slot)]) -> Vec<String> {
    let tracks =
        cells.iter().filter(|cell| matches!(cell.1, Slot::TrackAxis(_, 0))).filter_map(|it| split_track(&it.0));
    let capitalised = tracks.filter(|(_, name, _)| *name != name.to_lowercase());
    capitalised.map(|(kind, name, _)| format!("{}.{name}", kind.to_lowercase())).collect()
}

/// The name in `modifier.NAME.weight`.
fn modifier(column: &str) -> Option<&str> {
    split_track(column).and_then(|(kind, name, field)| (kind == "modifier" && field == "weight").then_some(name))
}

fn modifiers(columns: &[String]) -> Vec<String> {
    let mut names: Vec<String> = columns.iter().filter_map(|column| modifier(column)).map(Into::into).collect();
    names.sort_unstable();
    names
}

fn tracks(columns: &[String]) -> Result<Vec<Track>> {
    let mut found: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for (kind, name, field) in columns.iter().filter_map(|column| split_track(column)).filter(|it| it.0 != "modifier") {
        found.entry((kind, name)).or_default().push(field);
    }
    let mut tracks = Vec::new();
    for ((kind, name), mut fields) in found {
        if let Some(axis) = AXES.iter().find(|axis| !fields.contains(axis)) {
            bail!("column {} is missing: a track needs x, y and z", quoted(&format!("{kind}.{name}.{axis}")));
        }
        fields.retain(|field| !AXES.contains(field));
        fields.sort_unstable();
        tracks.push(Track {
            kind: kind.into(),
            name: name.into(),
            fields: fields.into_iter().map(Into::into).collect(),
        });
    }
    Ok(tracks)
}

/// `Stick X`, `stick-x` and `StickX` are all `stick_x`.
fn bare(name: &str) -> String {
    if name.chars().count() <= 2 { name.into() } else { name.replace([' ', '_', '-', '.'], "") }
}

fn slot(column: &str, tracks: &[Track], modifiers: &[String]) -> Result<Slot> {
    if column.starts_with("modifier.") {
        let name = modifier(column).context("a modifier's column is named `modifier.NAME.weight`")?;
        return Ok(Slot::Modifier(modifiers.partition_point(|other| other.as_str() < name)));
    }
    if let Some((kind, name, field)) = split_track(column) {
        let track = tracks.partition_point(|track| (track.kind.as_str(), track.name.as_str()) < (kind, name));
        return Ok(match AXES.iter().position(|&axis| axis == field) {
            Some(axis) => Slot::TrackAxis(track, axis),
            None => Slot::TrackField(track, tracks[track].fields.partition_point(|other| other.as_str() < field)),
        });
    }
    if let Some((_, slot)) = named().find(|(name, _)| bare(name) == bare(column)) {
        return Ok(slot);
    }
    // Ignoring a misspelt column would run the walk without its input, and nobody would know.
    let unitless = bare(column.split(['(', '[']).next().unwrap_or_default());
    let distances = named().skip(REQUIRED.len()).map(|(name, _)| (strsim::osa_distance(&bare(name), &unitless), name));
    if let Some((0 | 1, name)) = distances.min() {
        bail!("did you mean `{name}`? If not, give it a name less like that, and it will be ignored");
    }
    let track_like = column.rsplit_once('.').is_some_and(|(_, last)| AXES.contains(&last));
    ensure!(!track_like, "a track's columns are named KIND.NAME.FIELD, such as `target.grunt.x`");
    Ok(Slot::Ignored)
}
