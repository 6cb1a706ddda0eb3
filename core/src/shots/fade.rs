//! Fade hints for what blocks the view.

use heapless::Vec;

use crate::math::{Point, Ratio, Real, Seconds, Vec3};
use crate::probe::QuerySchedule;
use crate::query::Layers;
use crate::schema::{settings, state};
use crate::shots::Scene;
use crate::view::{Occluder, Warnings};
use crate::{ratio, real, seconds};

/// Looked at in turn: how far to the side, of the body's radius, and how high, of the pivot's height.
const SPOTS: [[Ratio; 2]; 3] = [[ratio!(0), ratio!(0.85)], [ratio!(0.4), ratio!(1)], [ratio!(-0.4), ratio!(0.65)]];
/// A ray starts again this far beyond a surface.
const STEP_PAST: Real = real!(0.02);
/// And this far beyond where it started inside something, as it may in a world of solids.
const STEP_THROUGH: Real = real!(0.4);
const MOST_OCCLUDERS: usize = 4;

settings! {
    /// Characters and thin objects never shorten the boom. Those between the eye and the hero are listed in the view,
    /// for the game to draw see-through.
    pub struct FadeSettings {
        /// Whether to look for them.
        on: bool = true;
        /// What may be faded.
        layers: Layers = Layers::CHARACTER.with(Layers::THIN);
        /// How far they fade: 1 is gone.
        amount: Ratio = ratio!(0.75), 0..=1 "";
        /// How long fading out takes.
        fade_time: Seconds = seconds!(0.2), 0..=10 "s";
        /// How long something stays faded after it last blocked the view. With too little, a passing pole flickers.
        linger: Seconds = seconds!(0.3), 0..=10 "s";
        /// How long coming back takes.
        return_time: Seconds = seconds!(0.4), 0..=10 "s";
        /// Rays stop this far short of the hero, so that the hero's own collider is not listed.
        body_radius: Real = real!(0.45), 0..=100 "m";
        /// Looks a second. Each takes one ray, and two more for each thing that is listed.
        rate: Real = real!(15), 1..=1000 "looks/s";
    }
}

state! {
    #[derive(Copy)]
    struct Fading {
        id: u32,
        /// Before easing.
        progress: Ratio,
        /// How many more looks may miss it before it comes back.
        looks: u32,
    }

    pub(crate) struct Fades {
        fading: Vec<Fading, MOST_OCCLUDERS>,
        schedule: QuerySchedule,
    }
}

impl Fades {
    /// `walls` are the layers that fade besides the rig's, because a camera in play will not move for them.
    pub fn update(&mut self, walls: Layers, scene: &mut Scene<'_>) {
        let settings = &scene.rig.contents().fade;
        if !settings.on {
            self.fading.iter_mut().for_each(|fading| fading.looks = 0);
        } else if let Some(shown) = scene.shown {
            // Enough to go in and out of all that are known, and to find one more.
            let rays = 1 + 2 * self.fading.len().min(MOST_OCCLUDERS - 1) as u32;
            for turn in scene.probe.due(&mut self.schedule, settings.rate, rays).take(SPOTS.len()) {
                let spot = SPOTS.get(turn as usize % SPOTS.len()).copied().unwrap_or_default();
                self.look(shown.eye, spot, (rays, settings.layers | walls), scene);
            }
        }
        for fading in &mut self.fading {
            let (goal, time) =
                if fading.looks > 0 { (Ratio::ONE, settings.fade_time) } else { (Ratio::ZERO, settings.return_time) };
            fading.progress = fading.progress.toward(goal, scene.dt.seconds().ramp(Seconds::ZERO, time)).unit();
        }
        self.fading.retain(|fading| fading.looks > 0 || fading.progress > Ratio::ZERO);
        for &Fading { id, progress, .. } in &self.fading {
            let _ = scene.report.occluders.push(Occluder { id, fade: progress.smooth() * settings.amount });
        }
    }

    /// Notes what lies between the eye and one spot on the hero.
    fn look(&mut self, eye: Point, [aside, height]: [Ratio; 2], (rays, layers): (u32, Layers), scene: &mut Scene<'_>) {
        let (rig, feet) = (scene.rig.contents(), scene.subjects.hero.feet);
        let settings = &rig.fade;
        let side = (feet - eye).cross(crate::math::Dir::UP).dir();
        let spot = feet
            + Vec3::up(scene.subjects.hero.pivot_height() * height)
            + side.map_or(Vec3::ZERO, |side| side * (settings.body_radius * aside));
        // Counted in looks, so that a tight budget makes it slower, but never makes it flicker.
        let looks = ((settings.rate * settings.linger).floor().max(0) as u32).max(SPOTS.len() as u32 + 1);
        self.fading.iter_mut().for_each(|fading| fading.looks = fading.looks.saturating_sub(1));

        let Some((way, distance)) = (spot - eye).split() else { return };
        let (mut done, end) = (Real::ZERO, distance - settings.body_radius);
        for _ in 0..rays {
            if done >= end {
                break;
            }
            let answer = scene.probe.ray(eye + way * done, way * (end - done), layers);
            let Some(surface) = answer.surface() else { break };
            done += if answer.free() == Ratio::ZERO { STEP_THROUGH } else { (end - done) * answer.free() + STEP_PAST };
            match self.fading.iter_mut().find(|fading| fading.id == surface.id) {
                Some(fading) => fading.looks = looks,
                None => {
                    let fading = Fading { id: surface.id, progress: Ratio::ZERO, looks };
                    scene.warn_unless(self.fading.push(fading).is_ok(), Warnings::LIST_FULL);
                }
            }
        }
    }
}
