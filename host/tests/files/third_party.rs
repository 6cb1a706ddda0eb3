//! An extra, where a folder of third-party files lies beside the checkout.

use std::path::{Path, PathBuf};

use dollygrip_host_lib::files::level::{Level, LoadOptions};
use serde_json::Value;

fn folder(name: &str) -> Option<PathBuf> {
    Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared").join(name)).filter(|folder| folder.is_dir())
}

#[test]
fn sample_models_have_their_known_triangles_and_bounds() {
    let Some(folder) = folder("gltf-cases") else { return };
    let cases: Value = serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in cases.as_object().unwrap() {
        let counts = Level::load(&folder.join(name), &LoadOptions::default()).unwrap().in_file;
        assert_eq!(expected["triangles"], counts.triangles, "{name}");
        for (key, corner) in counts.bounds.iter().flat_map(|bounds| [("min", bounds.min), ("max", bounds.max)]) {
            let known: [f64; 3] = serde_json::from_value(expected[key].clone()).unwrap();
            assert!(corner.abs_diff_eq(known.into(), 1e-5), "{name}: {key} is {corner}");
        }
    }
}

#[test]
fn real_levels_have_their_known_triangles() {
    let Some(folder) = folder("levels") else { return };
    for (name, triangles) in [
        ("dungeon.obj", 10_133),
        ("nav_test.obj", 1_612),
        ("undulating.obj", 5_202),
        ("zdm2.glb", 58_772),
        ("living_room.glb", 5_088),
        ("town_model.gltf", 30_477),
        ("cliffs.glb", 11_548),
    ] {
        assert_eq!(Level::load(&folder.join(name), &LoadOptions::default()).unwrap().in_file.triangles, triangles);
    }
}
