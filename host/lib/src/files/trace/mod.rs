//! Traces: a CSV row for each drawn frame.

use std::io::{self, Write};

use glam::{DQuat, DVec3};

use crate::files::spreadsheet::{io_error, protect};

const COLUMNS: &str = "t,eye_x,eye_y,eye_z,qx,qy,qz,qw,fov_y,aspect,near,hero_x,hero_y,hero_z,cuts";

/// One drawn frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Seconds.
    pub t: f64,
    /// The camera's position.
    pub eye: DVec3,
    /// The camera looks down its own -Z, with +Y up.
    pub rotation: DQuat,
    /// The vertical field of view, in degrees.
    pub fov_y: f64,
    /// Width over height.
    pub aspect: f64,
    /// The distance to the near plane.
    pub near: f64,
    /// The hero's feet, as drawn.
    pub hero: DVec3,
    /// How many cuts there have been so far.
    pub cuts: u32,
    /// The walk's `stick_x` at `t`. It is scored, and not written.
    pub stick_x: f64,
    /// The same for `stick_y`.
    pub stick_y: f64,
    /// The hero's height as a share of their upright height: below 1 in a crouch. It is scored, and not written.
    pub stature: f64,
    /// From the hero's feet to their head, which for a vehicle is not always +Y. It is scored, and not written.
    pub up: DVec3,
    /// The whole height of the frame, if the lens is orthographic. `fov_y` then means nothing.
    pub orthographic_height: Option<f64>,
}

impl Frame {
    /// Where the line of sight to a point starts: at the eye, or for an orthographic lens beside it.
    pub fn viewpoint(&self, point: DVec3) -> DVec3 {
        let aside = self.orthographic_height.map(|_| (point - self.eye).reject_from(self.rotation * DVec3::Z));
        self.eye + aside.unwrap_or_default()
    }
}

/// A value in one of the columns that follow the standard ones.
#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    /// Written with the fewest digits that read back exactly.
    Number(f64),
    /// Stays text in a spreadsheet.
    Text(&'a str),
}

/// Writes a trace, a frame at a time.
pub struct Writer<W: Write> {
    csv: csv::Writer<W>,
}

impl<W: Write> Writer<W> {
    /// Writes the header: the standard columns, then `extra`, then `orthographic_height`.
    pub fn new(out: W, extra: &[&str]) -> io::Result<Self> {
        let mut csv = csv::Writer::from_writer(out);
        let names = COLUMNS.split(',').chain(extra.iter().copied()).chain(["orthographic_height"]);
        csv.write_record(names.map(|name| protect(name).into_owned())).map_err(io_error)?;
        Ok(Self { csv })
    }

    /// Writes a frame, with a cell for each extra column.
    pub fn write(&mut self, frame: &Frame, extra: &[Cell]) -> io::Result<()> {
        // Decimals, not significant digits, so a level far from the origin keeps its micrometres.
        let fixed = |decimals: usize| move |value: f64| format!("{value:.decimals$}");
        let cells = std::iter::once(fixed(9)(frame.t))
            .chain(frame.eye.to_array().map(fixed(6)))
            .chain(frame.rotation.to_array().map(fixed(9)))
            .chain([frame.fov_y, frame.aspect, frame.near].map(fixed(6)))
            .chain(frame.hero.to_array().map(fixed(6)))
            .chain([frame.cuts.to_string()])
            .chain(extra.iter().map(|cell| match cell {
                Cell::Number(value) => value.to_string(),
                Cell::Text(text) => protect(text).into_owned(),
            }))
            .chain([fixed(6)(frame.orthographic_height.unwrap_or_default())]);
        self.csv.write_record(cells).map_err(io_error)
    }

    /// Flushes, and gives the output back.
    pub fn finish(self) -> io::Result<W> {
        self.csv.into_inner().map_err(|error| error.into_error())
    }
}
