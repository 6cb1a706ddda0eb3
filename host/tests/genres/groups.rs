//! The `coop` preset.

use crate::*;

const PRESET: &str = include_str!("../../../core/presets/coop.toml");

fn tick(camera: &mut Camera, players: &[(&str, DVec3)]) -> View {
    let targets = Vec::from_iter(players.iter().map(|(name, place)| Target::new(*name, *place)));
    camera.update(DT, &Input::group(&targets), &OpenSpace).unwrap()
}

fn off_centre(view: &View, place: DVec3) -> f64 {
    project(view, place).abs().max_element()
}

#[test]
fn every_player_stays_in_frame_at_any_distance_and_speed() {
    for (seed, lens) in (0..12).zip(["", "orthographic = 10"].into_iter().cycle()) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut camera = Camera::new(Rig::from_toml(&PRESET.replace("guard =", &format!("{lens}\nguard ="))).unwrap());
        let reach = [12.0, 60.0, 2000.0][seed as usize % 3];
        let swings =
            ["a", "b", "c", "d"].map(|name| (name, [(); 3].map(|()| between(rng, -1.0, 1.0)), between(rng, 0.2, 1.0)));
        let mut widest: f64 = 0.0;
        for t in (0..2400).map(|tick| f64::from(tick) * DT) {
            let players = swings.map(|(name, way, rate)| {
                (name, DVec3::from(way) * reach * (rate * t * (120.0 / reach).min(4.0)).sin())
            });
            let view = tick(&mut camera, &players);
            widest = widest.max(most(players.map(|(_, place)| off_centre(&view, place))));
            assert_eq!((view.cuts(), view.warnings()), (0, Warnings::NONE));
        }
        assert!((0.5..0.981).contains(&widest), "seed {seed}: {widest}");
    }
}

#[test]
fn a_group_at_rest_covers_its_share_of_the_frame_wherever_the_hero_is() {
    let players = [Target::new("a", [-20.0, 0.0, 0.0]).radius(0.0), Target::new("b", [20.0, 0.0, 0.0]).radius(0.0)];
    let view = last(play(&mut Camera::new(Rig::coop()), 1.0, |t| Input::new([500.0, 90.0 * t, 0.0]).targets(&players)));
    assert!(project(&view, DVec3::X * 20.0).distance(dvec2(0.7, 0.0)) < 0.001);
}

#[test]
fn joining_dying_and_respawning_are_smooth_and_lose_nobody_else() {
    let (a, near, far) = (("a", DVec3::ZERO), ("b", DVec3::X * 25.0), ("b", dvec3(-20.0, 0.0, -15.0)));
    let spells: [&[(&str, DVec3)]; 7] = [&[a], &[a, near], &[a, far], &[a], &[], &[far], &[near]];
    let (mut camera, mut views) = (Camera::new(Rig::coop()), Vec::new());
    for players in spells {
        let spell = Vec::from_iter((0..240).map(|_| tick(&mut camera, players)));
        assert!(!players.contains(&a) || most(spell.iter().map(|view| off_centre(view, a.1))) < 0.98);
        assert!(players.iter().all(|(_, place)| off_centre(&spell[120], *place) < 1.0));
        views.extend(spell);
    }
    assert!(views.iter().all(|view| view.cuts() == 0));
    // The last respawn is 47 m away, which takes most of this.
    assert!(hardest_push(&views) < 120.0, "{}", hardest_push(&views));
}
