//! Plays a walk forwards, at any rate.

use anyhow::{Context, Result};
use dollygrip::core::internal::{Column, INPUT_FIELDS};
use dollygrip::internal::InputValues;
use glam::{DVec2, DVec3};

use super::{Columns, Row, Rows, TrackPoint, Walk};
use crate::yaw;

/// A `command` cell that has fallen due.
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    /// The cell's text.
    pub text: String,
    /// Its row's line, for messages.
    pub line: u64,
    /// Its row's time.
    pub t: f64,
}

/// A walk at one time. Fields mean what they do in a [`Row`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    /// The time asked for, kept within the walk.
    pub t: f64,
    /// Interpolated.
    pub feet: DVec3,
    /// Interpolated.
    pub stick: DVec2,
    /// Degrees since the last sample.
    pub mouse: DVec2,
    /// Interpolated.
    pub movement: DVec2,
    /// Interpolated the short way round.
    pub facing: Option<f64>,
    /// Interpolated with `facing` as one rotation, so that it may pass the vertical.
    pub tilt: Option<DVec2>,
    /// Held from the row before.
    pub grounded: Option<bool>,
    /// Held from the row before.
    pub state: Option<String>,
    /// Stepped or interpolated, as each field declares.
    pub inputs: InputValues,
    /// Interpolated.
    pub modifiers: Vec<f64>,
    /// Those due since the last sample, in order.
    pub commands: Vec<Command>,
    /// Interpolated; a field named `yaw` goes the short way round. Present if the row before has the track.
    pub tracks: Vec<Option<TrackPoint>>,
}

impl Sample {
    /// How the hero is turned. With no `facing` they face down -Z.
    pub fn orientation(&self) -> glam::DQuat {
        Row { facing: self.facing, tilt: self.tilt, ..Row::default() }.orientation()
    }
}

/// A position in a walk, which holds two rows at a time.
pub struct Playhead {
    name: String,
    columns: Columns,
    rows: Rows,
    start: f64,
    now: f64,
    before: Row,
    after: Option<Row>,
    /// How much of `after`'s mouse movement has been given out.
    mouse_given: DVec2,
}

impl Playhead {
    /// Stands at the first row, whose mouse movement and command come with the first sample.
    pub fn new(walk: Walk) -> Result<Self> {
        let Walk { name, columns, mut rows, .. } = walk;
        let before = rows.next().with_context(|| format!("{name}: the walk has no rows"))??;
        let after = rows.next().transpose()?;
        Ok(Self { name, columns, rows, start: before.t, now: before.t, before, after, mouse_given: DVec2::ZERO })
    }

    /// What messages call the walk.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the walk's rows hold.
    pub fn columns(&self) -> &Columns {
        &self.columns
    }

    /// The first row's time.
    pub fn start(&self) -> f64 {
        self.start
    }

    /// The last row's time, once the playhead has reached it.
    pub fn end(&self) -> Option<f64> {
        self.after.is_none().then_some(self.before.t)
    }

    /// Moves on to `t` and samples the walk there. An earlier time than the last stays where it is.
    pub fn advance_to(&mut self, t: f64) -> Result<Sample> {
        self.now = self.now.max(t);
        let (mut mouse, mut commands) = (DVec2::ZERO, Vec::new());
        loop {
            let Row { line, t, .. } = self.before;
            mouse += std::mem::take(&mut self.before.mouse);
            commands.extend(self.before.command.take().map(|text| Command { text, line, t }));
            let Some(passed) = self.after.take_if(|after| after.t <= self.now) else { break };
            self.before = passed;
            self.before.mouse -= std::mem::take(&mut self.mouse_given);
            self.after = self.rows.next().transpose()?;
        }
        let (a, b) = (&self.before, self.after.as_ref().unwrap_or(&self.before));
        let share = if b.t > a.t { (self.now - a.t) / (b.t - a.t) } else { 0.0 };
        mouse += b.mouse * share - std::mem::replace(&mut self.mouse_given, b.mouse * share);
        let tracks = a.tracks.iter().zip(&b.tracks).zip(&self.columns.tracks).map(|((from, to), track)| {
            from.as_ref().map(|from| mix_point(from, to.as_ref().unwrap_or(from), &track.fields, share))
        });
        let angles = a.tilt.map(|_| yaw::angles(a.orientation().lerp(b.orientation(), share)));
        Ok(Sample {
            t: self.now.min(b.t),
            feet: a.feet + (b.feet - a.feet) * share,
            stick: a.stick + (b.stick - a.stick) * share,
            mouse,
            movement: a.movement + (b.movement - a.movement) * share,
            facing: angles.map(|[yaw, ..]| yaw).or(mix_field(a.facing, b.facing, true, share)),
            tilt: angles.map(|[_, pitch, roll]| DVec2::new(pitch, roll)),
            grounded: a.grounded,
            state: a.state.clone(),
            inputs: mix_inputs(a.inputs, b.inputs, share),
            modifiers: a.modifiers.iter().zip(&b.modifiers).map(|(from, to)| from + (to - from) * share).collect(),
            commands,
            tracks: tracks.collect(),
        })
    }
}

fn mix_inputs(from: InputValues, to: InputValues, share: f64) -> InputValues {
    let (from, to) = (from.to_array(), to.to_array());
    InputValues::from_array(std::array::from_fn(|index| match INPUT_FIELDS[index].column {
        Some(Column::Interpolated) => mix_field(from[index], to[index], false, share),
        Some(Column::Stepped) | None => from[index],
    }))
}

fn mix_point(from: &TrackPoint, to: &TrackPoint, names: &[String], share: f64) -> TrackPoint {
    let fields = from.fields.iter().zip(&to.fields).zip(names);
    TrackPoint {
        position: from.position + (to.position - from.position) * share,
        fields: fields.map(|((&from, &to), name)| mix_field(from, to, name == "yaw", share)).collect(),
    }
}

fn mix_field(from: Option<f64>, to: Option<f64>, is_angle: bool, share: f64) -> Option<f64> {
    let (from, to) = (from?, to.or(from)?);
    Some(if is_angle { yaw::between(from, to, share) } else { from + (to - from) * share })
}
