//! The start of a tick: its time, the director's own commands, and pausing.

use super::DirectorOf;
use super::pipeline::Start;
use crate::debug::Stage;
use crate::input::{Command, Input, Steering};
use crate::math::{Dt, Real, Turn};
use crate::query::World;
use crate::rig::Rig;
use crate::shots::Extensions;
use crate::view::{Report, View, Warnings};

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
        let Some(start) = self.start(rig, input) else { return self.paused_view(rig) };
        self.run(&start, rig, input, world, extensions, begin);
        self.view(rig)
    }

    /// Takes in the time, the commands and the frame's motion. Nothing if the tick would change nothing.
    #[inline(never)]
    fn start(&mut self, rig: &Rig<'_>, input: &Input<'_>) -> Option<Start> {
        let (reading, held) = (&input.reading, |dt: Dt| dt.within(Dt::ZERO, Dt::LONGEST));
        let (dt, real_dt) = (held(reading.dt), held(reading.real_dt.unwrap_or(reading.dt)));
        let (aspect, edited) = (reading.aspect_or_default(), self.rig != rig.checksum());
        let restarted = self.obey(input.commands);
        let steering = self.options.steering(&reading.controls);
        let still = dt == Dt::ZERO && !restarted && !edited && input.commands.is_empty();
        if still && self.is_paused(&steering, real_dt, aspect) {
            return None;
        }
        let snapped = restarted && self.span.is_some();
        (self.tick, self.rig, self.report) = (self.tick.wrapping_add(1), rig.checksum(), Report::default());
        if dt != reading.dt {
            self.report.warnings |= Warnings::TIME_DROPPED;
        }
        let jumped = self.place_frame(rig, input, restarted, dt);
        self.focus.update(input);
        self.wishes.update(input, &steering, &self.frame, dt, restarted);
        self.wishes.hand.update(steering.mouse, real_dt);
        Some(Start { dt, real_dt, aspect, steering, edited, restarted, cut: jumped || snapped })
    }

    #[inline(never)]
    fn paused_view(&self, rig: &Rig<'_>) -> View {
        let mut view = self.view(rig);
        view.report.events.clear();
        view.report.line_up = Turn::ZERO;
        view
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
    #[inline(never)]
    fn restart(&mut self) {
        self.span = None;
        self.selection.restart();
        self.cast.clear();
        self.constraints.clear();
        self.timers.clear();
        reset(&mut self.subjects);
        reset(&mut self.blend);
        reset(&mut self.guard);
        reset(&mut self.route);
        reset(&mut self.fades);
        reset(&mut self.history);
        reset(&mut self.overlay);
        (self.heading, self.demand) = Default::default();
    }
}

/// One at a time, so that their defaults are never on the stack together.
#[inline(never)]
fn reset<T: Default>(state: &mut T) {
    *state = T::default();
}
