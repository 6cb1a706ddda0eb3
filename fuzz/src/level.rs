//! Baked levels. In one that loads, the tree must give the answers that trying every triangle gives.

use dollygrip::collision::{Exhaustive, Mesh, MeshBuilder, OwnedMesh};
use dollygrip::core::math::{Point, Real, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::{Layers, Surface, World};

use crate::draw::Dice;

/// Triangles of all sizes, whose first corners are within `reach` of the origin.
pub(crate) fn scattered(dice: &mut Dice<'_>, count: u32, reach: f64) -> OwnedMesh {
    let mut builder = MeshBuilder::new();
    for _ in 0..count {
        let (first, size) = ([(); 3].map(|()| dice.between(-reach, reach)), reach * dice.pick(&[0.01, 0.3, 1.0]));
        let [second, third] = [(); 2].map(|()| first.map(|part| part + dice.between(-size, size)));
        builder.add([first, second, third], Surface { layers: Layers(1 << dice.below(3)), id: dice.below(4) }).unwrap();
    }
    builder.bake().unwrap()
}

pub fn specimen(seed: u64) -> Vec<u8> {
    let dice = &mut Dice::seeded(seed);
    let (count, reach) = (dice.below(80), *dice.pick(&[0.1, 10.0, 200.0, 2500.0]));
    scattered(dice, count, reach).bytes().into()
}

pub fn check(bytes: &[u8]) {
    let mesh = match Mesh::load(bytes) {
        Ok(mesh) => mesh,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let triangles = Vec::from_iter(mesh.triangles());
    assert_eq!(triangles.len(), mesh.triangle_count());
    let dice = &mut Dice::seeded(bytes.iter().map(|byte| u64::from(*byte)).sum());
    for _ in 0..4 {
        // Aimed at a corner or past it, since queries at random would miss.
        let corner = if triangles.is_empty() { Point::ORIGIN } else { dice.pick(&triangles).corners[0] };
        let reach = *dice.pick(&[0.01, 3.0, 100.0, 15_000.0]);
        let [x, y, z] = [(); 3].map(|()| dice.coord(-reach, reach));
        let (from, back) = (corner.shifted(Point::new(x, y, z)), [x, y, z].map(|part| -(part.to_bits() >> 15) as i32));
        let spread = |dice: &mut Dice<'_>| back.map(|part| (f64::from(part) * dice.between(0.9, 1.0)) as i32);
        let deltas = [back, spread(dice), spread(dice), [0; 3]].map(Vec3::from_bits);
        let widest = *dice.pick(&[0.001, 0.5, 1500.0]);
        let (radius, layers) = (Real::from_number(dice.coord(0.0, widest)), Layers(1 + dice.below(7)));

        let mut fan = [Answer::Invalid; 4];
        mesh.fan(from, &deltas, layers, &mut fan);
        for (delta, of_fan) in deltas.into_iter().zip(fan) {
            let expected = Exhaustive(mesh).ray(from, delta, layers);
            assert_eq!([mesh.ray(from, delta, layers), of_fan], [expected; 2], "{from:?} by {delta:?}");
            let expected = Exhaustive(mesh).sweep(from, delta, radius, layers);
            assert_eq!(mesh.sweep(from, delta, radius, layers), expected, "{from:?} by {delta:?}, radius {radius:?}");
        }
    }
}
