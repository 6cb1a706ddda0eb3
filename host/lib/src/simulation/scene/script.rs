//! The `script` of a scene, and the rows that it makes.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::actor::{Actor, MovingActor};
use super::ground::Ground;
use super::keys::{Movement, Push, mouse_by, stick_at};
use super::road::Road;
use super::switches::switch_heroes;
use super::{ROW_RATE, tidy};
use crate::files::fault;
use crate::files::level::Level;
use crate::files::walk::{Columns, Row, Track, TrackPoint};

/// A scene's rows are all in memory.
const MAX_DURATION: f64 = 3600.0;
/// How long a scene goes on after the hero's route, for the camera to settle.
const CODA: f64 = 1.0;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    /// With none, the hero drives along the road.
    hero: Option<Actor>,
    duration: Option<f64>,
    #[serde(default)]
    stick: Vec<Push>,
    #[serde(default)]
    mouse: Vec<Push>,
    #[serde(default, rename = "move")]
    movement: Vec<Push>,
    #[serde(default)]
    states: Vec<(f64, String)>,
    #[serde(default)]
    commands: Vec<(f64, String)>,
    /// When the player takes over each target, by its name.
    #[serde(default)]
    switches: Vec<(f64, String)>,
    /// By kind, then by name.
    #[serde(default)]
    tracks: BTreeMap<String, BTreeMap<String, Actor>>,
    #[serde(default)]
    movers: BTreeMap<String, Movement>,
}

/// A track's columns, and its point in each row.
type Recording = (Track, Vec<Option<TrackPoint>>);

impl Script {
    pub fn perform(&self, level: &Level, road: Option<&Road>) -> Result<(Columns, Vec<Row>)> {
        let ground = Ground::new(level, |name| self.movers.get(name));
        for (name, movement) in &self.movers {
            let part = ground.movers.iter().find(|mover| mover.part.name == *name);
            let checked = part.context("no part of that name has `mover = true`").and_then(|_| movement.check());
            checked.map_err(|error| fault::at(format!("script.movers.{name}"), error))?;
        }
        let mut rows = match (&self.hero, road) {
            (Some(hero), _) => self.hero_rows(hero, &ground).map_err(|error| fault::at("script.hero", error))?,
            (None, Some(road)) => road.rows()?,
            (None, None) => bail!("a scene needs a `script.hero`, or a `road` to drive along"),
        };
        self.add_input(&mut rows);
        self.add_words(&mut rows).map_err(|error| fault::at("script", error))?;
        let mut tracks = Vec::new();
        for (track, points) in self.record_tracks(&ground, &rows)? {
            tracks.push(track);
            rows.iter_mut().zip(points).for_each(|(row, point)| row.tracks.push(point));
        }
        let targets = self.tracks.get("target");
        switch_heroes(&mut rows, &self.switches, |name| targets?.get(name), &ground)
            .map_err(|error| fault::at("script.switches", error))?;
        let columns = Columns {
            stick: !self.stick.is_empty(),
            mouse: !self.mouse.is_empty(),
            movement: !self.movement.is_empty(),
            facing: true,
            tilt: self.hero.is_none(),
            grounded: true,
            state: !self.states.is_empty(),
            command: !self.commands.is_empty() || !self.switches.is_empty(),
            tracks,
            ..Columns::default()
        };
        Ok((columns, rows))
    }

    fn hero_rows(&self, hero: &Actor, ground: &Ground) -> Result<Vec<Row>> {
        let Actor { appear, vanish, fields, .. } = hero;
        ensure!(appear.or(*vanish).is_none() && fields.is_empty(), "only tracks appear, vanish or have fields");
        let mut hero = MovingActor::new(hero)?;
        let duration = self.duration.unwrap_or(hero.route.end() + CODA);
        ensure!(duration > 0.0 && duration <= MAX_DURATION, "a scene lasts up to {MAX_DURATION} s, not {duration}");
        let row = |index: u64| {
            let t = index as f64 / ROW_RATE;
            let stance = hero.step(t, ground)?;
            let (facing, grounded) = (Some(stance.facing), Some(stance.grounded));
            Ok(Row { line: index + 2, t, feet: stance.feet, facing, grounded, ..Row::default() })
        };
        (0..=row_at(duration).max(1) as u64).map(row).collect()
    }

    fn add_input(&self, rows: &mut [Row]) {
        let mut mouse = glam::DVec2::ZERO;
        for row in rows {
            row.stick = stick_at(&self.stick, row.t).map(tidy);
            row.movement = stick_at(&self.movement, row.t).map(tidy);
            let moved = mouse_by(&self.mouse, row.t).map(tidy);
            row.mouse = (moved - std::mem::replace(&mut mouse, moved)).map(tidy);
        }
    }

    fn add_words(&self, rows: &mut [Row]) -> Result<()> {
        for (name, list) in [("states", &self.states), ("commands", &self.commands)] {
            ensure!(list.is_sorted_by_key(|entry| entry.0), "{name} must be in order of time");
        }
        for (t, state) in &self.states {
            ensure!(row_at(*t) < rows.len(), "the state at {t} s comes after the end");
            rows[row_at(*t)..].iter_mut().for_each(|row| row.state = Some(state.clone()));
        }
        // A row holds one command, so commands with one time take rows in turn.
        for (t, command) in &self.commands {
            let row = rows.iter_mut().skip(row_at(*t)).find(|row| row.command.is_none());
            row.with_context(|| format!("the command at {t} s comes after the end"))?.command = Some(command.clone());
        }
        Ok(())
    }

    /// In the order, and the letter case, that reading the exported walk would give.
    fn record_tracks(&self, ground: &Ground, rows: &[Row]) -> Result<Vec<Recording>> {
        let mut recordings = Vec::new();
        for (kind, actors) in &self.tracks {
            for (name, actor) in actors {
                let track =
                    Track { kind: kind.clone(), name: name.clone(), fields: actor.fields.keys().cloned().collect() };
                let points = record_actor(actor, ground, rows);
                recordings
                    .push((track, points.map_err(|error| fault::at(format!("script.tracks.{kind}.{name}"), error))?));
            }
        }
        for mover in &ground.movers {
            let track = Track { kind: "mover".into(), name: mover.part.name.clone(), fields: vec!["yaw".into()] };
            let poses = rows.iter().map(|row| mover.pose_at(row.t));
            let points = poses.map(|(position, yaw)| Some(TrackPoint { position, fields: vec![Some(yaw)] }));
            recordings.push((track, points.collect()));
        }
        for (track, _) in &recordings {
            let upper = [&track.kind, &track.name].into_iter().chain(&track.fields).find(|w| **w != w.to_lowercase());
            upper.map_or(Ok(()), |word| Err(fault::at(word, "tracks, movers and fields are named in lower case")))?;
        }
        recordings.sort_by_key(|(track, _)| (track.kind.clone(), track.name.clone()));
        Ok(recordings)
    }
}

fn record_actor(actor: &Actor, ground: &Ground, rows: &[Row]) -> Result<Vec<Option<TrackPoint>>> {
    let mut moving = MovingActor::new(actor)?;
    let present = actor.appear.unwrap_or(0.0)..actor.vanish.unwrap_or(f64::INFINITY);
    let mut point = |t: f64| {
        let fields = moving.actor.fields.values().map(|field| Some(tidy(field.at(t)))).collect();
        Ok(TrackPoint { position: moving.step(t, ground)?.feet, fields })
    };
    rows.iter().map(|row| present.contains(&row.t).then(|| point(row.t)).transpose()).collect()
}

/// The row nearest to a time.
pub fn row_at(t: f64) -> usize {
    (t * ROW_RATE).round() as usize
}
