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

/// Takes one kind of effect's commands, advances it, and adds it to the jolt.
pub(crate) type EffectCode = fn(&mut Overlay, &mut Jolt, &Pose, &mut OverlayContext<'_>);

impl Overlay {
    /// Runs the stage. With no `overlay`, it only fits the near plane.
    pub fn run(overlay: Option<&mut Self>, guarded: &Guarded, context: &mut OverlayContext<'_>) -> Overlaid {
        let mut jolt = overlay.map(|overlay| overlay.jolt(&guarded.pose, context)).unwrap_or_default();
        jolt.sweep(&mut context.probe, guarded.pose.eye, guarded.radius, context.solid_layers);
        Overlaid { near: near::fitted(guarded, &jolt, context), jolt }
    }

    fn is_still(&self) -> bool {
        self.shakes.is_still() && self.pulses.is_still() && self.kick.is_still() && self.recoil.is_still()
    }

    pub fn add_shakes(&mut self, jolt: &mut Jolt, pose: &Pose, context: &mut OverlayContext<'_>) {
        for command in context.commands {
            match command {
                Command::StartShake(start) => self.shakes.start(start, context),
                Command::StopShake(stop) => self.shakes.stop(stop, context),
                _ => {}
            }
        }
        self.shakes.step(jolt, pose, context);
    }

    pub fn add_impulses(&mut self, jolt: &mut Jolt, pose: &Pose, context: &mut OverlayContext<'_>) {
        for command in context.commands {
            if let Command::Impulse(impulse) = command {
                self.pulses.add(impulse, pose.eye, context);
            }
        }
        self.pulses.step(jolt, pose, context.dt);
    }

    pub fn add_fov_kick(&mut self, jolt: &mut Jolt, _: &Pose, context: &mut OverlayContext<'_>) {
        for command in context.commands {
            if let Command::FovKick(kick) = command {
                self.kick.start(kick);
            }
        }
        jolt.fov = self.kick.step(context.dt);
    }

    pub fn add_recoil(&mut self, jolt: &mut Jolt, _: &Pose, context: &mut OverlayContext<'_>) {
        for command in context.commands {
            if let Command::Recoil(recoil) = command {
                self.recoil.add(recoil);
            }
        }
        jolt.recoil = self.recoil.step(context.dt);
    }

    /// The sum of all effects, as if there were no walls.
    fn jolt(&mut self, pose: &Pose, context: &mut OverlayContext<'_>) -> Jolt {
        let (features, mut jolt) = (context.rig.features(), Jolt::default());
        if context.commands.is_empty() && self.is_still() {
            return jolt;
        }
        for effect in [features.recoil, features.fov_kicks, features.shakes, features.impulses].into_iter().flatten() {
            effect(self, &mut jolt, pose, context);
        }

        let options = context.options;
        let shown = options.shake * context.zoom_scale;
        if shown != Ratio::ONE {
            (jolt.offset, jolt.turn) = (jolt.offset * shown, jolt.turn.with(Wobble::default(), |turn, _| turn * shown));
        }
        if pose.lens.is_flat() {
            jolt.slide_for_turn(pose);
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

    /// An orthographic view keeps its direction, and slides as far across the frame as the turn would have taken it.
    fn slide_for_turn(&mut self, pose: &Pose) {
        let (left, up) = (core::mem::take(&mut self.turn.left), core::mem::take(&mut self.turn.up));
        self.offset += pose.rotation() * (Vec3::new(-left.radians(), up.radians(), Real::ZERO) * pose.lens.flat_depth);
    }

    /// Keeps as much of the offset as a sphere at `eye` has room for.
    pub fn sweep(&mut self, probe: &mut Probe<'_>, eye: Point, radius: Real, layers: Layers) {
        if self.offset != Vec3::ZERO && radius > Real::ZERO {
            self.offset = self.offset * probe.sweep(eye, self.offset, radius - GAP, layers).free();
        }
    }
}
