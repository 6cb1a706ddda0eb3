//! The guard in hard play: a held aim beside walls, moving solids, long booms and layers.

mod booms;
mod held;
mod layers;
mod random;
mod solids;
#[path = "../studio/mod.rs"]
mod studio;

use studio::*;

/// Two rows of pillars, 4 m apart, along -Z.
fn avenue() -> Set {
    let places = (0..13).flat_map(|row| [-2.0, 2.0].map(|x| (x, -4.0 * f64::from(row))));
    places.fold(Set::floor(), |set, (x, z)| set.block([x - 0.3, 0.0, z - 0.3], [x + 0.3, 5.0, z + 0.3]))
}

/// The default rig with another boom.
fn follow_at(distance: f64) -> Rig {
    let behaviour = format!("{{ kind = 'follow', distance = {distance} }}");
    rig(&format!("camera = [{{ name = 'a', behaviour = {behaviour}, constraints = ['whiskers', 'anticipate'] }}]"))
}
