//! A cone of rays round the boom, which votes on the way to turn and on the boom's length.

use crate::debug::{Pen, Tone, Topic};
use crate::math::{Coord, HalfLife, Ratio, Real, Turn, TurnRate, Vec2, Vec3};
use crate::motion::Mpc;
use crate::schema::{settings, state};
use crate::shot::{STEEPEST, Shot};
use crate::shots::{Fan, Orbit, Scene, ShotStage, Take, Taken};
use crate::{degrees, degrees_per_second, half_life, ratio, real};

const RAYS: usize = 12;
/// To the eye's right and up, in shares of the cone's size: an outer ring of eight and an inner one of four. Opposite
/// rays are cast one after the other, so that a corridor reads as balanced.
const PLACES: [[Ratio; 2]; RAYS] = [
    [ratio!(1), ratio!(0)],
    [ratio!(-1), ratio!(0)],
    [ratio!(0), ratio!(1)],
    [ratio!(0), ratio!(-1)],
    [ratio!(0.35), ratio!(0.35)],
    [ratio!(-0.35), ratio!(0.35)],
    [ratio!(0.7), ratio!(0.7)],
    [ratio!(-0.7), ratio!(0.7)],
    [ratio!(0.35), ratio!(-0.35)],
    [ratio!(-0.35), ratio!(-0.35)],
    [ratio!(0.7), ratio!(-0.7)],
    [ratio!(-0.7), ratio!(-0.7)],
];
/// One over the sum of the places on one side.
const PER_SIDE: Ratio = ratio!(0.32258);

settings! {
    /// Twelve rays in a cone round the boom. While the hero moves and the stick rests, they turn the camera away from
    /// the side that is more blocked. Each also votes to shorten the boom to its own free length, and those on the
    /// side to which the eye is moving count for more.
    pub struct Cone {
        /// The angle from the boom to the rays at either side.
        width: Turn = degrees!(35), 1..=90 "degrees";
        /// The angle to the rays above and below. At 0 it is a flat fan, which meets a beam overhead late. With too
        /// much it feels the floor.
        height: Turn = degrees!(22), 0..=80 "degrees";
        /// The rate of turn with one side shut and the other open. Too much makes the camera weave in a corridor.
        strength: TurnRate = degrees_per_second!(195), 0..=1000 "degrees/s";
        /// How much of the vote to shorten the boom is followed; 0 only turns. Too much crowds the hero indoors.
        pull: Ratio = Ratio::ONE, 0..=1 "";
        /// How many extra votes a ray has when the eye moves straight toward it at `full_speed`.
        lead: Real = real!(20), 0..=100 "";
        /// The speed at which turning and `lead` have their full effect.
        full_speed: Real = real!(2), 0.01..=100 "m/s";
        /// The half-life of shortening.
        pull_in: HalfLife = half_life!(0.1), 0..=10 "s";
        /// The half-life of growing back.
        let_out: HalfLife = half_life!(0.35), 0..=10 "s";
        /// How hard the boom's length may accelerate.
        acceleration: Real = real!(25), 1..=10000 "m/s²";
        /// It does not shorten the boom below this.
        shortest: Real = real!(1), 0..=100 "m";
        /// Rays a second, over all twelve.
        rate: Real = real!(240), 1..=4000 "rays/s";
    }
}

state! {
    pub(crate) struct ConeState {
        fan: Fan<RAYS>,
        shortening: Coord,
        speed: Real,
    }
}

impl ShotStage for Cone {
    type State = ConeState;

    fn step(&self, state: &mut ConeState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        if take.is_displaced(scene) {
            *state = ConeState::default();
        }
        let shot = take.shot;
        state.fan.cast(self.rate, scene, |index| {
            let [right, up] = PLACES.get(index).copied().unwrap_or_default();
            let (yaw, pitch) = (shot.yaw + self.width * right, (shot.pitch - self.height * up).limited(STEEPEST));
            (shot.target, Shot { yaw, pitch, ..shot }.boom() * shot.distance)
        });

        let heading = self.heading(&shot, take.orbit, take.velocity);
        let (mut imbalance, mut sum, mut total) = (Ratio::ZERO, Real::ZERO, Real::ZERO);
        for ([right, up], blocked) in PLACES.into_iter().zip(state.fan.blocked()) {
            let weight = self.weight([right, up], heading);
            imbalance -= right * blocked * PER_SIDE;
            (sum, total) = (sum + weight * blocked, total + weight);
        }
        let effect = scene.subjects.hero.velocity.length().ramp(Real::ZERO, self.full_speed);
        take.orbit.nudge(self.strength * (imbalance * effect), TurnRate::ZERO);

        let spare = (shot.distance - self.shortest).max(Real::ZERO);
        let goal = Coord::from((shot.distance * (sum.share_of(total) * self.pull)).min(spare));
        let half_life = if goal > state.shortening { self.pull_in } else { self.let_out };
        let mpc = Mpc { half_life, acceleration: self.acceleration };
        mpc.step_coord(&mut state.shortening, &mut state.speed, goal, Real::ZERO, scene.eye_dt());
        take.shot.distance -= state.shortening.to_real().within(Real::ZERO, spare);
    }

    fn draw(&self, state: &ConeState, taken: &Taken<'_>, pen: &mut Pen<'_>) {
        // In the bottom left corner.
        let (radius, heading) = (real!(0.2), self.heading(taken.shot, taken.orbit, taken.velocity));
        let [x, y] = [real!(0.35) - pen.aspect, real!(-0.65)];
        pen.take(Topic::Cone, Tone::Faint).screen_ring([x, y], real!(0.27));
        for (place @ [right, up], blocked) in PLACES.into_iter().zip(state.fan.blocked()) {
            let size = real!(0.012) + real!(0.035) * self.weight(place, heading).share_of(Real::ONE + self.lead);
            pen.take(Topic::Cone, if blocked > Ratio::ZERO { Tone::Bad } else { Tone::Good })
                .screen_ring([x + radius * right, y + radius * up], size);
        }
    }
}

impl Cone {
    fn weight(&self, [right, up]: [Ratio; 2], heading: Vec2) -> Real {
        let toward = (heading.x * right + heading.y * up).unit();
        Real::ONE + self.lead * (toward * toward)
    }

    /// The eye's velocity across the view, to the right and up, with a length of 1 from `full_speed` on.
    fn heading(&self, shot: &Shot, orbit: &Orbit, velocity: Vec3) -> Vec2 {
        let (mut across, asked) = (shot.axes().local(velocity), orbit.asked());
        let swing = |rate: TurnRate| (rate * crate::seconds!(1)).radians() * shot.distance;
        across.x += swing(asked.yaw);
        across.y = if self.height > Turn::ZERO { across.y - swing(asked.pitch) } else { Real::ZERO };
        across.z = Real::ZERO;
        let across = across.limited(self.full_speed);
        Vec2::new(across.x.share_of(self.full_speed), across.y.share_of(self.full_speed))
    }
}
