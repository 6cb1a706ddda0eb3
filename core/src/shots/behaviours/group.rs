//! The camera that players share.
//!
//! Each side of the frame is a plane of a fixed slope, so the furthest sphere toward each side says exactly where the
//! eye must be.

use crate::debug::{Pen, Tone, Topic};
use crate::math::{Axes, Coord, Dt, HalfLife, Point, Ratio, Real, Turn, Vec3};
use crate::motion::{proportional, proportional_coord};
use crate::schema::{settings, state};
use crate::shots::{Scene, ShotStage, Take, Taken};
use crate::subjects::TargetGroup;
use crate::{degrees, half_life, ratio, real};

/// Of the way to the screen's edges: how far a player can ever get.
const EDGE: Ratio = ratio!(0.98);

settings! {
    /// A camera that keeps all the input's targets in frame, however far apart they go, and takes no notice of the hero. It
    /// never turns. It backs away, or if it is orthographic it shows more. With no targets it stays where it is.
    pub struct GroupShot {
        /// The way that it looks: 0 is down -Z, and left is positive.
        yaw: Turn = Turn::ZERO, -360..=360 "degrees";
        /// Down is negative.
        pitch: Turn = degrees!(-45), -90..=90 "degrees";
        /// The nearest that it comes to the middle of the group.
        distance: Real = real!(12), 0.1..=10000 "m";
        /// How much of the frame the group fills at rest. Near 1, a player who runs outward jerks the view.
        coverage: Ratio = ratio!(0.7), 0.1..=0.95 "";
        /// The half-life of each of the two lags with which it follows.
        half_life: HalfLife = half_life!(0.12), 0..=10 "s";
    }
}

state! {
    pub(crate) struct GroupState {
        /// The middle of the frame: as the group has it, after one lag, and after both.
        centres: [Point; 3],
        /// How far from there the eye must be, likewise.
        depths: [Coord; 3],
        /// The middle of the frame when there was last a whole player in it. The first to join draws it from there.
        home: Point,
    }
}

/// A frame of some size, seen along these axes.
struct Frustum {
    axes: Axes,
    /// Half its width and half its height, at a depth of 1 m.
    slopes: [Real; 2],
    is_flat: bool,
}

impl Frustum {
    /// For a sphere at `offset` from the frame's middle: how far it reaches right, left, up and down of a frame that has
    /// no size there.
    fn reaches(&self, offset: Vec3, radius: Real) -> [Real; 4] {
        let (Vec3 { x, y, z }, [across, up]) = (self.axes.local(offset), self.slopes);
        let reach = |aside: Real, slope: Real| match self.is_flat {
            true => aside + radius,
            false => aside + z * slope + radius * (slope.squared() + Real::ONE.squared()).sqrt(),
        };
        [reach(x, across), reach(-x, across), reach(y, up), reach(-y, up)]
    }

    /// The furthest of those for a group, each of whom is drawn toward `middle` as far as `weight` says they are absent.
    fn group_reaches(&self, group: &TargetGroup, middle: Vec3, weight: fn(Ratio) -> Ratio) -> [Real; 4] {
        group.presences().fold([-Real::MAX; 4], |mut most, (place, radius, presence)| {
            let reaches = self.reaches((place - middle) * weight(presence), radius * weight(presence));
            most.iter_mut().zip(reaches).for_each(|(most, reach)| *most = reach.max(*most));
            most
        })
    }

    /// The middle of the smallest frame that holds the group, and the eye's distance from it.
    fn fit(&self, group: &TargetGroup) -> Option<(Point, Real)> {
        let total = total_share(group);
        let weighted =
            |sum: Vec3, (place, _, presence): (Vec3, Real, Ratio)| sum + place * share(presence).share_of(total);
        let middle = (total > Ratio::ZERO).then(|| group.presences().fold(Vec3::ZERO, weighted))?;
        let ([right, left, top, bottom], [across, up]) = (self.group_reaches(group, middle, |it| it), self.slopes);
        let aside = Vec3::new(right.half() - left.half(), top.half() - bottom.half(), Real::ZERO);
        let depth = ((right.half() + left.half()) / across).max((top.half() + bottom.half()) / up);
        Some((group.anchor + middle + self.axes.outer(aside), depth))
    }

    /// The least distance from `centre` at which the group is in frame. One who is easing in hardly counts till the end.
    fn depth_to_hold(&self, group: &TargetGroup, centre: Point) -> Real {
        let [right, left, top, bottom] =
            self.group_reaches(group, centre - group.anchor, |it| (0..4).fold(it, |power, _| power * power));
        let [across, up] = self.slopes;
        (right.max(left) / across).max(top.max(bottom) / up)
    }
}

/// A presence, scaled so that a full group's add up within range.
fn share(presence: Ratio) -> Ratio {
    presence * ratio!(0.04)
}

fn total_share(group: &TargetGroup) -> Ratio {
    group.presences().fold(Ratio::ZERO, |sum, (.., presence)| sum + share(presence))
}

impl ShotStage for GroupShot {
    type State = GroupState;

    fn step(&self, state: &mut GroupState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        take.cut = false;
        let (starts_over, shot, group) = (take.starts_over(scene), &mut take.shot, &scene.subjects.group);
        shot.look_along(scene.frame.yaw(self.yaw), self.pitch);
        let (axes, slope, is_flat) = (shot.axes(), shot.lens.slope(), shot.lens.is_flat());
        let frustum = |share: Ratio| Frustum { axes, slopes: [slope * scene.aspect * share, slope * share], is_flat };
        let nearest = shot.lens.apparent(self.distance);
        let fit = frustum(self.coverage).fit(group).map(|(centre, depth)| (centre, Coord::from(depth.max(nearest))));

        if starts_over {
            let (centre, depth) = fit.unwrap_or((shot.target, nearest.into()));
            *state = GroupState { centres: [centre; 3], depths: [depth; 3], home: centre };
        } else if scene.dt > Dt::ZERO {
            let (mut centre, depth) = fit.unwrap_or((state.home, nearest.into()));
            match total_share(group) {
                total if total < share(Ratio::ONE) => {
                    centre = state.home.lerp(centre, total.share_of(share(Ratio::ONE)))
                }
                _ => state.home = centre,
            }
            state.centres =
                lagged(state.centres, centre, |at, from, to| proportional(at, from, to, self.half_life, scene.dt));
            state.depths =
                lagged(state.depths, depth, |at, from, to| proportional_coord(at, from, to, self.half_life, scene.dt));
        }

        let ([.., centre], [.., depth]) = (state.centres, state.depths);
        let depth = depth.to_real().max(frustum(EDGE).depth_to_hold(group, centre));
        (shot.target, shot.distance) = (centre, depth);
        if is_flat {
            // The eye keeps its distance from whoever is furthest forward, so that nobody gets behind it.
            let forward =
                |(place, _, presence): (Vec3, Real, Ratio)| axes.local(group.anchor + place - centre).z * presence;
            (shot.lens.flat_depth, shot.distance) =
                (depth, self.distance + group.presences().map(forward).fold(Real::ZERO, Real::max));
        }
    }

    fn draw(&self, _: &GroupState, _: &Taken<'_>, pen: &mut Pen<'_>) {
        let edges = [-self.coverage.to_real(), self.coverage.to_real()];
        pen.take(Topic::SafeZone, Tone::Plain).screen_box(edges, edges);
    }
}

/// A goal and its two lags, one tick on.
fn lagged<T: Copy>([was_goal, was_first, was_second]: [T; 3], goal: T, chase: impl Fn(T, T, T) -> T) -> [T; 3] {
    let first = chase(was_first, was_goal, goal);
    [goal, first, chase(was_second, was_first, first)]
}
