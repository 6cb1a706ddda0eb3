//! The scene of `courtyard.c` in Rust. It bakes that program's files into a folder, and prints the same hash.
//!
//!     courtyard FOLDER

use std::error::Error;
use std::path::PathBuf;

use dollygrip::collision::{BakeError, Group, MeshBuilder, OwnedMesh, Placed};
use dollygrip::{Camera, Input, Layers, Rig, Space, Surface, Target, View};

const UNTURNED: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

fn baked(quads: &[[[i16; 3]; 4]]) -> Result<OwnedMesh, BakeError> {
    let mut builder = MeshBuilder::new();
    let triangles = quads.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]);
    builder.add_all(triangles, Surface { layers: Layers::SOLID, id: 0 })?;
    builder.bake()
}

fn chained(chain: u64, word: u64) -> u64 {
    (chain.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn with_view(chain: u64, view: &View) -> u64 {
    let (at, turn): ([f64; 3], [f64; 4]) = (view.position(), view.rotation());
    at.into_iter().chain(turn).chain([view.fov_y_degrees().into()]).map(f64::to_bits).fold(chain, chained)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: courtyard FOLDER")?);
    let rig = Rig::from_toml(include_str!("courtyard.toml"))?;
    let wall = |x| [[x, 0, 9], [x, 6, 9], [x, 6, -40], [x, 0, -40]];
    let level = baked(&[[[-3, 0, 9], [3, 0, 9], [3, 0, -40], [-3, 0, -40]], wall(-3), wall(3)])?;
    let door = baked(&[[[-4, 0, 0], [-2, 0, 0], [-2, 4, 0], [-4, 4, 0]]])?;
    for (name, bytes) in [("courtyard.dgr", rig.bytes()), ("courtyard.dgl", level.bytes()), ("door.dgl", door.bytes())]
    {
        std::fs::write(folder.join(name), bytes)?;
    }

    let (mut camera, mut feet, mut chain) = (Camera::new(rig), [0.0; 3], 0);
    for tick in 0..600 {
        feet[2] -= 1.0 / 16.0;
        match tick {
            200 => camera.request_for("reveal", 1.0)?,
            330 => camera.lock("ogre"),
            450 => {
                camera.warp(feet, [0.0, 0.0, -10.0], UNTURNED)?;
                feet[2] = -10.0;
            }
            _ => {}
        }
        let meshes = [
            Placed::new(level.mesh(), Space::GLTF.pose([0.0; 3], UNTURNED)?),
            Placed::new(door.mesh(), Space::GLTF.pose([1.0 - f64::from(tick) / 1024.0, 0.0, -2.0], UNTURNED)?),
        ];
        let targets = [Target::new("ogre", [2.0, 1.0, -35.0 + f64::from(tick) / 128.0])];
        let input = Input::new(feet).stick([if tick < 90 { 0.5 } else { 0.0 }, 0.0]).targets(&targets);
        chain = with_view(chain, &camera.update(1.0 / 60.0, &input, &Group(&meshes))?);
        chain = with_view(chain, &camera.sample(0.5, &Group(&meshes))?);
        chain = chained(chain, camera.state_hash());
    }
    println!("{chain:016x}");
    Ok(())
}
