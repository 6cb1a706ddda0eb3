//! The pipeline.

use super::DirectorOf;
use super::sample::{Moment, Span};
use crate::blend::Tree;
use crate::debug::Stage;
use crate::fields::Doorway;
use crate::input::{Command, Input, Steering};
use crate::math::{Dt, Ratio, Real, Turn, Vec3};
use crate::probe::Probe;
use crate::query::World;
use crate::rig::Rig;
use crate::scene::Scene;
use crate::shots::{Camera, Extensions, Lens};
use crate::view::{Happening, Report, View, Warnings};

impl<const CAMERAS: usize, const TIMERS: usize, const CONSTRAINTS: usize> DirectorOf<CAMERAS, TIMERS, CONSTRAINTS> {
    /// Runs one tick. It always gives a view, with warnings for whatever it had to drop.
    ///
    /// Hand it a rig that differs from the last one and it blends to what that shows.
    pub fn tick(&mut self, rig: &Rig<'_>, input: &Input<'_>, world: &dyn World) -> View {
        self.tick_with(rig, input, world, &())
    }

    /// The same, with the game's own stages.
    pub fn tick_with(
        &mut self,
        rig: &Rig<'_>,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> View {
        self.tick_hooked(rig, input, world, extensions, |_| ())
    }

    /// The same, calling `begin` as each stage begins, for a profiler. The other two compile its calls away.
    pub fn tick_hooked(
        &mut self,
        rig: &Rig<'_>,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
        mut begin: impl FnMut(Stage),
    ) -> View {
        begin(Stage::Subjects);
        let reading = &input.reading;
        let [dt, real_dt] =
            [reading.dt, reading.real_dt.unwrap_or(reading.dt)].map(|dt| dt.within(Dt::ZERO, Dt::LONGEST));
        let (aspect, edited) = (reading.aspect_or_default(), self.rig != rig.checksum());
        let restarted = self.obey(input.commands);
        let steering = self.options.steering(&reading.controls);
        if dt == Dt::ZERO
            && !restarted
            && !edited
            && input.commands.is_empty()
            && self.is_paused(&steering, real_dt, aspect)
        {
            let mut view = self.view(rig);
            view.report.events.clear();
            view.report.line_up = Turn::ZERO;
            return view;
        }
        let snapped = restarted && self.span.take().is_some();
        (self.tick, self.rig, self.report) = (self.tick.wrapping_add(1), rig.checksum(), Report::default());
        if dt != reading.dt {
            self.report.warnings |= Warnings::TIME_DROPPED;
        }
        let jumped = self.place_frame(rig, input, restarted, dt);

        let mut probe = Probe::new(world, *self.frame.placement(), dt.max(real_dt));
        self.subjects.update(input, rig, &self.frame, &mut probe, dt);
        self.focus.update(input, restarted);
        self.wishes.update(input, &self.frame, dt, restarted);

        let (options, frame, subjects, report) = (&self.options, &self.frame, &self.subjects, &mut self.report);
        let shown = self.span.as_ref().map(|span| span.now.pose);
        let guard = &rig.contents().guard;
        let watching = self.span.as_ref().filter(|span| span.keeps_sight && !jumped);
        let cut_turn = watching
            .map_or(Turn::ZERO, |span| self.guard.turn_for_cut(span.radius, guard, &mut probe, dt.max(real_dt)));
        let scene = &mut Scene {
            dt,
            real_dt,
            aspect,
            rig,
            input,
            options,
            frame,
            subjects,
            shown,
            history: &self.history,
            focus: &self.focus,
            wishes: &self.wishes,
            route: &mut self.route,
            probe,
            reaimed: self.guard.aim,
            steering,
            cut_turn,
            report,
            extensions,
        };
        begin(Stage::Select);
        let mut tree = Tree { blend: &mut self.blend, timers: &mut self.timers, cast: &mut self.cast };
        scene.probe.open_budget(&guard.leaves(rig.contents().budget), self.demand);
        if edited {
            self.selection.submissions.rerank(scene);
            tree.adopt_rig(scene);
        }

        let winners = self.selection.choose(tree.live(), self.tick, scene);
        let change = tree.update(winners, scene);

        begin(Stage::Shots);
        self.modifiers.update(&self.selection, restarted, scene);
        self.constraints.retain(|slot| tree.cast.iter().any(|live| live.name == slot.camera));
        let (camera, mut room) = (tree.live().unwrap_or_default(), None);
        for live in tree.cast.iter_mut() {
            let (Some(settings), was_finished) = (rig.find::<Camera>(live.name), live.finished) else { continue };
            let left = live.shoot(&settings, &mut self.constraints, &self.modifiers, scene);
            room = if live.name == camera { left } else { room };
            if live.finished && !was_finished {
                self.selection.submissions.release(live.name);
                scene.report.announce(Happening::Finished, live.name);
            }
        }
        self.fades.update(scene);
        self.demand = scene.probe.close_budget();

        begin(Stage::Blend);
        let mut blended = tree.reduce(change, scene);
        blended.cut |= jumped || snapped;

        scene.dt = scene.eye_dt();
        begin(Stage::Guard);
        let guarded = self.guard.run(&blended, scene);
        scene.dt = dt;
        scene.report.doorway = Doorway::between(guarded.pose.eye, scene);

        begin(Stage::Overlay);
        let mut jolt = self.overlay.run(&guarded, scene);
        jolt.sweep(&mut scene.probe, guarded.pose.eye, guarded.radius, rig.contents().guard.solid_layers);

        let before = self.span.as_ref().map(|span| span.now).filter(|_| !guarded.cut);
        let kicked = jolt.fov.max(before.map_or(jolt.fov, |before| before.jolt.fov));
        let shaken = jolt.offset != Vec3::ZERO || before.is_some_and(|before| before.jolt.offset != Vec3::ZERO);
        let lens = guarded.pose.lens;
        let mut pose = guarded.pose;
        pose.lens = Lens { near: guarded.fit_near(lens.with_fov(lens.fov_y + kicked), shaken, scene), ..lens };

        begin(Stage::View);
        let settled = tree.timers.len() == 1 && tree.blend.base_share == Ratio::ZERO;
        let swinging = tree.cast.iter().any(|live| live.name == camera && live.orbit.swinging);
        let [mouse, _] = blended.direct;
        self.heading.update(pose.heading().0, change.activated || guarded.cut, swinging, settled, mouse, scene);

        let now = Moment { pose, jolt, target: blended.shot.target, feet: subjects.hero.feet };
        let steered = tree.cast.iter().find(|live| live.name == camera).and_then(|live| Some((room?, live.share)));
        let (radius, keeps_sight) = (guarded.radius, blended.shot.sight >= Ratio::HALF);
        let (before, direct) = (before.unwrap_or(now), if before.is_some() { blended.direct } else { [Turn::ZERO; 2] });
        self.span = Some(Span {
            before,
            now,
            cut: guarded.cut,
            path: guarded.path,
            radius,
            keeps_sight,
            direct,
            steered,
            aspect,
            camera,
        });

        let warnings = scene.probe.warnings;
        self.history.record(&pose, guarded.cut, dt);
        self.close_report(warnings, guarded.cut, camera);
        self.view(rig)
    }

    /// Carries out the commands that are the director's own; each stage looks for the others. True to start afresh.
    fn obey(&mut self, commands: &[Command]) -> bool {
        let mut restart = self.span.is_none();
        for command in commands {
            match command {
                Command::Snap(_) => restart = true,
                Command::ShiftOrigin(shift) => self.frame.shift_origin(shift.offset),
                Command::Warp(warp) => self.frame.warp(warp),
                Command::Options(options) => self.options = *options,
                _ => {}
            }
        }
        restart
    }

    fn is_paused(&self, steering: &Steering, real_dt: Dt, aspect: Real) -> bool {
        let turning = steering.stick != [Real::ZERO; 2]
            || self
                .cast
                .iter()
                .any(|live| live.orbit.restless || live.orbit.swinging || live.orbit.rate != [Default::default(); 2]);
        steering.mouse == [Turn::ZERO; 2]
            && (real_dt == Dt::ZERO || !turning)
            && self.span.as_ref().is_some_and(|span| span.aspect == aspect)
    }

    /// Moves stage space for this tick. True if it had to jump after the hero.
    fn place_frame(&mut self, rig: &Rig<'_>, input: &Input<'_>, restarted: bool, dt: Dt) -> bool {
        let reading = &input.reading;
        if restarted {
            self.restart();
            self.frame.start(reading);
            return false;
        }
        self.frame.advance(reading, self.subjects.hero.feet, dt);
        let expected = self.subjects.hero.check_jump(&reading.hero, &rig.contents().hero, &self.frame, dt);
        if let Some(expected) = expected {
            self.frame.catch_up(expected, reading.hero.feet);
            self.report.warnings |= Warnings::HERO_JUMPED;
        }
        expected.is_some()
    }

    /// Forgets all but the counters and what the game has asked for.
    fn restart(&mut self) {
        self.selection.restart();
        self.cast.clear();
        self.constraints.clear();
        self.timers.clear();
        (self.subjects, self.blend, self.guard) = Default::default();
        (self.route, self.fades, self.history) = Default::default();
        (self.overlay, self.heading, self.demand) = Default::default();
    }

    fn close_report(&mut self, warnings: Warnings, cut: bool, camera: crate::schema::Name) {
        self.report.warnings |= warnings;
        if cut {
            self.cuts = self.cuts.wrapping_add(1);
            self.report.announce(Happening::Cut, camera);
        }
        for event in &mut self.report.events {
            (event.tick, event.sequence) = (self.tick, self.events);
            self.events = self.events.wrapping_add(1);
        }
    }
}
