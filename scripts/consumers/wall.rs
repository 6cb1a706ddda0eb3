//! Bakes the level of `bare.rs`, a wall 2 m behind the hero, into the file that it is given.

use dollygrip::collision::MeshBuilder;
use dollygrip::{Layers, Surface};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut builder = MeshBuilder::new();
    builder.add([[-99.0, -9.0, 2.0], [99.0, -9.0, 2.0], [0.0, 99.0, 2.0]], Surface { layers: Layers::SOLID, id: 0 })?;
    Ok(std::fs::write(std::env::args_os().nth(1).ok_or("usage: wall FILE")?, builder.bake()?.bytes())?)
}
