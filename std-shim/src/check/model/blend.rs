//! The blend tree, reduced to a chain of blends between two shots.

use dollygrip_core::blend::Timer;
use dollygrip_core::shots::Shot;

use super::base::{Base, Slack};
use super::shot::ModelShot;
use super::timers::{ModelTimer, TimerModel};
use crate::check::Finding;
use crate::check::finding::require;
use crate::check::numbers::{distance, share, wrapped};
use crate::check::tick::Tick;

/// What rounding may add up to: metres, a share of the shots' size, and degrees.
const METRES: f64 = 0.002;
const RELATIVE: f64 = 2e-4;
const DEGREES: f64 = 0.05;
/// Beyond this many metres the core's offsets saturate.
const FURTHEST: f64 = 10_000.0;

#[derive(Default)]
pub struct BlendModel {
    /// The last blended shot, ready for a collapse.
    last: Base,
    base: Option<Base>,
    /// Whether walls may have shortened the boom or changed the way, since the blend was last one camera's own shot.
    is_walled: bool,
}

/// The model's blended shot, and how far the director's may be from it.
struct Expected {
    shot: ModelShot,
    slack: Slack,
    /// Of the largest shot in it, in metres.
    size: f64,
    /// The share that a base has of it.
    base_share: f64,
    /// The most degrees that a blend in it can go round, with all that the mouse has wound on.
    widest_span: f64,
}

impl BlendModel {
    pub fn check(&mut self, tick: &Tick<'_>, timers: &mut TimerModel) -> Result<(), Finding> {
        let Some(blended) = tick.director.blended_shot() else { return Ok(()) };
        let found = ModelShot::of(&blended);
        if timers.has_collapsed {
            self.base = Some(if tick.blends_to_new_hero() { self.last.left_behind(tick) } else { self.last });
        }
        if timers.list[0].is_done() {
            self.base = None;
        }
        self.is_walled = tick.hindered || self.is_walled && !tick.restarted;
        if self.is_walled {
            timers.list.iter_mut().for_each(|timer| timer.arc.is_unknown = true);
        }
        if let Some(expected) = self.expected(tick, &mut timers.list).filter(|it| it.size < FURTHEST) {
            self.compare(&found, &expected, tick)?;
        }
        if let [only] = &timers.list[..]
            && only.is_done()
            && let [camera] = only.cameras[..]
            && let Some(own) = tick.director.shot(camera)
        {
            let has_landed = is_same_but_for_sight(&blended, own);
            require!(
                tick,
                Blend,
                has_landed || self.is_walled,
                "the blend is over, and is not exactly the shot of {}",
                tick.named(camera)
            );
            self.is_walled &= !has_landed || tick.hindered || blended.sight != own.sight;
        }
        self.last = Base::of(&found, &self.last, tick);
        Ok(())
    }

    /// Nothing if a camera has no shot, for lack of room.
    fn expected(&mut self, tick: &Tick<'_>, timers: &mut [ModelTimer]) -> Option<Expected> {
        let base = self.base.as_mut().map(|base| base.advance(&self.last, tick));
        let (mut shot, slack) =
            (base.map(|(shot, _)| ModelShot { is_yaw_unknown: true, ..shot }), base.unwrap_or_default().1);
        let (mut base_share, mut size) = (f64::from(base.is_some()), shot.as_ref().map_or(0.0, size_of_shot));
        for (timer, found) in timers.iter_mut().zip(tick.director.timers()) {
            let (to, weight) = (average(timer, found, tick, &mut size)?, timer.weight());
            shot = Some(shot.map_or(to, |from| from.blended(&to, weight, &mut timer.arc)));
            base_share *= 1.0 - weight;
        }
        let widest_span = timers.iter().fold(720.0, |most: f64, timer| most.max(timer.arc.span.abs() + 360.0));
        Some(Expected { shot: shot?, slack: slack.scaled(base_share), size, base_share, widest_span })
    }

    fn compare(&self, found: &ModelShot, expected: &Expected, tick: &Tick<'_>) -> Result<(), Finding> {
        let Expected { shot, slack, size, base_share, widest_span } = expected;
        let (metres, has_base) = (METRES + RELATIVE * size, self.base.is_some());
        let is_steered = self.base.is_some_and(|base| base.is_steered);
        // A new base has the whole view, so the yaw cannot have gone further round than the timers' weights allow.
        let from_base = self.base.map(|base| wrapped(found.yaw - base.yaw()).abs() - (1.0 - base_share) * widest_span);
        let gaps = [
            ("target", distance(found.target, shot.target), metres + slack.target, true),
            ("distance", (found.distance - shot.distance).abs(), metres + slack.distance, !self.is_walled),
            ("pitch", (found.pitch - shot.pitch).abs(), DEGREES + slack.pitch, !is_steered),
            ("yaw", wrapped(found.yaw - shot.yaw).abs(), DEGREES, !shot.is_yaw_unknown),
            ("yaw", from_base.unwrap_or_default(), DEGREES + slack.yaw, !is_steered && *base_share > 0.9),
            ("roll", wrapped(found.roll - shot.roll).abs(), DEGREES, !has_base && !shot.is_roll_unknown),
            (
                "place on screen",
                (found.screen[0] - shot.screen[0]).hypot(found.screen[1] - shot.screen[1]),
                DEGREES,
                !has_base && !self.is_walled,
            ),
            (
                "field of view",
                (found.fov - shot.fov).abs(),
                DEGREES,
                !has_base && *size < FURTHEST / 100.0 && !shot.is_lens_unknown,
            ),
            (
                "orthographic height",
                (found.flat_height - shot.flat_height).abs(),
                metres + RELATIVE * shot.flat_height,
                !has_base && !shot.is_lens_unknown,
            ),
        ];
        for (what, gap, most, is_known) in gaps {
            require!(
                tick,
                Blend,
                gap <= most || !is_known,
                "the blended shot's {what} is {gap:.3} from the blend of the cameras' shots, and at most {most:.3} is explained"
            );
        }
        Ok(())
    }
}

fn size_of_shot(shot: &ModelShot) -> f64 {
    distance(shot.target, [0.0; 3]) + shot.distance
}

/// A timer's cameras, averaged by their weights. It raises `size` to that of the largest shot.
fn average(timer: &mut ModelTimer, found: &Timer, tick: &Tick<'_>, size: &mut f64) -> Option<ModelShot> {
    let (mut total, mut average) = (0.0, None::<ModelShot>);
    for ((camera, weight), arc) in found.cameras().zip(&mut timer.member_arcs) {
        let (shot, weight) = (ModelShot::of(tick.director.shot(camera)?), share(weight));
        (total, *size) = (total + weight, size.max(size_of_shot(&shot)));
        average = Some(average.map_or(shot, |average| average.blended(&shot, weight / total, arc)));
    }
    average
}

/// A blend that passes round the hero keeps them in sight for a moment longer.
fn is_same_but_for_sight(blended: &Shot, own: &Shot) -> bool {
    let mut blended = *blended;
    blended.sight = own.sight;
    blended == *own
}
