//! The built-in scene.

use crate::studio::*;

#[test]
fn the_spiral_scene_is_clear_and_smooth_but_for_its_one_cut() {
    let figures = score_scene("spiral");
    let minutes = figures.frames as f64 / FPS / 60.0;
    assert_near(figures.cuts_per_min * minutes, 1.0, 0.01);
    assert_eq!((figures.hidden_pct, figures.off_screen_pct), (0.0, 0.0), "{figures:?}");
    assert_clear(&figures);
    assert_eq!((figures.pops_per_min, figures.whips_per_min), (0.0, 0.0), "{:?}", figures.incidents);
}
