use crate::*;

fn ids(view: &View) -> Vec<u32> {
    let mut ids = Vec::from_iter(view.occluders().map(|(id, _)| id));
    ids.sort_unstable();
    ids
}

fn comrade(set: Set, x: f64, z: f64) -> Set {
    set.character([x - 0.3, 0.0, z - 0.2], [x + 0.3, 1.9, z + 0.2])
}

/// The hero sidesteps, so that something at x = 3 crosses the boom.
fn sidestep(set: &Set, rest: &str) -> Shoot {
    let lines = "behaviour = { drift = 0 }\nconstraints = ['whiskers', 'arc', 'anticipate', 'autolook']";
    let mut shoot = Shoot::new(set, wide(&format!("{lines}\n{rest}")));
    shoot.play(7.0, |t| Input::new(DVec3::X * run_up(t, 1.0)));
    shoot
}

fn same_path(a: &Shoot, b: &Shoot) -> bool {
    a.views.iter().zip(&b.views).all(|(a, b)| (eye(a), yaw(a)) == (eye(b), yaw(b)))
}

#[test]
fn characters_and_thin_things_fade_and_do_not_move_the_camera() {
    let (min, max) = ([2.8, 0.0, 1.8], [3.2, 3.0, 2.2]);
    let open = sidestep(&Set::floor(), "");
    for set in [Set::floor().character(min, max), Set::floor().thin(min, max)] {
        let shoot = sidestep(&set, "");
        assert!(same_path(&shoot, &open));
        let fades = Vec::from_iter(shoot.views.iter().map(|view| view.occluders().map(|it| it.1).sum::<f32>()));
        assert_eq!(ids(&shoot.views[180]), [1]);
        assert_eq!((fades[120], fades[190], fades[300]), (0.0, 0.75, 0.0));
        let travel: f32 = fades.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum();
        assert_near(travel.into(), 1.5, 0.001);
        assert!(fades.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.1), "it eases");
        assert!(sidestep(&set, "[fade]\non = false").views.iter().all(|view| ids(view).is_empty()));
    }
    let wall = sidestep(&Set::floor().block(min, max), "");
    assert!(!same_path(&wall, &open) && wall.views.iter().all(|view| ids(view).is_empty()));
}

#[test]
fn the_eye_steps_round_a_pole_unless_the_rig_lets_it_through() {
    let set = Set::floor().thin([2.9, 0.0, 3.8], [3.1, 5.0, 4.0]);
    let (open, round) = (sidestep(&Set::floor(), ""), sidestep(&set, ""));
    assert!(same_path(&sidestep(&set, "[guard]\nsolid_layers = 'solid'"), &open));
    assert!(!same_path(&round, &open));
    assert_clear(&round.figures());
}

#[test]
fn all_that_block_the_view_are_listed_but_not_the_hero_or_a_bystander() {
    let set = [(0.0, 0.0), (0.0, 0.9), (0.0, 1.5), (1.5, 1.0), (0.0, -2.0)];
    let set = set.into_iter().fold(Set::floor(), |set, (x, z)| comrade(set, x, z));
    let set = set.thin([-0.1, 0.0, 2.9], [0.1, 4.0, 3.0]);
    assert_eq!(ids(&Shoot::new(&set, wide("")).play(1.0, |_| stand())), [2, 3, 6]);
}

#[test]
fn in_the_tour_hints_cost_the_default_rig_under_half_a_query_a_tick() {
    let scene = dollygrip_host::scenes::named("tour").unwrap();
    let preset = include_str!("../../../core/presets/third_person.toml");
    let [off, on] = [false, true].map(|on| {
        let rig = Rig::from_toml(&format!("{preset}\n[fade]\non = {on}")).unwrap();
        let tally = dollygrip_host_lib::simulation::run(&scene.level, scene.walk(), &rig, &Default::default(), &mut ())
            .unwrap();
        tally.rays_per_tick + tally.sweeps_per_tick
    });
    println!("fades: {off:.3} -> {on:.3} queries a tick");
    assert!(on > off && on - off <= 0.5, "{off} -> {on}");
}
