//! The follow camera and the guard.

mod allocation;
mod frames;
mod input;
mod program;
mod random;
mod steering;
#[path = "../studio/mod.rs"]
mod studio;
mod timing;
mod walls;

use studio::*;

/// The default rig with nothing that turns it by itself.
const HELD: &str = r#"
[[camera]]
name = "held"
behaviour = { kind = "follow", drift = 0 }
constraints = ["anticipate"]
"#;

fn standing(_: f64) -> Input<'static> {
    Input::new(DVec3::ZERO)
}

fn running(t: f64) -> DVec3 {
    DVec3::NEG_Z * run_up(t, 6.0)
}

#[test]
fn the_tour_is_clear_and_smooth() {
    let figures = score_scene("tour");
    assert_clear(&figures);
    assert_smooth(&figures);
}
