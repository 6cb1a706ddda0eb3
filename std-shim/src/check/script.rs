//! What a fuzzed game does: a list of steps, drawn from bytes and from the names in a rig.

use dollygrip_core::input::{NextBlend, Play, Release, Request, Snap, Stop, SwitchZone};
use dollygrip_core::math::{Dt, Point, Seconds, Turn, Vec2};
use dollygrip_core::select::{Sequence, Zone};
use dollygrip_core::shots::Camera;
use dollygrip_core::{Command, Name, Rig, degrees, ratio, seconds};

/// One thing that a game does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Lets time pass.
    Wait,
    /// Runs the hero toward a place, until a wall stops them.
    Run(Point),
    /// Puts the hero's feet at a place.
    Teleport(Point),
    /// Changes the player's state.
    State(Name),
    /// Sends a command.
    Command(Command),
    /// Moves the mouse by this much in each tick.
    Mouse([Turn; 2]),
    /// Holds the look stick.
    Stick(Vec2),
    /// Changes to another of the fuzzer's rigs.
    Edit(usize),
}

/// An action, and the ticks that follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// What is done, from the first of those ticks.
    pub action: Action,
    /// How many there are.
    pub ticks: u32,
    /// How long each lasts.
    pub dt: Dt,
}

impl Step {
    /// How many bytes a step is drawn from.
    pub const BYTES: usize = 6;
}

/// Most steps are short, so that blends pile up.
const TICKS: [u32; 16] = [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 6, 10, 20, 90];
const TIMES: [Seconds; 8] =
    [seconds!(0), seconds!(0.01), seconds!(0.1), seconds!(0.25), seconds!(0.5), seconds!(1), seconds!(2), seconds!(5)];

/// All that a step may name.
pub(super) struct Vocabulary {
    cameras: Vec<Name>,
    zones: Vec<Name>,
    sequences: Vec<Name>,
    pub states: Vec<Name>,
    pub places: Vec<Point>,
    pub dts: Vec<Dt>,
}

fn pick<T: Copy>(items: &[T], index: impl Into<usize>) -> Option<T> {
    items.get(index.into().checked_rem(items.len())?).copied()
}

impl Vocabulary {
    pub fn of(rig: &Rig<'_>, places: Vec<Point>) -> Self {
        let listed = rig.items(rig.contents().camera).flat_map(|camera| [camera.states, camera.not_states]);
        let mut states = Vec::from_iter(listed.flat_map(|list| rig.items(list)).chain([Name::of("other")]));
        states.sort();
        states.dedup();
        Self {
            cameras: rig.labels::<Camera>().map(|label| label.name()).collect(),
            zones: rig.labels::<Zone>().map(|label| label.name()).collect(),
            sequences: rig.labels::<Sequence>().map(|label| label.name()).collect(),
            states,
            places,
            dts: vec![
                Dt::from_hz(60),
                Dt::from_hz(60),
                Dt::from_hz(30),
                Dt::from_hz(240),
                Dt::from_hz(10),
                Dt::LONGEST,
                Dt::ZERO,
            ],
        }
    }

    pub fn step(&self, [kind, low, high, detail, ticks, dt]: [u8; Step::BYTES], rigs: usize) -> Step {
        let action = self.action(kind, u16::from_le_bytes([low, high]), detail, rigs).unwrap_or(Action::Wait);
        Step { action, ticks: pick(&TICKS, ticks).unwrap_or(1), dt: pick(&self.dts, dt).unwrap_or_default() }
    }

    /// Nothing if the rig has nothing for it to name.
    fn action(&self, kind: u8, which: u16, detail: u8, rigs: usize) -> Option<Action> {
        let (time, [across, up]) =
            (pick(&TIMES, detail / 4)?, which.to_le_bytes().map(|byte| i32::from(byte.cast_signed())));
        let command = |command: Command| Some(Action::Command(command));
        match kind % 64 {
            0..20 => {
                let duration = (detail % 2 == 1).then_some(time);
                command(
                    Request::new().camera(pick(&self.cameras, which)?).combat(detail % 4 > 1).duration(duration).into(),
                )
            }
            20..30 => command(Release::new().camera(pick(&self.cameras, which)?).into()),
            30..33 => command(NextBlend::new().time(time).into()),
            33..36 => command(SwitchZone::new().zone(pick(&self.zones, which)?).on(!detail.is_multiple_of(4)).into()),
            36 => command(Play::new().sequence(pick(&self.sequences, which)?).into()),
            37 => command(Stop::new().into()),
            38 => command(Snap::new().into()),
            39..44 => pick(&self.places, which).map(Action::Run),
            44..51 => pick(&self.places, which).map(Action::Teleport),
            51..55 => pick(&self.states, which).map(Action::State),
            55..59 => Some(Action::Mouse([degrees!(0.01) * (across * i32::from(detail) / 2), degrees!(0.02) * up])),
            59 => Some(Action::Stick(Vec2::new(ratio!(0.0078) * across, ratio!(0.0078) * up))),
            60..63 => (rigs > 1).then(|| Action::Edit(usize::from(which) % rigs)),
            _ => None,
        }
    }
}
