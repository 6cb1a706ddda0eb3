//! Hands each stage what it reads. The stages themselves are in the folders of their names.
//!
//! None is inlined, so that a tick needs the stack of its deepest stage and not of them all.

use super::DirectorOf;
use super::start::Tick;
use crate::blend::{BlendContext, Blended, Change, Tree, blend_alone, show_alone};
use crate::fields::Site;
use crate::guard::{GuardContext, Guarded};
use crate::history::History;
use crate::input::Command;
use crate::math::{Real, Turn};
use crate::overlay::{Overlaid, Overlay, OverlayContext};
use crate::probe::Probe;
use crate::schema::Initial;
use crate::select::{EnvironmentCamera, SelectContext, Selection};
use crate::shots::{Cast, Environment, Previews, Scene, Shots, Surroundings};

/// What selection has done: it chooses cameras, and starts the blend to them.
pub(super) struct Selected {
    pub change: Change,
    environment: EnvironmentCamera,
}

// These are macros because a method would borrow the whole director, and each stage changes a part of it.

macro_rules! probe {
    ($director:ident, $tick:ident) => {
        Probe::new($tick.world, $director.frame.placement(), &mut $tick.queries)
    };
}

macro_rules! surroundings {
    ($director:ident, $tick:ident) => {
        Surroundings {
            time: $tick.time,
            aspect: $tick.aspect,
            rig: $tick.rig,
            input: $tick.input,
            steering: &$tick.steering,
            options: &$director.options,
            frame: &$director.frame,
            subjects: &$director.subjects,
            history: $director.history.get().unwrap_or(&History::INITIAL),
            lock_and_zoom: &$director.lock_and_zoom,
            intent: &$director.intent,
            shown: $director.last.as_ref().map(|last| &last.now.pose),
            reaimed: $director.guard.turn(),
            viewpoint_turn: $tick.viewpoint_turn,
            extensions: $tick.extensions,
        }
    };
}

pub(super) use {probe, surroundings};

macro_rules! blend_context {
    ($director:ident, $tick:ident) => {
        BlendContext {
            time: $tick.time,
            aspect: $tick.aspect,
            rig: $tick.rig,
            input: $tick.input,
            frame: &$director.frame,
            subjects: &$director.subjects,
            shown: $director.last.as_ref().map(|last| &last.now.pose),
            last_target: $director.last.as_ref().map(|last| &last.now.target),
            obstacles: $tick.obstacles,
            intent: &$director.intent,
            lock_and_zoom: &$director.lock_and_zoom,
            mouse_has_moved: $tick.steering.mouse_has_moved(),
            probe: probe!($director, $tick),
            route: $director.route.get_mut(),
            report: &mut $director.report,
        }
    };
}

impl<const C: usize, const T: usize, const K: usize, const B: usize, const O: usize, const R: usize, const H: usize>
    DirectorOf<C, T, K, B, O, R, H>
{
    /// Its result is `self.subjects`, which the later stages read.
    #[inline(never)]
    pub(super) fn run_subjects(&mut self, tick: &mut Tick<'_>) {
        self.last.iter_mut().for_each(|last| last.leave(&self.subjects.hero));
        let probe = &mut probe!(self, tick);
        self.report.warnings |= self.subjects.update(tick.input, tick.rig, &self.frame, probe, tick.time.dt);
    }

    /// Whether the guard has lost the hero for so long that it will cut in this tick, and the cameras should turn for it.
    pub(super) fn guard_wants_viewpoint(&self, tick: &Tick<'_>) -> bool {
        self.last.as_ref().is_some_and(|last| last.keeps_sight && !tick.cut)
            && self.guard.wants_viewpoint(&tick.rig.contents().guard, tick.time.eye_dt())
    }

    #[inline(never)]
    pub(super) fn find_viewpoint(&self, tick: &mut Tick<'_>) -> Turn {
        let radius = self.last.as_ref().map_or(Real::ZERO, |last| last.radius);
        let Some(code) = tick.rig.features().guard else { return Turn::ZERO };
        (code.turn_to_viewpoint)(&self.guard, radius, tick.obstacles.sight, &mut probe!(self, tick))
    }

    /// Soft queries draw on the budget from here to the end of the shots.
    #[inline(never)]
    pub(super) fn run_select(&mut self, tick: &mut Tick<'_>) -> Selected {
        let (contents, was) = (tick.rig.contents(), self.live());
        tick.queries.open_budget(&contents.cameras_budget(self.guard.queries()), self.demand);
        let mut cast = Cast::new(&mut self.cast);
        let (Some((select_code, blend_code)), Some(selection), Some(blend)) =
            (&tick.rig.features().blends, self.selection.get_mut(), self.blend.get_mut())
        else {
            // With no code or no room for selection, the first camera is shown alone.
            let is_new = tick.edited || was.is_none();
            let change = is_new.then(|| show_alone(&mut self.timers, &mut cast, tick.rig, &mut self.report));
            return Selected { change: change.unwrap_or_default(), environment: EnvironmentCamera::default() };
        };
        let tree = &mut Tree { blend, timers: &mut self.timers, cast };
        if tick.edited {
            (blend_code.adopt_rig)(tree, tick.rig);
        }
        let around = &surroundings!(self, tick);
        let context = &mut SelectContext {
            tick: self.tick,
            dt: tick.time.dt,
            aspect: tick.aspect,
            rig: tick.rig,
            edited: tick.edited,
            input: tick.input,
            frame: &self.frame,
            hero: &self.subjects.hero,
            live: tree.live(),
            shown: around.shown,
            reaimed: around.reaimed,
            sight_layers: tick.obstacles.sight,
            probe: probe!(self, tick),
            warnings: &mut self.report.warnings,
        };
        let previews = &mut Previews { cast: &tree.cast, modifiers: &self.modifiers, surroundings: around };
        let mut choice = (select_code.choose)(selection, previews, context);
        let change = (blend_code.update)(tree, &mut choice, was, &mut blend_context!(self, tick));
        Selected { change, environment: choice.environment }
    }

    #[inline(never)]
    pub(super) fn run_shots(&mut self, selected: &Selected, tick: &mut Tick<'_>) -> Shots {
        let (live, around) = (self.live(), &surroundings!(self, tick));
        let scene = &mut Scene::new(around, probe!(self, tick), self.route.get_mut(), &mut self.report);
        scene.environment = Environment::new(selected.environment, &self.cast);
        self.modifiers.update(self.selection.get().map_or(&[], Selection::zones), tick.restarted, scene);

        let finish = &mut |camera| self.selection.get_mut().into_iter().for_each(|selection| selection.release(camera));
        let mut cast = Cast::new(&mut self.cast);
        let shots = cast.shoot(live, &mut self.constraints, &self.modifiers, &mut self.settings, finish, scene);
        if let Some(update) = tick.rig.features().fades {
            update(&mut self.fades, cast.seen_through(), scene);
        }
        tick.queries.close_budget();
        shots
    }

    #[inline(never)]
    pub(super) fn run_blend(&mut self, selected: &Selected, tick: &mut Tick<'_>) -> Blended {
        let mut cast = Cast::new(&mut self.cast);
        let (Some((_, code)), Some(blend)) = (&tick.rig.features().blends, self.blend.get_mut()) else {
            return blend_alone(&mut cast, tick.cut || selected.change.cut);
        };
        let tree = &mut Tree { blend, timers: &mut self.timers, cast };
        (code.reduce)(tree, selected.change, tick.cut, &mut blend_context!(self, tick))
    }

    #[inline(never)]
    pub(super) fn run_guard(&mut self, blended: &Blended, tick: &mut Tick<'_>) -> Guarded {
        let context = &mut GuardContext {
            dt: tick.time.eye_dt(),
            pace: tick.time.pace(),
            aspect: tick.aspect,
            rig: tick.rig.contents(),
            features: tick.rig.features(),
            frame: &self.frame,
            hero: &self.subjects.hero,
            trail: &self.subjects.trail,
            airborne: tick.input.reading.hero.airborne,
            warped: tick.rig.features().platforms.is_some()
                && tick.input.commands.iter().any(|command| matches!(command, Command::Warp(_))),
            mouse_in_use: self.intent.mouse_in_use,
            obstacles: blended.obstacles,
            probe: probe!(self, tick),
            warnings: &mut self.report.warnings,
        };
        let guarded = self.guard.run(blended, context);
        if let Some(between) = tick.rig.features().doorways.filter(|_| !tick.rig.contents().doorway.is_empty()) {
            let site = Site { rig: tick.rig, frame: &self.frame, input: tick.input, hero: &self.subjects.hero };
            self.report.doorway = between(guarded.pose.eye, &site);
        }
        guarded
    }

    #[inline(never)]
    pub(super) fn run_overlay(&mut self, blended: &Blended, guarded: &Guarded, tick: &mut Tick<'_>) -> Overlaid {
        let context = &mut OverlayContext {
            dt: tick.time.dt,
            aspect: tick.aspect,
            rig: tick.rig,
            commands: tick.input.commands,
            options: &self.options,
            frame: &self.frame,
            zoom_scale: blended.zoomed.frame.rest(),
            before: self.last.as_ref().filter(|_| !guarded.cut).map(|last| (&last.now.pose, &last.now.jolt)),
            solid_layers: blended.obstacles.solid,
            probe: probe!(self, tick),
            warnings: &mut self.report.warnings,
        };
        Overlay::run(self.overlay.get_mut(), guarded, context)
    }
}
