//! The built-in scene.

use dollygrip_host::scenes;
use dollygrip_host_lib::simulation::{self, Chain, Settings};

use crate::screen::*;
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

#[test]
fn each_of_its_cameras_does_its_job() {
    let (scene, mut views) = (scenes::named("spiral").unwrap(), Vec::new());
    let rig = scene.baked_rig().unwrap();
    let (settings, mut chain) = (Settings::default(), Chain::default());
    simulation::run_by(&scene.level, scene.walk(), &rig, &settings, &mut chain, |camera, input, world| {
        camera.update_fixed(input, world, &()).inspect(|view| views.push(view.clone()))
    })
    .unwrap();
    let shown_by = |name| views.iter().filter(|view| view.camera() == Name::of(name)).collect::<Vec<_>>();
    let [yard, well, terrace] = ["yard", "well", "terrace"].map(shown_by);
    assert!(eye(yard[0]).distance(eye(yard[yard.len() - 1])) > 10.0);

    assert!(eye(well[well.len() - 1]).y - eye(well[0]).y > 7.0);
    for view in well {
        assert_near(eye(view).with_y(0.0).length(), 1.2, 0.02);
        assert!(pitch(view) < -45.0 && reach(view, pivot(view), 0.5).cmple(dvec2(0.4, 0.6)).all(), "{}", pitch(view));
    }

    // Its own boom is 3 m, centred, and the stick has pitched it up.
    let last = terrace[terrace.len() - 1];
    assert_near(pitch(last), -20.0, 0.1);
    assert_near(seen(last, pivot(last)).z, 5.0, 0.01);
    assert!(terrace[150..].iter().any(|view| project(view, pivot(view)).length() > 0.2));
}
