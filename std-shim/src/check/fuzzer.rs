//! Drives a rig through its own zones, states, requests and sequences.

use dollygrip_core::input::Controls;
use dollygrip_core::math::{Dt, Point, Real, Vec3};
use dollygrip_core::shots::Extensions;
use dollygrip_core::{Input, Name, World, real};

use super::script::Vocabulary;
use super::{Action, Checker, Finding, Reach, Step};
use crate::Rig;

/// How fast the hero runs, in m/s.
const SPEED: Real = real!(7);
/// The hero is put at the middle of each zone, and these many metres to each side of it.
const OFFSETS: [i32; 5] = [0, -2, 2, -7, 7];

/// Turns bytes into play for one rig, and checks each tick of it.
pub struct Fuzzer {
    /// The first is the one that play starts with.
    rigs: Vec<Rig>,
    vocabulary: Vocabulary,
    ticks: u32,
}

impl Fuzzer {
    /// Its runs last 64 ticks of any length, and put the hero in and round each zone and the origin.
    pub fn new(rig: Rig) -> Self {
        let fixed = rig.fixed();
        let below = Vec3::up(fixed.contents().hero.pivot_height);
        let middles = fixed.items(fixed.contents().zone).map(|zone| zone.shape.centre() - below).chain([Point::ORIGIN]);
        let offsets = OFFSETS.map(Real::from_int);
        let round = |middle: Point| {
            offsets.into_iter().flat_map(move |x| offsets.map(|z| middle + Vec3::new(x, Real::ZERO, z)))
        };
        let vocabulary = Vocabulary::of(&fixed, middles.flat_map(round).collect());
        Self { rigs: vec![rig], vocabulary, ticks: 64 }
    }

    /// Puts the hero's feet only at these places, starting at the first. In a level, give places on its floor.
    #[must_use]
    pub fn at_places(mut self, places: impl IntoIterator<Item = Point>) -> Self {
        self.vocabulary.places = places.into_iter().collect();
        self
    }

    /// Makes a run last this many ticks.
    #[must_use]
    pub fn lasting(self, ticks: u32) -> Self {
        Self { ticks, ..self }
    }

    /// Gives every tick this length.
    #[must_use]
    pub fn ticking(mut self, dt: Dt) -> Self {
        self.vocabulary.dts = vec![dt];
        self
    }

    /// Also changes to these rigs in the middle of play, as an edit does.
    #[must_use]
    pub fn with_edits(mut self, rigs: impl IntoIterator<Item = Rig>) -> Self {
        self.rigs.extend(rigs);
        self
    }

    /// Uses only the player states for which `keep` is true.
    #[must_use]
    pub fn keeping_states(mut self, keep: impl Fn(Name) -> bool) -> Self {
        self.vocabulary.states.retain(|state| keep(*state));
        self
    }

    /// Plays the steps that `bytes` stand for. Any bytes will do, and the same ones give the same run.
    pub fn run(&self, bytes: &[u8], world: &dyn World, extensions: &dyn Extensions) -> Result<Reach, Finding> {
        self.check(&self.steps(bytes), world, extensions)
    }

    /// Those steps. Where the bytes end early, the game waits for the rest of the run.
    pub fn steps(&self, bytes: &[u8]) -> Vec<Step> {
        let drawn = bytes.as_chunks().0.iter().map(|bytes| self.vocabulary.step(*bytes, self.rigs.len()));
        // No one step may take up a short run.
        let drawn = drawn.map(|step| Step { ticks: step.ticks.min(self.ticks.div_ceil(6)), ..step });
        let rest = Step { action: Action::Wait, ticks: self.ticks, dt: self.vocabulary.dts[0] };
        let mut left = self.ticks;
        let fitted = drawn.chain([rest]).map(|step| {
            let ticks = step.ticks.min(left);
            left -= ticks;
            Step { ticks, ..step }
        });
        fitted.take_while(|step| step.ticks > 0).collect()
    }

    /// Plays these steps through a new [`Checker`].
    pub fn check(&self, steps: &[Step], world: &dyn World, extensions: &dyn Extensions) -> Result<Reach, Finding> {
        let mut checker = Checker::new();
        self.play(steps, world, |rig, input| checker.tick(&rig.fixed(), input, world, extensions).map(drop))?;
        Ok(checker.reach().clone())
    }

    /// Hands `tick` the rig and the input of each tick of these steps, until it fails.
    pub fn play<E>(
        &self,
        steps: &[Step],
        world: &dyn World,
        mut tick: impl FnMut(&Rig, &Input<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let start = self.vocabulary.places.first().copied().unwrap_or_default();
        let (mut rig, mut reading) = (&self.rigs[0], Input::new(Dt::ZERO, start).reading);
        for (step, index) in steps.iter().flat_map(|step| (0..step.ticks).map(move |index| (step, index))) {
            (reading.dt, reading.controls) = (step.dt, Controls::default());
            let mut input = Input::default();
            match &step.action {
                Action::Wait => {}
                Action::Run(goal) => reading.hero.feet = stride(reading.hero.feet, *goal, step.dt, rig, world),
                Action::Teleport(place) => reading.hero.feet = *place,
                Action::State(state) => reading.hero.state = *state,
                Action::Command(command) => {
                    input.commands = if index == 0 { std::slice::from_ref(command) } else { &[] }
                }
                Action::Mouse(mouse) => reading.controls.mouse = *mouse,
                Action::Stick(stick) => reading.controls.stick = *stick,
                Action::Edit(index) => rig = self.rigs.get(*index).unwrap_or(rig),
            }
            input.reading = reading;
            tick(rig, &input)?;
        }
        Ok(())
    }

    /// The fewest and shortest of these steps that it finds to break the same rule, with their finding. Nothing if they
    /// break none.
    pub fn shrink(
        &self,
        steps: &[Step],
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Option<(Vec<Step>, Finding)> {
        let mut best = (steps.to_vec(), self.check(steps, world, extensions).err()?);
        loop {
            let is_smaller = |steps: Vec<Step>| {
                let finding = self.check(&steps, world, extensions).err().filter(|it| it.rule == best.1.rule)?;
                Some((steps, finding))
            };
            let smaller = simpler(&best.0).find_map(is_smaller);
            match smaller {
                Some(smaller) => best = smaller,
                None => return Some(best),
            }
        }
    }
}

/// The lists that lack a run of these steps, longest runs first, and then those with one step made plainer or shorter.
fn simpler(steps: &[Step]) -> impl Iterator<Item = Vec<Step>> {
    let lengths =
        std::iter::successors(Some(steps.len() / 2), |length| Some(length / 2)).take_while(|length| *length > 0);
    let runs = lengths.flat_map(move |length| {
        (0..steps.len()).step_by(length).rev().map(move |start| start..(start + length).min(steps.len()))
    });
    let replaced = (0..steps.len()).flat_map(move |index| {
        let step = steps[index];
        let others = [Step { action: Action::Wait, ..step }, Step { ticks: step.ticks.div_ceil(2), ..step }];
        others
            .into_iter()
            .filter(move |other| *other != step)
            .map(move |other| [&steps[..index], &[other], &steps[index + 1..]].concat())
    });
    runs.map(|run| [&steps[..run.start], &steps[run.end..]].concat()).chain(replaced)
}

/// Where the hero's feet are after one tick of running toward `goal`. They stay put if that would cost their clearance.
fn stride(feet: Point, goal: Point, dt: Dt, rig: &Rig, world: &dyn World) -> Point {
    let (rig, way) = (rig.fixed(), (goal - feet).limited(SPEED * dt));
    let (hero, solid) = (rig.contents().hero, rig.contents().guard.solid_layers);
    let is_free = world.sweep(feet + Vec3::up(hero.pivot_height), way, hero.clearance + real!(0.02), solid).is_clear();
    if is_free { feet + way } else { feet }
}
