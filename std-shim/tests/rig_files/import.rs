//! Tables that take values from a level.

use dollygrip::Rig;
use dollygrip::internal::level_of;
use dollygrip::rig_file::{Filling, Import, Value};

use crate::{file, rig};

struct Level;

fn pairs<const N: usize>(pairs: [(&str, Value); N]) -> Vec<(String, Value)> {
    pairs.map(|(key, value)| (key.into(), value)).into()
}

impl Import for Level {
    fn node(&self, name: &str, filling: Filling<'_>) -> Result<Vec<(String, Value)>, String> {
        let fixed = |x: f64| pairs([("kind", "fixed".into()), ("position", [x, 2.0, 0.1].into())]);
        match (name, filling) {
            ("Eye", Filling::Record("Camera")) => {
                Ok(pairs([("fov", 40.0.into()), ("behaviour", Value::Table(fixed(1.0)))]))
            }
            ("Post", Filling::Kinds { given: None, possible }) if possible.contains(&"fixed") => Ok(fixed(9.0)),
            ("Ball", Filling::Kinds { given: Some("sphere"), .. }) => Ok(pairs([("radius", (-3.0).into())])),
            _ => Err("the level has no such node".into()),
        }
    }
}

#[test]
fn a_node_fills_in_what_the_table_leaves_out() {
    let fixed = "fov = 40\nbehaviour = { kind = 'fixed', position = [1, 2, 0.1] }";
    for (own, typed) in [
        ("", fixed),
        ("behaviour = 'fixed'", fixed),
        ("FOV = 50", &fixed.replace("40", "50")),
        ("behaviour.track = false", &fixed.replace(" }", ", track = false }")),
        ("behaviour.node = 'Post'", &fixed.replace("[1,", "[9,")),
        ("behaviour = 'follow'", "fov = 40"),
        ("behaviour.kind = 'follow'", "fov = 40"),
    ] {
        let imported = Rig::from_toml_with(&file(&format!("node = 'Eye'\n{own}")), &Level).unwrap();
        assert_eq!(imported.bytes(), rig(typed).bytes(), "{own}");
    }
}

#[test]
fn what_goes_wrong_is_blamed_on_the_line_of_the_node() {
    let error = |rest| Rig::from_toml_with(&file(rest), &Level).unwrap_err().to_string();
    assert_eq!(error("node = 'Ear'"), "line 4: camera[0].node = \"Ear\": the level has no such node");
    assert_eq!(
        error("[[zone]]\nname = 'z'\nshape.kind = 'Sphere'\nshape.node = 'Ball'"),
        "line 7: zone[0].shape.radius must be from 0 to 10000 m, but is -3"
    );
    let alone = Rig::from_toml(&file("node = 'Eye'")).unwrap_err().to_string();
    assert!(alone.starts_with("line 4: camera[0].node needs a level"), "{alone}");
}

#[test]
fn the_level_is_named_but_not_baked() {
    let text = format!("level = 'castle.glb'\n{}", file(""));
    assert_eq!((level_of(&text), level_of(&file(""))), (Ok(Some("castle.glb".into())), Ok(None)));
    assert_eq!(Rig::from_toml(&text).unwrap().bytes(), rig("").bytes());
}
