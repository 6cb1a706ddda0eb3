use dollygrip_host::scenes;
use dollygrip_host_lib::scoring::Trouble;
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::{self, Cues, Watcher};

use crate::*;

#[test]
fn the_preset_is_80_degrees_wide_on_any_screen() {
    for aspect in [4.0 / 3.0, 16.0 / 9.0, 21.0 / 9.0] {
        let view = Shoot::new(&Set::floor(), Rig::squad()).tick(&stand().aspect(aspect));
        assert_near(view.fov_x_degrees().into(), 80.0, 0.01);
    }
}

#[test]
fn the_preset_is_clear_through_the_tour() {
    let scene = scenes::named("tour").unwrap();
    let (figures, _) = simulation::score(&scene.level, scene.walk(), &Rig::squad(), &Default::default()).unwrap();
    assert_clear(&figures);
    assert_smooth(&figures);
}

/// To the nearest second.
struct CutTimes(Vec<f64>);

impl Watcher for CutTimes {
    fn tick(&mut self, t: f64, _: &Cues, view: &dollygrip::View, _: &mut dollygrip::Camera) -> anyhow::Result<()> {
        self.0.resize(view.cuts() as usize, t.round());
        Ok(())
    }
}

#[test]
fn the_street_is_clear_and_smooth_and_cuts_only_where_it_is_meant_to() {
    let figures = score_scene("squad");
    assert_clear(&figures);
    assert_eq!((figures.pops_per_min, figures.whips_per_min), (0.0, 0.0), "{:?}", figures.incidents);
    assert!(figures.incidents.iter().all(|incident| incident.kind != Trouble::Cut), "no cut is forced");
    let (scene, mut cuts) = (scenes::named("squad").unwrap(), CutTimes(Vec::new()));
    simulation::run(&scene.level, scene.walk(), &scene.baked_rig().unwrap(), &Default::default(), &mut cuts).unwrap();
    // For the stick, over the whole street, and to the post.
    assert_eq!(cuts.0, [34.0, 38.0, 41.0]);
}

#[test]
fn a_scenes_switch_is_a_jump_to_the_named_target() {
    let scene = |switches: &str| {
        let floor = "about = ''\nparts.floor.shape.box = { min = [-9, -1, -9], max = [9, 0, 9] }";
        let script = "duration = 3\nhero.start = [0, 0, 0]\ntracks.target.bravo.start = [5, 0, 0]";
        Scene::parse("test", &format!("{floor}\n[script]\n{script}\nswitches = {switches}"))
    };
    let rows = Vec::from_iter(scene("[[1, 'bravo'], [2, 'hero']]").unwrap().walk().rows.map(Result::unwrap));
    let found = [60, 61, 121, 122].map(|row| (rows[row].t, rows[row].feet.x, rows[row].command.as_deref()));
    assert_eq!(found, [(1.0, 0.0, None), (1.0, 5.0, Some("hero bravo")), (2.0, 5.0, None), (2.0, 0.0, Some("hero"))]);
    for (switches, cause) in [
        ("[[1, 'brave']]", "no target is named `brave`"),
        ("[[9, 'bravo']]", "comes after the end"),
        ("[[2, 'bravo'], [1, 'hero']]", "in order of time"),
    ] {
        let error = format!("{:#}", scene(switches).unwrap_err());
        assert!(error.contains("script.switches") && error.contains(cause), "{error}");
    }
}
