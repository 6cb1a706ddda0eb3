//! Keeping the eye inside a volume.

use crate::math::{Dir, Ratio, Real, Turn, TurnRate, Vec3};
use crate::rig::Rig;
use crate::schema::{settings, state};
use crate::select::{Cuboid, Prism};
use crate::shape::Shape;
use crate::shots::{Scene, ShotStage, Take};
use crate::{degrees_per_second, real};

settings! {
    /// Keeps the eye inside a volume. Near an edge it meets a spring that stiffens, so it slows smoothly and never
    /// gets there. Draw the volume so that the hero cannot walk into an eye that is held at its edge.
    pub struct Confine {
        /// The volume.
        shape: Shape = Shape::Cuboid(Cuboid::new());
        /// How far inside an edge the spring begins. Near 0 the eye stops with a jerk.
        spring: Real = real!(1), 0..=1000 "m";
        /// The fastest that it turns the view, as it must when the hero passes right under the eye.
        pan_speed: TurnRate = degrees_per_second!(170), 1..=3600 "degrees/s";
    }
}

state! {
    pub(crate) struct ConfineState {
        /// What it has added to the yaw.
        turn: Turn,
    }
}

impl ShotStage for Confine {
    type State = ConfineState;

    fn step(&self, held: &mut ConfineState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let (eye, yaw, starts_over) = (take.shot.eye(), take.shot.yaw, take.starts_over(scene));
        let offset = scene.frame.to_rig(eye) - self.shape.centre();
        let push = self.inside(offset, scene.rig) - offset;
        let (shot, eye) = (&mut take.shot, eye + scene.frame.inward() * push);
        if push != Vec3::ZERO {
            shot.orbit_to(eye);
        }
        let (mouse, wanted) = (take.orbit.direct().yaw, shot.yaw - yaw);
        let allowed = if starts_over { Turn::WHOLE } else { self.pan_speed * scene.dt + mouse.abs() };
        held.turn = (held.turn + (wanted - held.turn).wrapped().limited(allowed)).wrapped();
        if held.turn != wanted {
            shot.yaw = yaw + held.turn;
            shot.place_eye(eye);
        }
    }
}

/// Takes `offset` to less than `limit` along `outward`. It is unchanged up to `spring` short of that, and from there
/// on follows a hyperbola, which leaves no kink in its speed.
fn within(offset: Vec3, outward: Dir, limit: Real, spring: Real) -> Vec3 {
    let stretch = offset.along(outward) - (limit - spring);
    if stretch <= Real::ZERO {
        return offset;
    }
    offset - outward * (stretch - spring * stretch.share_of(stretch + spring))
}

impl Confine {
    /// The place for an eye that wants to be at `offset` from the volume's centre.
    fn inside(&self, offset: Vec3, rig: &Rig<'_>) -> Vec3 {
        let face = |offset: Vec3, outward: Dir, limit: Real| within(offset, outward, limit, self.spring.min(limit));
        let slab = |offset: Vec3, axis: Dir, size: Real| {
            face(offset, if offset.along(axis) < Real::ZERO { -axis } else { axis }, size.half())
        };
        let ball = |out: Vec3, radius: Real| out.dir().map_or(offset, |outward| face(offset, outward, radius));
        match self.shape {
            Shape::Cuboid(Cuboid { size, yaw, .. }) => {
                let (right, ahead) = (Dir::right_of(yaw.angle()), Dir::looking(yaw.angle(), Turn::ZERO));
                slab(slab(slab(offset, right, size.x), ahead, size.z), Dir::UP, size.y)
            }
            Shape::Sphere(sphere) => ball(offset, sphere.radius),
            Shape::Cylinder(cylinder) => slab(ball(offset.flat(), cylinder.radius), Dir::UP, cylinder.height),
            Shape::Prism(prism) => slab(self.inside_sides(&prism, offset, rig), Dir::UP, prism.height),
        }
    }

    fn inside_sides(&self, prism: &Prism, offset: Vec3, rig: &Rig<'_>) -> Vec3 {
        let sides = || prism.faces(rig).filter_map(|(corner, outward)| Some((corner, outward?)));
        let held =
            sides().fold(offset, |it, (corner, outward)| within(it, outward, corner.along(outward), self.spring));
        // At a sharp corner one side pushes the eye out through the next, so it is then drawn toward the middle.
        let middle = Vec3 { y: held.y, ..prism.middle(rig) };
        let share = sides().fold(Ratio::ONE, |share, (corner, outward)| {
            let [room, way] = [corner, held].map(|point| (point - middle).along(outward));
            if way > room { share.min(room.share_of(way)) } else { share }
        });
        middle.lerp(held, share)
    }
}
