//! Runs a camera along a walk: ticks at one rate, drawn frames at another.
//!
//! The folders make what a run needs: a [`world`] from a level, the level and walk of a [`scene`], a walk by [`wander`],
//! and the [`rooms`] that flybys search.

mod chain;
mod chunks;
mod cues;
pub mod fight;
pub mod rooms;
pub mod scene;
mod settings;
mod shutter;
mod tally;
pub mod wander;
mod watcher;
pub mod world;

use std::sync::mpsc;

use anyhow::{Context, Result};
use dollygrip::core::input::Options;
use dollygrip::core::math::{Coord, Turn};
use dollygrip::{Camera, Rig, View, World};
use glam::{DQuat, DVec2, DVec3};

pub use self::chain::Chain;
pub use self::chunks::LoadedChunks;
pub use self::cues::{CueReader, Cues, Placing, quoted_name};
pub use self::settings::{ASPECT, Settings};
use self::shutter::Shutter;
pub use self::tally::Tally;
pub use self::watcher::Watcher;
use crate::files::fault;
use crate::files::level::Level;
use crate::files::trace::Frame;
use crate::files::walk::{Playhead, Walk};
use crate::scoring::{self, Figures, Scorer};
use crate::simulation::world::{Counted, LevelWorld, pose};
use crate::yaw;

/// Runs the walk, and scores what is drawn.
pub fn score(level: &Level, walk: Walk, rig: &Rig, settings: &Settings) -> Result<(Figures, Tally)> {
    let mut scorer = Scorer::new(&level.still_triangles());
    let tally = run(level, walk, rig, settings, &mut scorer)?;
    Ok((scorer.finish(), tally))
}

/// Runs the walk. Each frame is drawn from the tick that it falls in, so the hero is drawn where the walk has them.
/// It shows the mouse's movement up to its own time, and is sampled among the movers as they are drawn.
pub fn run(level: &Level, walk: Walk, rig: &Rig, settings: &Settings, watcher: &mut dyn Watcher) -> Result<Tally> {
    run_by(level, walk, rig, settings, watcher, update)
}

/// A plain tick.
pub fn update(
    camera: &mut Camera,
    input: &dollygrip::core::Input<'_>,
    world: &dyn World,
) -> Result<View, dollygrip::Error> {
    camera.update_fixed(input, world, &())
}

/// As [`run`], with `update` running each tick, as a recorder must.
pub fn run_by(
    level: &Level,
    walk: Walk,
    rig: &Rig,
    settings: &Settings,
    watcher: &mut dyn Watcher,
    update: impl FnMut(&mut Camera, &dollygrip::core::Input<'_>, &dyn World) -> Result<View, dollygrip::Error>,
) -> Result<Tally> {
    run_on(&mut LevelWorld::new(level, settings.backend)?, level, walk, rig, settings, watcher, update)
}

/// The same, in a world of the level with its movers at rest, so that many walks need bake it only once.
pub fn run_on(
    level_world: &mut LevelWorld,
    level: &Level,
    walk: Walk,
    rig: &Rig,
    settings: &Settings,
    watcher: &mut dyn Watcher,
    mut update: impl FnMut(&mut Camera, &dollygrip::core::Input<'_>, &dyn World) -> Result<View, dollygrip::Error>,
) -> Result<Tally> {
    settings.check()?;
    let name = walk.name.clone();
    let cue_reader = CueReader::new(&walk.columns, level, settings.aspect).with_context(|| name.clone())?;
    let mut cue_reader = cue_reader.finding(walk.chunk_files.clone());
    let (walk, mouse_rows) = tap_mouse(walk);
    let playhead = Playhead::new(walk)?;
    let (start, dt, mut shutter) = (playhead.start(), 1.0 / settings.tick_hz, Shutter::new(playhead, settings));
    let mut camera = Camera::new(rig.clone());
    watcher.start(&mut camera)?;
    if let Some(fov) = settings.fov {
        camera.command(Options::new().fov(Turn::from_number(Coord::from_bits((fov * 2f64.powi(32)) as i64))))?;
    }

    let parts = level.parts.iter().enumerate();
    let mut movers: Vec<Placing> =
        parts.filter(|(_, part)| part.mover).map(|(index, part)| (index, part.origin, 0.0)).collect();
    let (mut tally, mut stick, mut stature) = (Tally::default(), DVec2::ZERO, 1.0);
    let mut up = DVec3::Y;
    // When this tick ends and how long it lasts, both in ordinary ticks.
    let (mut tick, mut length, mut warps) = (0.0, 1.0, 0);
    loop {
        let (sample, exposures) = shutter.advance(tick, length)?;
        mouse_rows.try_iter().for_each(|(t, degrees)| watcher.mouse(t, degrees));
        let cues = cue_reader.cues(&sample, length * dt, camera.rig()).map_err(|error| fault::in_file(&name, error))?;
        cues.change_chunks(&mut camera)?;
        let before = movers.clone();
        for placing in &cues.movers {
            movers.iter_mut().filter(|mover| mover.0 == placing.0).for_each(|mover| *mover = *placing);
        }
        place(level_world, &movers)?;
        let (view, sweeps, rays) = level_world.with(|world| {
            let counted = Counted::new(world);
            (update(&mut camera, &cues.input(), &counted), counted.sweeps.get(), counted.rays.get())
        });
        let view = view?;
        tally.add(sweeps, rays, view.warnings());
        watcher.tick(start + tick * dt, &cues, &view, &mut camera)?;

        warps += u32::from(cues.warps());
        for exposure in exposures.iter().take_while(|exposure| !shutter.is_past_end(exposure.t)) {
            let drawn: Vec<Placing> =
                before.iter().zip(&movers).map(|(from, to)| between(from, to, exposure.alpha)).collect();
            place(level_world, &drawn)?;
            camera.add_mouse(exposure.late_mouse)?;
            let view = level_world.with(|world| camera.sample_as_drawn(exposure.alpha, world))?;
            let moving = drawn.iter().flat_map(|&(part, position, yaw)| level.parts[part].placed(position, yaw));
            let pushed = stick.lerp(sample.stick, exposure.alpha);
            let mut frame = frame(start + exposure.t, &view, pushed.x);
            // A hero ducks as the tick begins, and is upright only once it is over.
            (frame.stick_y, frame.stature) = (pushed.y, scoring::stature(sample.inputs.pivot_height).min(stature));
            frame.up = up.lerp(sample.orientation() * DVec3::Y, exposure.alpha).normalize_or(up);
            // To whoever measures the eye's path through the level, a warp is a cut.
            frame.cuts += warps;
            watcher.frame(&frame, &view, &moving.collect::<Vec<_>>())?;
        }
        if shutter.is_done() {
            return Ok(tally);
        }
        (stick, length) = (sample.stick, (cues.hitch * settings.tick_hz).round().max(1.0));
        stature = scoring::stature(sample.inputs.pivot_height);
        (up, tick) = (sample.orientation() * DVec3::Y, tick + length);
    }
}

/// The same walk, and the time and mouse movement of each of its rows as it is read.
fn tap_mouse(walk: Walk) -> (Walk, mpsc::Receiver<(f64, DVec2)>) {
    let (sender, receiver) = mpsc::channel();
    let rows = walk.rows.inspect(move |row| {
        if let Ok(row) = row {
            sender.send((row.t, row.mouse)).ok();
        }
    });
    (Walk { rows: Box::new(rows), ..walk }, receiver)
}

/// Where a mover is drawn, `alpha` of the way through a tick.
pub fn between(from: &Placing, to: &Placing, alpha: f64) -> Placing {
    (to.0, from.1.lerp(to.1, alpha), yaw::between(from.2, to.2, alpha))
}

fn place(level_world: &mut LevelWorld, movers: &[Placing]) -> Result<()> {
    for &(part, position, yaw) in movers {
        level_world.place(part, pose(position, yaw)?);
    }
    Ok(())
}

/// A view of an upright hero, as a row of a trace.
pub fn frame(t: f64, view: &View, stick_x: f64) -> Frame {
    Frame {
        t,
        eye: view.position().into(),
        rotation: DQuat::from_array(view.rotation()),
        fov_y: view.fov_y_degrees().into(),
        aspect: view.aspect().into(),
        near: view.near().into(),
        hero: view.hero().into(),
        cuts: view.cuts(),
        stick_x,
        stick_y: 0.0,
        stature: 1.0,
        up: DVec3::Y,
        orthographic_height: view.orthographic_height().map(f64::from),
    }
}
