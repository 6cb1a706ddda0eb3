//! Spheres on screen, in f64, and what else these tests share.

use crate::studio::*;

/// A camera named `main` with these lines, in empty space.
pub fn shoot(lines: &str) -> Shoot {
    Shoot::new(&Set::void(), rig(&format!("[[camera]]\nname = 'main'\n{lines}")))
}

pub fn pivot(view: &View) -> DVec3 {
    DVec3::from(view.hero()) + DVec3::Y * 1.5
}

/// Right, up and ahead of the eye.
pub fn seen(view: &View, point: DVec3) -> DVec3 {
    DQuat::from_array(view.rotation()).inverse() * (point - eye(view)) * dvec3(1.0, 1.0, -1.0)
}

/// Half the frame's width and height at a depth of 1 m.
pub fn slopes(view: &View) -> DVec2 {
    dvec2(f64::from(view.aspect()), 1.0) * (f64::from(view.fov_y()) / 2.0).tan()
}

/// The bottom left and the top right of a sphere's outline, -1 to 1 each way.
pub fn outline(view: &View, centre: DVec3, radius: f64) -> [DVec2; 2] {
    let centre = seen(view, centre);
    [-1.0, 1.0].map(|side| {
        let edge = |across: f64| (across.atan2(centre.z) + side * (radius / across.hypot(centre.z)).asin()).tan();
        if centre.z > radius { dvec2(edge(centre.x), edge(centre.y)) / slopes(view) } else { DVec2::INFINITY * side }
    })
}

/// How far the outline reaches from the middle of the screen, each way.
pub fn reach(view: &View, centre: DVec3, radius: f64) -> DVec2 {
    let [low, high] = outline(view, centre, radius);
    high.max(-low)
}

/// The most of some measure over the ticks so far.
pub fn most_in(shoot: &Shoot, measure: impl Fn(&View) -> f64) -> f64 {
    most(shoot.views.iter().map(measure))
}

/// Whether the last `ticks` views are the same to the bit.
pub fn is_still(shoot: &Shoot, ticks: usize) -> bool {
    let pose = |view: &View| (eye(view), view.rotation::<f64>());
    shoot.views.iter().rev().take(ticks).all(|view| pose(view) == pose(shoot.views.last().unwrap()))
}

/// Whether the view has never turned, nor the eye moved by more than the rounding of a shot whose target moves.
pub fn never_moved(shoot: &Shoot) -> bool {
    let first = &shoot.views[0];
    let turned = |view: &View| view.rotation::<f64>() != first.rotation::<f64>();
    shoot.views.iter().all(|view| !turned(view) && eye(view).distance(eye(first)) < 1e-4)
}

/// 0 until `from`, and 1 from `to`, with no jump in speed.
pub fn eased(t: f64, from: f64, to: f64) -> f64 {
    let share = ((t - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Ticks for so many seconds with the hero and the targets that `cast` gives for each time.
pub fn play(shoot: &mut Shoot, seconds: f64, cast: impl Fn(f64) -> (DVec3, Vec<Target>)) -> View {
    for _ in 0..(seconds * shoot.hz).round() as u32 {
        let (feet, targets) = cast(shoot.t);
        shoot.tick(&Input::new(feet).targets(&targets));
    }
    shoot.camera.view()
}

/// Seeded numbers, by SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * ((mixed ^ mixed >> 31) >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn within(&mut self, size: DVec3) -> DVec3 {
        DVec3::from_array(size.to_array().map(|size| self.between(-size, size)))
    }
}
