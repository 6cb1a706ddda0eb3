//! Look-at avoidance by repulsion.

use crate::math::{Dir, HalfLife, Point, Real, Vec3};
use crate::motion::Mpc;
use crate::schema::{settings, state};
use crate::shots::Scene;
use crate::shots::{ShotStage, Take};
use crate::{half_life, real};

/// From this speed up, the hero pushes the eye aside as much as away.
const CHARGE: Real = real!(2);
/// The push depends on where the last one put the eye, so rounding would stir it for ever.
const SETTLED: Real = real!(0.002);
/// Pushed this far, the eye looks straight at its target.
const CENTRING: Real = real!(0.5);

settings! {
    /// Pushes the eye away from a hero who runs at it, and out of their way, so that a camera which lags or stands
    /// still is not run over and whipped round. The push grows in inverse proportion to the distance over the ground.
    pub struct Repel {
        /// The distance at which the push begins. Keep it below the boom's usual length.
        radius: Real = real!(3.5), 0.1..=1000 "m";
        /// How far the eye is pushed with the hero at half of that distance.
        strength: Real = real!(3), 0..=1000 "m";
        /// The furthest that the eye is pushed.
        most: Real = real!(6), 0..=1000 "m";
        /// The half-life of the push. With too much, a fast hero arrives before it.
        half_life: HalfLife = half_life!(0.12), 0..=10 "s";
        /// How hard it may accelerate the eye.
        acceleration: Real = real!(40), 1..=10000 "m/s²";
    }
}

state! {
    pub(crate) struct RepelState {
        /// An offset, with a point's precision.
        offset: Point,
        velocity: Vec3,
    }
}

impl ShotStage for Repel {
    type State = RepelState;

    fn step(&self, state: &mut RepelState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.cut {
            *state = RepelState::default();
        }
        // The last shot shows how far the motion controller lags.
        let eye = take.last.filter(|_| !take.cut).unwrap_or(&take.shot).eye();
        let (hero, unpushed) = (&scene.subjects.hero, eye.seen_from(state.offset));
        let spring = Mpc { half_life: self.half_life, acceleration: self.acceleration };
        for dt in scene.dt.steps() {
            let push = self.push((unpushed.shifted(state.offset) - hero.pivot).flat(), hero.velocity.flat());
            let settled = push != Vec3::ZERO && !(Point::from(push) - state.offset).exceeds(SETTLED);
            let goal = if settled { state.offset } else { push.into() };
            spring.step(&mut state.offset, &mut state.velocity, goal, Vec3::ZERO, dt);
        }
        if state.offset != Point::ORIGIN {
            let (eye, mut centred) = (take.shot.eye().shifted(state.offset), take.shot);
            centred.look_from(eye);
            // The behaviour may have let the hero slide off centre, as they passed the place that the eye has left.
            let (shot, say) = (&mut take.shot, (state.offset - Point::ORIGIN).length().ramp(Real::ZERO, CENTRING));
            shot.orbit_to(eye);
            (shot.yaw, shot.pitch) = (shot.yaw + (centred.yaw - shot.yaw) * say, shot.pitch.lerp(centred.pitch, say));
            shot.place_eye(eye);
        }
    }
}

impl Repel {
    fn push(&self, from_hero: Vec3, velocity: Vec3) -> Vec3 {
        let (away, distance) = from_hero.split().unwrap_or((Dir::BACK, Real::EPSILON));
        if distance >= self.radius {
            return Vec3::ZERO;
        }
        // Straight away is no escape from a hero who comes straight on.
        let aside = velocity.cross(Dir::UP).split().map_or(Vec3::ZERO, |(side, speed)| {
            let side = if from_hero.along(side) < -SETTLED { -side } else { side };
            side * speed.ramp(Real::ZERO, CHARGE).to_real()
        });
        let size = (self.strength * (self.radius / distance - Real::ONE)).min(self.most);
        (away * Real::ONE + aside).dir().unwrap_or(away) * size
    }
}
