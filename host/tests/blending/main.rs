//! Selecting cameras, and blending between them.

mod blends;
mod cameras;
mod collapses;
mod debugging;
mod edits;
mod selection;
mod sight;
#[path = "../studio/mod.rs"]
mod studio;
mod ways;

use studio::*;

fn standing(_: f64) -> Input<'static> {
    Input::new(DVec3::ZERO)
}

/// A camera on the hero at this yaw, which the player's view does not carry over to.
fn orbiting(name: &str, yaw: f64, more: &str) -> String {
    format!(
        "[[camera]]\nname = '{name}'\ninherit = false\nlook = {{ yaw = {yaw} }}\nbehaviour = {{ kind = 'follow', drift = 0 }}\n{more}\n"
    )
}

/// A zone over the stretch of the X axis from `from` to `to`.
fn stretch(name: &str, from: f64, to: f64, more: &str) -> String {
    let shape = format!("{{ kind = 'box', centre = [{}, 0, 0], size = [{}, 9, 90] }}", (from + to) / 2.0, to - from);
    format!("[[zone]]\nname = '{name}'\nshape = {shape}\n{more}\n")
}

fn share_of(shoot: &Shoot, camera: &str) -> f64 {
    shoot
        .camera
        .director()
        .shares()
        .filter(|(name, _)| *name == Name::of(camera))
        .map(|(_, weight)| share(weight))
        .sum()
}

#[test]
fn the_zoned_scene_is_clear_and_smooth_through_its_blends() {
    let figures = score_scene("gallery");
    assert_clear(&figures);
    assert_smooth(&figures);
    assert!(figures.hidden_pct < 0.25 && figures.off_screen_pct < 0.15, "{figures:?}");
}
