//! Writes walks. Numbers read back exactly.

use std::io::{self, Write};

use super::header::{AXES, Slot, named};
use super::{Columns, Row};
use crate::files::spreadsheet::{io_error, protect};

/// Writes a walk's CSV, a row at a time.
pub struct Writer<W: Write> {
    csv: csv::Writer<W>,
    slots: Vec<Slot>,
    state: Option<String>,
}

impl<W: Write> Writer<W> {
    /// Writes the header.
    pub fn new(out: W, columns: &Columns) -> io::Result<Self> {
        let wanted = |slot: Slot| match slot {
            Slot::Stick(_) => columns.stick,
            Slot::Mouse(_) => columns.mouse,
            Slot::Movement(_) => columns.movement,
            Slot::Facing => columns.facing,
            Slot::Tilt(_) => columns.tilt,
            Slot::Grounded => columns.grounded,
            Slot::Input(index) => columns.inputs.to_array()[index],
            Slot::State => columns.state,
            Slot::Command => columns.command,
            _ => true,
        };
        let mut header: Vec<_> = named().filter(|named| wanted(named.1)).map(|(n, s)| (n.to_owned(), s)).collect();
        let modifiers = columns.modifiers.iter().enumerate();
        header.extend(modifiers.map(|(index, name)| (format!("modifier.{name}.weight"), Slot::Modifier(index))));
        for (index, track) in columns.tracks.iter().enumerate() {
            let name =
                |field: &str| protect(&format!("{}.{}.{field}", track.kind, columns.spelling(track))).into_owned();
            header.extend(AXES.iter().enumerate().map(|(n, axis)| (name(axis), Slot::TrackAxis(index, n))));
            header.extend(track.fields.iter().enumerate().map(|(n, field)| (name(field), Slot::TrackField(index, n))));
        }
        let (names, slots): (Vec<_>, _) = header.into_iter().unzip();
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(names).map_err(io_error)?;
        Ok(Self { csv, slots, state: None })
    }

    /// Writes a row. A state is written only where it changes.
    pub fn write(&mut self, row: &Row) -> io::Result<()> {
        let state = row.state.as_deref().filter(|_| row.state != self.state);
        let cells = self.slots.iter().map(|&slot| match slot {
            Slot::State => protect(state.unwrap_or_default()).into_owned(),
            Slot::Command => protect(row.command.as_deref().unwrap_or_default()).into_owned(),
            _ => number(row, slot).map(|value| value.to_string()).unwrap_or_default(),
        });
        self.csv.write_record(cells).map_err(io_error)?;
        self.state.clone_from(&row.state);
        Ok(())
    }

    /// Flushes, and gives the output back.
    pub fn finish(self) -> io::Result<W> {
        self.csv.into_inner().map_err(|error| error.into_error())
    }
}

fn number(row: &Row, slot: Slot) -> Option<f64> {
    match slot {
        Slot::Time => Some(row.t),
        Slot::Feet(axis) => Some(row.feet[axis]),
        Slot::Stick(axis) => Some(row.stick[axis]),
        Slot::Mouse(axis) => Some(row.mouse[axis]),
        Slot::Movement(axis) => Some(row.movement[axis]),
        Slot::Facing => row.facing,
        Slot::Tilt(axis) => row.tilt.map(|tilt| tilt[axis]),
        Slot::Grounded => row.grounded.map(f64::from),
        Slot::Input(index) => row.inputs.to_array()[index],
        Slot::Modifier(index) => row.modifiers.get(index).copied(),
        Slot::TrackAxis(track, axis) => Some(row.tracks.get(track)?.as_ref()?.position[axis]),
        Slot::TrackField(track, field) => *row.tracks.get(track)?.as_ref()?.fields.get(field)?,
        Slot::State | Slot::Command | Slot::Ignored => None,
    }
}
