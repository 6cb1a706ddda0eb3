//! Walks: what the hero, the player and everything else did over time, as CSV. All of it streams.

mod chunk_files;
mod header;
mod names;
mod numbers;
mod playhead;
mod reader;
mod records;
mod writer;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use dollygrip::core::internal::PerInputField;
use dollygrip::internal::InputValues;
use glam::{DVec2, DVec3};

pub use self::chunk_files::ChunkFiles;
pub use self::names::TrackNames;
pub use self::playhead::{Command, Playhead, Sample};
pub use self::writer::Writer;

/// The longest walk, in seconds: a day.
pub const MAX_DURATION: f64 = 86_400.0;

/// One moment of a walk. Values that hold from earlier rows are filled in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// The row's line in its file, from 1.
    pub line: u64,
    /// Seconds. Never less than the row before; an equal time makes a jump.
    pub t: f64,
    /// The hero's feet.
    pub feet: DVec3,
    /// The camera stick, -1 to 1. Right and up are positive.
    pub stick: DVec2,
    /// Degrees of mouse movement since the row before.
    pub mouse: DVec2,
    /// The movement stick, -1 to 1.
    pub movement: DVec2,
    /// The hero's yaw in degrees. 0 looks down -Z, and positive turns left.
    pub facing: Option<f64>,
    /// A vehicle's pitch and roll in degrees, which follow that yaw. Up and anticlockwise are positive.
    pub tilt: Option<DVec2>,
    /// Whether the hero stands on something.
    pub grounded: Option<bool>,
    /// The player's state, such as `aim`.
    pub state: Option<String>,
    /// The input fields that declare a column, such as `pivot_height`.
    pub inputs: InputValues,
    /// A weight from 0 to 1 for each of [`Columns::modifiers`].
    pub modifiers: Vec<f64>,
    /// Text that falls due at this row's time.
    pub command: Option<String>,
    /// One entry for each of [`Columns::tracks`]; `None` while the track is absent.
    pub tracks: Vec<Option<TrackPoint>>,
}

/// Where a track is at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrackPoint {
    /// Its `x`, `y` and `z` columns.
    pub position: DVec3,
    /// One entry for each of [`Track::fields`]; `None` for an empty cell.
    pub fields: Vec<Option<f64>>,
}

/// The columns that start with `KIND.NAME.`. Kind, name and fields are in lower case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Track {
    /// Such as `target` or `mover`.
    pub kind: String,
    /// It may have dots in it.
    pub name: String,
    /// Those beyond `x`, `y` and `z`, in alphabetical order.
    pub fields: Vec<String>,
}

impl Track {
    /// The value of the field with this name, at one of this track's points.
    pub fn field(&self, point: &TrackPoint, field: &str) -> Option<f64> {
        *point.fields.get(self.fields.iter().position(|name| name == field)?)?
    }
}

/// Which of the optional columns a walk has.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    /// `stick_x` or `stick_y`.
    pub stick: bool,
    /// `mouse_x` or `mouse_y`.
    pub mouse: bool,
    /// `move_x` or `move_y`.
    pub movement: bool,
    /// `facing`.
    pub facing: bool,
    /// `facing_pitch` or `facing_roll`.
    pub tilt: bool,
    /// `grounded`.
    pub grounded: bool,
    /// `state`.
    pub state: bool,
    /// The input fields that declare a column, such as `pivot_height`.
    pub inputs: PerInputField<bool>,
    /// The name in each `modifier.NAME.weight`, in lower case and alphabetical order.
    pub modifiers: Vec<String>,
    /// `command`.
    pub command: bool,
    /// In order of kind and name, whatever the order of the columns.
    pub tracks: Vec<Track>,
    /// Each `KIND.NAME` whose name the header does not write in lower case, as it does write it.
    pub spellings: Vec<String>,
}

impl Columns {
    /// A track's name as the header writes it.
    pub fn spelling<'a>(&'a self, track: &'a Track) -> &'a str {
        let mut spellings = self.spellings.iter().filter_map(|spelt| spelt.split_once('.'));
        let own = spellings.find(|(kind, name)| *kind == track.kind && name.to_lowercase() == track.name);
        own.map_or(&track.name, |(_, name)| name)
    }
}

/// A source of rows. It ends after its first error.
pub type Rows = Box<dyn Iterator<Item = Result<Row>>>;

/// A walk whose rows are still to be read.
pub struct Walk {
    /// What messages call it: its path, or its scene.
    pub name: String,
    /// What its rows hold.
    pub columns: Columns,
    /// Errors read `NAME:LINE: column COLUMN: cause`.
    pub rows: Rows,
    /// Where the rig files that its `load` commands name are found.
    pub chunk_files: ChunkFiles,
}

impl Walk {
    /// Opens a CSV file. Unless it is a pipe, all of it is checked first, so that a fault at its end costs no run.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let open = || Self::read(&name, File::open(path).with_context(|| name.clone())?);
        if path.is_file() {
            open()?.rows.try_for_each(|row| row.map(drop))?;
        }
        Ok(Self { chunk_files: ChunkFiles::Folder(path.parent().unwrap_or(path).into()), ..open()? })
    }

    /// Reads the header of the CSV text in `source`.
    pub fn read(name: &str, source: impl Read + 'static) -> Result<Self> {
        let reader =
            reader::Reader::new(name, Box::new(source)).map_err(|error| crate::files::fault::in_file(name, error))?;
        Ok(Self {
            name: name.into(),
            columns: reader.columns().clone(),
            rows: Box::new(reader),
            chunk_files: ChunkFiles::default(),
        })
    }

    /// A walk that was made and not read.
    pub fn from_rows(name: &str, columns: Columns, rows: impl IntoIterator<Item = Row, IntoIter: 'static>) -> Self {
        Self {
            name: name.into(),
            columns,
            rows: Box::new(rows.into_iter().map(Ok)),
            chunk_files: ChunkFiles::default(),
        }
    }
}

impl Row {
    /// How the hero is turned. With no `facing` they face down -Z.
    pub fn orientation(&self) -> glam::DQuat {
        let tilt = self.tilt.unwrap_or_default();
        crate::yaw::orientation([self.facing.unwrap_or_default(), tilt.x, tilt.y])
    }
}
