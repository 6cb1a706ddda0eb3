//! The last stage: what is laid over the guarded view and never fed back.

mod impulse;
mod kick;
mod noise;
mod recoil;
mod shake;

pub use shake::Shake;

/// This stage's commands, which [`crate::input`] exports.
pub(crate) mod commands {
    pub use super::impulse::Impulse;
    pub use super::kick::FovKick;
    pub use super::recoil::Recoil;
    pub use super::shake::{StartShake, StopShake};
}

use crate::guard::Guarded;
use crate::input::Command;
use crate::math::{Ratio, Real, Turn, Vec3};
use crate::probe::{GAP, Probe};
use crate::query::Layers;
use crate::scene::Scene;
use crate::schema::state;

state! {
    /// What the overlay adds to a view.
    #[derive(Copy)]
    pub(crate) struct Jolt {
        /// In stage space.
        pub offset: Vec3,
        /// Left, up and anticlockwise, about the view's own axes. It does not move the aim.
        pub turn: [Turn; 3],
        /// Left and up. It moves the aim too.
        pub recoil: [Turn; 2],
        pub fov: Turn,
    }

    pub(crate) struct Overlay {
        shakes: shake::Shakes,
        pulses: impulse::Pulses,
        kick: kick::Kick,
        muzzle: recoil::Muzzle,
    }
}

impl Overlay {
    /// `frame` is the zoomed frame's height over the unzoomed one. All but recoil, which is part of the aim, shrinks
    /// with it, and so looks as large at any zoom.
    #[inline(never)]
    pub fn run(&mut self, guarded: &Guarded, frame: Ratio, scene: &mut Scene<'_>) -> Jolt {
        for command in scene.commands() {
            match command {
                Command::StartShake(start) => self.shakes.start(start, scene),
                Command::StopShake(stop) => self.shakes.stop(stop, scene),
                Command::Impulse(impulse) => self.pulses.add(impulse, guarded.pose.eye, scene),
                Command::FovKick(kick) => self.kick.start(kick),
                Command::Recoil(recoil) => self.muzzle.add(recoil),
                _ => {}
            }
        }
        let mut jolt = Jolt { recoil: self.muzzle.step(scene.dt), fov: self.kick.step(scene.dt), ..Jolt::default() };
        self.shakes.step(&mut jolt, &guarded.pose, scene);
        self.pulses.step(&mut jolt, &guarded.pose, scene.dt);

        let options = scene.options;
        let shown = options.shake * frame;
        if shown != Ratio::ONE {
            (jolt.offset, jolt.turn) = (jolt.offset * shown, jolt.turn.map(|turn| turn * shown));
        }
        jolt.fov = if options.fov_kicks { jolt.fov * frame } else { Turn::ZERO };
        jolt
    }
}

impl Jolt {
    pub fn lerp(&self, to: &Self, weight: Ratio) -> Self {
        let mut jolt =
            Self { offset: self.offset.lerp(to.offset, weight), fov: self.fov.lerp(to.fov, weight), ..*self };
        let turns = jolt.turn.iter_mut().chain(&mut jolt.recoil);
        turns.zip(to.turn.into_iter().chain(to.recoil)).for_each(|(turn, to)| *turn = turn.lerp(to, weight));
        jolt
    }

    /// Keeps as much of the offset as a sphere at `eye` has room for.
    pub fn sweep(&mut self, probe: &mut Probe<'_>, eye: crate::math::Point, radius: Real, layers: Layers) {
        if self.offset != Vec3::ZERO && radius > Real::ZERO {
            self.offset = self.offset * probe.sweep(eye, self.offset, radius - GAP, layers).free();
        }
    }
}
