//! The sixth stage: what is laid over the guarded view and never fed back.

mod impulse;
mod kick;
mod near;
mod noise;
mod recoil;
mod shake;

pub use shake::Shake;

use crate::frame::Frame;
use crate::guard::Guarded;
use crate::input::{Command, Options};
use crate::math::{Dt, Point, Ratio, Real, Turn, Vec3, YawPitch};
use crate::pose::Pose;
use crate::probe::{GAP, Probe};
use crate::query::Layers;
use crate::rig::Rig;
use crate::schema::{closed_state, state};
use crate::view::Warnings;

closed_state! {
    /// A turn about the view's own axes.
    pub(crate) struct Wobble {
        pub left: Turn,
        pub up: Turn,
        pub anticlockwise: Turn,
    }
}

state! {
    /// What the overlay adds to a view.
    #[derive(Copy)]
    pub(crate) struct Jolt {
        /// In stage space.
        pub offset: Vec3,
        /// It does not move the aim.
        pub turn: Wobble,
        /// It moves the aim too.
        pub recoil: YawPitch,
        pub fov: Turn,
    }

    pub(crate) struct Overlay {
        shakes: shake::Shakes,
        pulses: impulse::Pulses,
        kick: kick::FovKickState,
        recoil: recoil::RecoilState,
    }
}

/// What the stage is handed, besides the guarded pose.
pub(crate) struct OverlayContext<'a> {
    pub dt: Dt,
    pub aspect: Real,
    pub rig: &'a Rig<'a>,
    pub commands: &'a [Command],
    pub options: &'a Options,
    pub frame: &'a Frame,
    /// The zoomed frame's height over the unzoomed one. All but recoil, which is part of the aim, shrinks with it, and
    /// so looks as large at any zoom.
    pub zoom_scale: Ratio,
    /// The last tick's pose and jolt, unless the view cuts in this one.
    pub before: Option<(&'a Pose, &'a Jolt)>,
    /// What the eye never enters.
    pub solid_layers: Layers,
    pub probe: Probe<'a>,
    pub warnings: &'a mut Warnings,
}

/// The result of the stage.
pub(crate) struct Overlaid {
    pub jolt: Jolt,
    /// The near plane for which the jolted view has room.
    pub near: Real,
}

impl Overlay {
    /// Runs the stage.
    pub fn run(&mut self, guarded: &Guarded, context: &mut OverlayContext<'_>) -> Overlaid {
        let mut jolt = self.jolt(&guarded.pose, context);
        jolt.sweep(&mut context.probe, guarded.pose.eye, guarded.radius, context.solid_layers);
        Overlaid { near: near::fitted(guarded, &jolt, context), jolt }
    }

    /// The sum of all effects, as if there were no walls.
    fn jolt(&mut self, pose: &Pose, context: &mut OverlayContext<'_>) -> Jolt {
        for command in context.commands {
            match command {
                Command::StartShake(start) => self.shakes.start(start, context),
                Command::StopShake(stop) => self.shakes.stop(stop, context),
                Command::Impulse(impulse) => self.pulses.add(impulse, pose.eye, context),
                Command::FovKick(kick) => self.kick.start(kick),
                Command::Recoil(recoil) => self.recoil.add(recoil),
                _ => {}
            }
        }
        let mut jolt =
            Jolt { recoil: self.recoil.step(context.dt), fov: self.kick.step(context.dt), ..Jolt::default() };
        self.shakes.step(&mut jolt, pose, context);
        self.pulses.step(&mut jolt, pose, context.dt);

        let options = context.options;
        let shown = options.shake * context.zoom_scale;
        if shown != Ratio::ONE {
            (jolt.offset, jolt.turn) = (jolt.offset * shown, jolt.turn.with(Wobble::default(), |turn, _| turn * shown));
        }
        jolt.fov = if options.fov_kicks { jolt.fov * context.zoom_scale } else { Turn::ZERO };
        jolt
    }
}

impl Wobble {
    /// Each of its turns, joined with the other's.
    fn with(self, other: Self, join: impl Fn(Turn, Turn) -> Turn) -> Self {
        let (left, up) = (join(self.left, other.left), join(self.up, other.up));
        Self { left, up, anticlockwise: join(self.anticlockwise, other.anticlockwise) }
    }
}

impl Jolt {
    pub fn lerp(&self, to: &Self, weight: Ratio) -> Self {
        let lerp = |from: Turn, to: Turn| from.lerp(to, weight);
        Self {
            offset: self.offset.lerp(to.offset, weight),
            turn: self.turn.with(to.turn, lerp),
            recoil: YawPitch::new(lerp(self.recoil.yaw, to.recoil.yaw), lerp(self.recoil.pitch, to.recoil.pitch)),
            fov: lerp(self.fov, to.fov),
        }
    }

    /// Keeps as much of the offset as a sphere at `eye` has room for.
    pub fn sweep(&mut self, probe: &mut Probe<'_>, eye: Point, radius: Real, layers: Layers) {
        if self.offset != Vec3::ZERO && radius > Real::ZERO {
            self.offset = self.offset * probe.sweep(eye, self.offset, radius - GAP, layers).free();
        }
    }
}
