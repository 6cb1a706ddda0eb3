//! The start of a tick: its time, the director's own commands, and pausing.

use super::DirectorOf;
use crate::input::{Command, Input, Steering};
use crate::math::{Dt, Real, Turn};
use crate::obstacles::Obstacles;
use crate::probe::QueryAccount;
use crate::query::World;
use crate::rig::{Features, Rig};
use crate::select::Selection;
use crate::shots::{ActiveCamera, Camera, Extensions};
use crate::time::TickTime;
use crate::view::{View, Warnings};

/// What every stage of one tick starts from.
pub(super) struct Tick<'a> {
    pub rig: &'a Rig<'a>,
    pub input: &'a Input<'a>,
    pub world: &'a dyn World,
    pub extensions: &'a dyn Extensions,
    pub time: TickTime,
    pub aspect: Real,
    /// The look controls, after the options and the last tick's zoom.
    pub steering: Steering,
    /// The layers that counted in the last tick.
    pub obstacles: Obstacles,
    /// Whether the rig differs from the last tick's, in more than chunks that are not in play.
    pub edited: bool,
    /// Whether the director starts afresh.
    pub restarted: bool,
    /// Whether the game has snapped the view, or teleported the hero.
    pub cut: bool,
    /// The turn to a better viewpoint, in a tick in which the guard cuts.
    pub viewpoint_turn: Turn,
    pub queries: QueryAccount,
}

impl<const C: usize, const T: usize, const K: usize, const B: usize, const O: usize, const R: usize, const H: usize>
    DirectorOf<C, T, K, B, O, R, H>
{
    /// Takes in the time, the commands and the frame's motion. Nothing if the tick would change nothing.
    /// Like each stage, it has a stack frame of its own.
    #[inline(never)]
    pub(super) fn start<'a>(
        &mut self,
        rig: &'a Rig<'a>,
        input: &'a Input<'a>,
        world: &'a dyn World,
        extensions: &'a dyn Extensions,
    ) -> Option<Tick<'a>> {
        let (reading, held) = (&input.reading, |dt: Dt| dt.within(Dt::ZERO, Dt::LONGEST));
        let (dt, real_dt) = (held(reading.dt), held(reading.real_dt.unwrap_or(reading.dt)));
        let (aspect, edited) = (reading.aspect_or_default(), self.rig != rig.checksum() && self.adopt(rig));
        let restarted = self.obey(input.commands, rig.features());
        let steering = self.options.steering(&reading.controls);
        let still = dt == Dt::ZERO && !restarted && !edited && input.commands.is_empty();
        if still && self.is_paused(&steering, real_dt, aspect) {
            return None;
        }
        let snapped = restarted && self.last.is_some();
        self.tick = self.tick.wrapping_add(1);
        self.report.clear();
        if dt != reading.dt {
            self.report.warnings |= Warnings::TIME_DROPPED;
        }
        self.report.warnings.raise_unless(self.can_serve(input, rig), Warnings::NOT_LINKED);
        let teleported = self.place_frame(rig, input, restarted, dt);
        self.lock_and_zoom.update(input);
        let (time, contents) = (TickTime { dt, real_dt }, rig.contents());
        self.intent.update(input, &steering, &self.frame, time, restarted);

        Some(Tick {
            rig,
            input,
            world,
            extensions,
            time,
            aspect,
            steering: self.last.as_ref().map_or(steering, |last| steering.slowed(last.slowed)),
            obstacles: self.last.as_ref().map_or(contents.guard.obstacles(), |last| last.obstacles(&contents.guard)),
            edited,
            restarted,
            cut: teleported || snapped,
            viewpoint_turn: Turn::ZERO,
            queries: contents.open_account(time.eye_dt()),
        })
    }

    /// Takes a rig that is not the last tick's. False if it differs only in chunks that are not in play.
    fn adopt(&mut self, rig: &Rig<'_>) -> bool {
        self.settings.forget();
        let last = core::mem::replace(&mut self.rig, rig.checksum());
        let (Some(selection), Some(base_of)) = (self.selection.get_mut(), rig.features().chunks) else { return true };
        let is_whole = |active: &ActiveCamera| rig.position::<Camera>(active.name).is_some();
        let only_chunks = selection.has_same_base([last, self.rig], base_of(rig)) && self.cast.iter().all(is_whole);
        if only_chunks {
            selection.follow_chunks(rig);
        }
        !only_chunks
    }

    pub(super) fn paused_view(&self, rig: &Rig<'_>) -> View {
        let mut view = self.view(rig);
        view.report.events.clear();
        view.report.line_up = Turn::ZERO;
        view
    }

    /// Carries out the commands that are the director's own; each stage looks for the others. True to start afresh.
    fn obey(&mut self, commands: &[Command], features: &Features) -> bool {
        let mut restart = self.last.is_none();
        for command in commands {
            match command {
                Command::Snap(_) => restart = true,
                Command::ShiftOrigin(shift) => self.frame.shift_origin(shift.offset),
                Command::Warp(warp) => {
                    features.platforms.into_iter().for_each(|code| (code.warp)(&mut self.frame, warp))
                }
                Command::Options(options) => self.options = *options,
                _ => {}
            }
        }
        restart
    }

    /// Whether it has the code and the room for all that the rig and the input ask for.
    fn can_serve(&self, input: &Input<'_>, rig: &Rig<'_>) -> bool {
        let (features, contents, reading) = (rig.features(), rig.contents(), &input.reading);
        let can_obey = |command: &Command| match command {
            Command::Request(_) | Command::Release(_) | Command::NextBlend(_) => features.blends.is_some() && B > 0,
            Command::SwitchZone(_) => features.zones.is_some() && B > 0,
            Command::Play(_) | Command::Stop(_) => features.sequences.is_some() && B > 0,
            Command::SwitchModifier(_) => features.modifiers.is_some(),
            Command::StartShake(_) | Command::StopShake(_) => features.shakes.is_some() && O > 0,
            Command::Impulse(_) => features.impulses.is_some() && O > 0,
            Command::FovKick(_) => features.fov_kicks.is_some() && O > 0,
            Command::Recoil(_) => features.recoil.is_some() && O > 0,
            Command::Warp(_) => features.platforms.is_some(),
            _ => true,
        };
        (B > 0 || !contents.needs_selection())
            && (R > 0 || contents.room.is_empty())
            && (features.platforms.is_some() || reading.platform.is_none() && reading.up.is_none())
            && (features.modifiers.is_some() || input.modifiers.is_empty())
            && input.commands.iter().all(can_obey)
    }

    fn is_paused(&self, steering: &Steering, real_dt: Dt, aspect: Real) -> bool {
        let turning = steering.stick_is_pushed() || self.cast.iter().any(|active| active.orbit.is_moving());
        !steering.mouse_has_moved()
            && (real_dt == Dt::ZERO || !turning)
            && self.last.as_ref().is_some_and(|last| last.aspect == aspect)
    }

    /// Moves stage space for this tick. True if it had to jump after the hero.
    fn place_frame(&mut self, rig: &Rig<'_>, input: &Input<'_>, restarted: bool, dt: Dt) -> bool {
        let reading = &input.reading;
        if restarted {
            self.restart();
            self.frame.start(reading, rig.features().platforms);
            return false;
        }
        self.frame.advance(reading, self.subjects.hero.feet, rig, dt);
        let expected = self.subjects.check_teleport(input, rig, &self.frame, dt);
        if let Some(expected) = expected {
            self.frame.catch_up(expected, reading.hero.feet);
            self.report.warnings |= Warnings::HERO_JUMPED;
        }
        expected.is_some()
    }

    /// Forgets all but the counters and what the game has asked for.
    fn restart(&mut self) {
        self.last = None;
        self.selection.get_mut().into_iter().for_each(Selection::restart);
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
        (self.basis, self.demand) = Default::default();
    }
}

/// One at a time, so that their defaults are never on the stack together.
#[inline(never)]
fn reset<T: Default>(state: &mut T) {
    *state = T::default();
}
