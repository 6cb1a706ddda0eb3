//! The last stage: what is laid over the guarded view and never fed back.

use crate::guard::Guarded;
use crate::math::{Ratio, Real, Turn, Vec3};
use crate::probe::{GAP, Probe};
use crate::query::Layers;
use crate::scene::Scene;
use crate::schema::{settings, state};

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

    pub(crate) struct Overlay {}
}

impl Overlay {
    pub fn run(&mut self, _guarded: &Guarded, _scene: &mut Scene<'_>) -> Jolt {
        Jolt::default()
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

settings! {
    /// Not built yet.
    pub struct StartShake {}
    /// Not built yet.
    pub struct StopShake {}
    /// Not built yet.
    pub struct Impulse {}
    /// Not built yet.
    pub struct FovKick {}
    /// Not built yet.
    pub struct Recoil {}
    /// Not built yet.
    pub struct Shake {
        /// Its name.
        name: crate::schema::Label = crate::schema::Label::NONE;
    }
}
