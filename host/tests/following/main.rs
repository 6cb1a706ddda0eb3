//! The follow camera and the guard.

#[path = "../studio/mod.rs"]
mod studio;

use studio::*;

#[test]
fn the_tour_is_clear_and_smooth() {
    let figures = score_scene("tour");
    assert_clear(&figures);
    assert_smooth(&figures);
}
