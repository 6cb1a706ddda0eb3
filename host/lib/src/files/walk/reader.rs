//! Turns a walk's records into rows, one at a time.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use dollygrip::core::internal::INPUT_FIELDS;
use dollygrip::internal::input_bounds;
use glam::DVec3;

use super::header::{AXES, Header, Slot};
use super::numbers::Numbers;
use super::records::{Lines, Record};
use super::{Columns, MAX_DURATION, Row, TrackPoint};
use crate::files::fault::{self, quoted};
use crate::files::level::limits::REACH;
use crate::files::spreadsheet::unprotect;

/// Unix time fits, and f64 still resolves 2 µs there.
const MAX_TIME: f64 = 1e10;
const MAX_MOUSE_DEGREES: f64 = 36_000.0;
const MAX_FIELD: f64 = 1e9;
/// A value this far outside its range is read as the end of it. That covers the rounding of an `f32`, and a stick
/// that is logged as -32768 / 32767.
const ROUNDING: f64 = 1e-4;

pub struct Reader {
    name: String,
    lines: Lines,
    record: Record,
    header: Header,
    numbers: Numbers,
    /// The first row's time and number of cells.
    first: Option<(f64, usize)>,
    previous: Row,
    ended: bool,
}

impl Reader {
    pub fn new(name: &str, source: Box<dyn Read>) -> Result<Self> {
        let mut lines = Lines::new(source)?;
        let header = Header::find(&mut lines)?;
        let (record, numbers) = (Record::new(header.separator), Numbers::default());
        Ok(Self {
            name: name.into(),
            lines,
            record,
            header,
            numbers,
            first: None,
            previous: Row::default(),
            ended: false,
        })
    }

    pub fn columns(&self) -> &Columns {
        &self.header.columns
    }

    fn next_row(&mut self) -> Result<Option<Row>> {
        while self.lines.advance()? {
            self.record.read(&mut self.lines)?;
            if !self.record.is_blank_from(0) {
                self.previous = self.parse_row().map_err(|error| fault::at(self.record.line, error))?;
                return Ok(Some(self.previous.clone()));
            }
        }
        self.numbers.finish(self.header.separator)?;
        ensure!(
            self.first.is_some_and(|(t, _)| self.previous.t > t),
            "a walk needs two rows or more, at different times"
        );
        Ok(None)
    }

    fn parse_row(&mut self) -> Result<Row> {
        self.check_width()?;
        // NaN marks an axis whose cell is empty; no cell can hold it.
        let blank = |fields: usize| Some(TrackPoint { position: DVec3::NAN, fields: vec![None; fields] });
        let mut row = Row {
            line: self.record.line,
            facing: self.previous.facing,
            tilt: self.previous.tilt,
            grounded: self.previous.grounded,
            inputs: self.previous.inputs,
            modifiers: vec![0.0; self.columns().modifiers.len()],
            state: self.previous.state.take(),
            tracks: self.columns().tracks.iter().map(|track| blank(track.fields.len())).collect(),
            ..Row::default()
        };
        for (index, (name, slot)) in self.header.cells.iter().enumerate().filter(|(_, cell)| cell.1 != Slot::Ignored) {
            fill(&mut row, *slot, self.record.cell(index), &mut self.numbers)
                .with_context(|| format!("column {name}"))?;
        }
        for (point, track) in row.tracks.iter_mut().zip(&self.header.columns.tracks) {
            point.take_if(|point| point.position.is_nan_mask().all());
            if let Some(axis) = point.as_ref().and_then(|p| p.position.to_array().iter().position(|v| v.is_nan())) {
                bail!(
                    "column {}.{}.{}: empty, though the track has other axes here",
                    track.kind,
                    track.name,
                    AXES[axis]
                );
            }
        }
        self.check_time(row.t).context("column t")?;
        Ok(row)
    }

    /// A row of another width has usually had its cells shifted, by a decimal comma or a comma in text.
    fn check_width(&self) -> Result<()> {
        let (cells, columns) = (self.record.len, self.header.cells.len());
        let fits = if cells > columns {
            self.record.is_blank_from(columns) && self.first.is_none_or(|(_, width)| width == cells)
        } else {
            self.header.cells[cells..]
                .iter()
                .all(|(_, slot)| matches!(slot, Slot::State | Slot::Command | Slot::Ignored))
        };
        let hint = if cells > columns { "; a cell with the separator in it needs quotes" } else { "" };
        ensure!(fits, "the header has {columns} cells and this row has {cells}{hint}");
        Ok(())
    }

    fn check_time(&mut self, t: f64) -> Result<()> {
        let Row { t: before, line, .. } = self.previous;
        ensure!(self.first.is_none() || t >= before, "time goes backwards, to {t} from {before} on line {line}");
        let (start, _) = *self.first.get_or_insert((t, self.record.len));
        ensure!(t - start <= MAX_DURATION, "the walk is longer than the limit of {MAX_DURATION} s; is t in seconds?");
        Ok(())
    }
}

fn fill(row: &mut Row, slot: Slot, cell: &[u8], numbers: &mut Numbers) -> Result<()> {
    let cell = str::from_utf8(cell).ok().context("the cell is not UTF-8; save the file as \"CSV UTF-8\"")?.trim();
    if cell.is_empty() {
        ensure!(!matches!(slot, Slot::Time | Slot::Feet(_)), "the cell is empty");
        return Ok(());
    }
    let line = row.line;
    let mut number = |limit: f64| numbers.parse(cell, line, limit);
    match slot {
        Slot::Time => row.t = number(MAX_TIME)?,
        Slot::Feet(axis) => row.feet[axis] = number(REACH)?,
        Slot::Stick(axis) => row.stick[axis] = within(number(f64::MAX)?, cell, [-1.0, 1.0])?,
        Slot::Mouse(axis) => row.mouse[axis] = number(MAX_MOUSE_DEGREES)?,
        Slot::Movement(axis) => row.movement[axis] = within(number(f64::MAX)?, cell, [-1.0, 1.0])?,
        Slot::Facing => row.facing = Some(number(MAX_FIELD)?),
        Slot::Tilt(axis) => row.tilt.get_or_insert_default()[axis] = number(MAX_FIELD)?,
        Slot::Grounded => row.grounded = Some(flag(cell, number(1.0))?),
        Slot::Input(index) => {
            let field = &INPUT_FIELDS[index];
            *row.inputs.each_mut()[index] = Some(if field.is_flag {
                flag(cell, number(1.0))?.into()
            } else {
                within(number(f64::MAX)?, cell, input_bounds(field))?
            });
        }
        Slot::Modifier(index) => row.modifiers[index] = within(number(f64::MAX)?, cell, [0.0, 1.0])?,
        Slot::State => row.state = Some(unprotect(cell).into()),
        Slot::Command => row.command = Some(unprotect(cell).into()),
        Slot::TrackAxis(track, axis) => row.tracks[track].get_or_insert_default().position[axis] = number(REACH)?,
        Slot::TrackField(track, field) => {
            row.tracks[track].get_or_insert_default().fields[field] = Some(number(MAX_FIELD)?);
        }
        Slot::Ignored => {}
    }
    Ok(())
}

/// `number` is what the cell gives when it is read as one.
fn flag(cell: &str, number: Result<f64>) -> Result<bool> {
    match (cell.to_ascii_lowercase().as_str(), number) {
        ("true", _) | (_, Ok(1.0)) => Ok(true),
        ("false", _) | (_, Ok(0.0)) => Ok(false),
        _ => bail!("{} is neither 0 nor 1", quoted(cell)),
    }
}

fn within(value: f64, cell: &str, [least, most]: [f64; 2]) -> Result<f64> {
    ensure!((least - ROUNDING..=most + ROUNDING).contains(&value), "{} is outside {least} to {most}", quoted(cell));
    Ok(value.clamp(least, most))
}

impl Iterator for Reader {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        if self.ended {
            return None;
        }
        let row = self.next_row().map_err(|error| fault::in_file(&self.name, error)).transpose();
        self.ended = !matches!(row, Some(Ok(_)));
        row
    }
}
