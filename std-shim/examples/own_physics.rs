//! A game's own physics behind the `Physics` trait, in Unreal's space: centimetres, with Z up.

use dollygrip::{Camera, Contact, Input, Layers, OwnPhysics, Physics, Rig, Space, Surface};

/// A convex room. Each wall is a unit normal that points into it, and the wall's distance from the origin.
struct Room(&'static [([f64; 3], f64)]);

/// 6 m by 5 m, and 3 m high.
const CELLAR: Room = Room(&[
    ([1.0, 0.0, 0.0], 300.0),
    ([-1.0, 0.0, 0.0], 300.0),
    ([0.0, 1.0, 0.0], 250.0),
    ([0.0, -1.0, 0.0], 250.0),
    ([0.0, 0.0, 1.0], 0.0),
    ([0.0, 0.0, -1.0], 300.0),
]);

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

impl Room {
    /// Each wall's normal, and its distance from `point`.
    fn gaps(&self, point: [f64; 3]) -> impl Iterator<Item = ([f64; 3], f64)> {
        self.0.iter().map(move |&(normal, distance)| (normal, dot(normal, point) + distance))
    }

    fn nearest(&self, point: [f64; 3]) -> ([f64; 3], f64) {
        self.gaps(point).min_by(|a, b| a.1.total_cmp(&b.1)).expect("a room has walls")
    }
}

impl Physics for Room {
    fn ray(&self, from: [f64; 3], delta: [f64; 3], layers: Layers) -> Option<Contact> {
        self.sweep(from, delta, 0.0, layers)
    }

    fn sweep(&self, from: [f64; 3], delta: [f64; 3], radius: f64, layers: Layers) -> Option<Contact> {
        let surface = Surface { layers: Layers::SOLID, id: 0 };
        if !surface.layers.meets(layers) {
            return None;
        }
        // An overlap comes first, whichever way the sphere is going. A ray has none.
        let (way_out, gap) = self.nearest(from);
        if radius > 0.0 && gap < radius {
            return Some(Contact::Inside { way_out, depth: radius - gap, surface });
        }
        let ahead = self.gaps(from).filter(|(normal, _)| dot(*normal, delta) < 0.0);
        let touches = ahead.map(|(normal, gap)| (normal, (radius - gap) / dot(normal, delta)));
        let (normal, fraction) = touches.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (fraction <= 1.0).then_some(Contact::Hit { fraction: fraction.max(0.0), normal, surface })
    }
}

/// The player swings the camera round the room. Returns the eye's distance from the nearest wall in each frame.
fn play() -> Result<Vec<f64>, dollygrip::Error> {
    let mut camera = Camera::new(Rig::third_person()).in_space(Space::UNREAL_GLTF);
    let level = OwnPhysics::new(&CELLAR, camera.space());
    let mut gaps = Vec::new();
    for frame in 0..=240 {
        let view = camera.update(1.0 / 60.0, &Input::new([50.0, 0.0, 0.0]).stick([0.8, 0.0]), &level)?;
        let eye: [f64; 3] = view.position();
        let (_, gap) = CELLAR.nearest(eye);
        if frame % 20 == 0 {
            println!("the eye is at {eye:.0?}, {gap:.0} cm from a wall");
        }
        gaps.push(gap);
    }
    Ok(gaps)
}

fn main() -> Result<(), dollygrip::Error> {
    play().map(drop)
}

#[test]
fn the_eye_goes_close_to_the_walls_and_stays_in_the_room() {
    let least = play().unwrap().into_iter().fold(f64::MAX, f64::min);
    assert!((10.0..60.0).contains(&least), "{least}");
}
