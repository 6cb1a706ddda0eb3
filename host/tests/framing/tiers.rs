//! Prioritised framing.

use crate::screen::*;
use crate::studio::*;

fn arena() -> Rig {
    Rig::from_toml(include_str!("../../../core/presets/arena.toml")).unwrap()
}

/// Whether some slide of the eye puts every sphere inside the zone with `spare` metres round it.
fn can_fit(view: &View, spheres: &[(DVec3, f64)], [low, high]: [DVec2; 2], spare: f64) -> bool {
    (0..2).all(|axis| {
        let [low, high] = [low, high].map(|side| (side * slopes(view))[axis]);
        let bound = |slope: f64, side: f64| {
            spheres.iter().map(move |(centre, radius)| {
                let centre = seen(view, *centre);
                centre[axis] - slope * centre.z + side * (radius + spare) * slope.hypot(1.0)
            })
        };
        bound(high, 1.0).fold(f64::MIN, f64::max) <= bound(low, -1.0).fold(f64::MAX, f64::min)
    })
}

#[test]
fn the_top_tier_is_in_the_safe_zone_whenever_it_can_fit_and_otherwise_a_flag_says_so() {
    let (mut dice, stage, mut outcomes) = (Dice(4), Set::void().stage(), [0; 2]);
    for case in 0..400 {
        let low = dvec2(dice.between(-0.95, -0.1), dice.between(-0.95, -0.1));
        let high = dvec2(dice.between(0.1, 0.95), dice.between(0.1, 0.95));
        let zone = format!("x = [{}, {}], y = [{}, {}], nearest = 0.1", low.x, high.x, low.y, high.y);
        let (fov, aspect, hero_tier) =
            (dice.between(30.0, 100.0), dice.between(0.5, 3.6), dice.between(0.0, 6.0) as u8);
        let stages = match case % 2 {
            0 => format!("behaviour = {{ kind = 'dynamic', safe_zone = {{ {zone} }} }}"),
            _ => format!(
                "behaviour = {{ kind = 'follow', distance = 9 }}\nconstraints = {{ kind = 'safe_zone', {zone} }}"
            ),
        };
        let table = format!("[targets]\nease_time = 0\nfade = [99, 99]\nhero_tier = {hero_tier}");
        let mut camera = Camera::new(rig(&format!("[[camera]]\nname = 'main'\nfov = {fov}\n{stages}\n{table}")));
        let (count, spread) = (dice.between(0.0, 21.0) as u32, dvec3(1.0, 0.3, 1.0) * dice.between(1.0, 9.0));
        let mut sphere = || {
            (
                dice.within(spread) + DVec3::Y,
                dice.within(DVec3::splat(5.0)),
                dice.between(0.0, 1.2),
                dice.between(0.0, 5.0) as u8,
            )
        };
        let cast: Vec<_> = (0..count).map(|_| sphere()).collect();
        let top = cast.iter().map(|(.., tier)| *tier).fold(hero_tier, u8::max);
        let run = dice.within(dvec3(6.0, 0.0, 6.0));
        for t in (0..20).map(|tick| f64::from(tick) / 30.0) {
            let cast = cast.iter().map(|(start, velocity, radius, tier)| (*start + *velocity * t, *radius, *tier));
            let target =
                |(index, (place, radius, tier))| Target::new(Name(index as u32), place).radius(radius).tier(tier);
            let targets: Vec<_> = cast.clone().enumerate().map(target).collect();
            let input = Input::new(run * t).aspect(aspect).targets(&targets);
            let view = stage.with(|world| camera.update(1.0 / 30.0, &input, world)).unwrap();

            let spheres = cast.chain([(pivot(&view), 0.5, hero_tier)]).filter(|(.., tier)| *tier == top);
            let spheres: Vec<_> = spheres.map(|(centre, radius, _)| (centre, radius)).collect();
            let flagged = view.warnings().has(Warnings::CANNOT_FRAME);
            outcomes[usize::from(flagged)] += 1;
            if flagged {
                let middle = spheres.iter().map(|(centre, _)| *centre).sum::<DVec3>() / spheres.len() as f64;
                let lead = if top > hero_tier { middle } else { pivot(&view) };
                let nearest = (seen(&view, lead).z * 0.1).max(0.1) + 0.005;
                let ahead = spheres.iter().all(|(centre, _)| seen(&view, *centre).z > nearest);
                assert!(!(ahead && can_fit(&view, &spheres, [low, high], 0.005)), "case {case} at {t} s could fit");
                continue;
            }
            for (centre, radius) in spheres {
                let [from, to] = outline(&view, centre, radius);
                assert!(from.cmpge(low).all() && to.cmple(high).all(), "case {case} at {t} s: {from} to {to}");
            }
        }
    }
    assert!(outcomes[0] > 3000 && outcomes[1] > 500, "{outcomes:?}");
}

#[test]
fn each_tier_gets_the_smallest_shift_and_higher_ones_win() {
    let (left, right) = (dvec3(-5.0, 1.5, 0.0), dvec3(6.0, 1.5, 0.0));
    let view_of = |constraints: &str, targets: &[Target]| {
        let lines = format!("behaviour = {{ kind = 'follow', distance = 8 }}\nconstraints = [{constraints}]");
        shoot(&lines).tick(&Input::new(DVec3::ZERO).targets(targets))
    };
    let pair = |low, high| [Target::new("left", left).tier(low), Target::new("right", right).tier(high)];
    assert!(reach(&view_of("", &pair(0, 1)), right, 0.5).x > 0.75);
    assert_near(reach(&view_of("'safe_zone'", &pair(0, 1)), right, 0.5).x, 0.6, 0.001);
    assert_near(reach(&view_of("'safe_zone'", &pair(1, 0)), left, 0.5).x, 0.6, 0.001);
    assert_eq!(eye(&view_of("{ kind = 'safe_zone', targets = false }", &pair(0, 1))), eye(&view_of("", &[])));

    let far = dvec3(11.0, 1.5, 0.0);
    let view = view_of("'safe_zone'", &[Target::new("far", far)]);
    assert_near(outline(&view, pivot(&view), 0.5)[0].x, -0.6, 0.001);
    assert!(!view.warnings().has(Warnings::CANNOT_FRAME));
    assert_near(reach(&view_of("'safe_zone'", &[Target::new("far", far).tier(200)]), far, 0.5).x, 0.6, 0.001);
}

#[test]
fn an_enemy_who_spawns_walks_behind_the_camera_and_dies_is_smooth_and_never_costs_the_hero_the_zone() {
    let enemy = |t: f64| {
        dvec3(8.0, 1.0, 0.0) + dvec3(-6.0, 0.0, 11.0) * eased(t, 3.0, 7.0) - DVec3::X * 6.0 * eased(t, 6.0, 9.0)
    };
    let cast =
        |t| (DVec3::ZERO, (1.0..10.0).contains(&t).then(|| Target::new("grunt", enemy(t))).into_iter().collect());
    let shoots = [
        (Shoot::new(&Set::void(), arena()), dvec2(0.8, 0.7)),
        (shoot("behaviour = 'dynamic'"), DVec2::splat(0.6)),
        (shoot("behaviour = { kind = 'follow', distance = 7 }\nconstraints = 'safe_zone'"), DVec2::splat(0.6)),
    ];
    for (index, (mut shoot, zone)) in shoots.into_iter().enumerate() {
        let before = play(&mut shoot, 0.5, cast);
        let spawned = play(&mut shoot, 2.5, cast);
        assert!(
            reach(&before, enemy(0.0), 0.5).x > 0.95 && reach(&spawned, enemy(0.0), 0.5).x < zone.x + 0.1,
            "{index}"
        );
        let behind = play(&mut shoot, 6.0, cast);
        assert!(index == 0 || seen(&behind, enemy(9.0)).z < 0.0, "{index}");
        play(&mut shoot, 7.0, cast);
        assert!(most_in(&shoot, |view| (reach(view, pivot(view), 0.5) - zone).max_element()) <= 0.0, "{index}");
        assert!(is_still(&shoot, 30) && !shoot.warned(Warnings::CANNOT_FRAME), "{index}");
        assert_smooth(&shoot.figures());
    }
}

#[test]
fn the_arena_camera_backs_away_for_sixteen_and_closes_in_on_the_last() {
    let place = |index: u32| {
        DQuat::from_rotation_y(f64::from(index) * 0.4) * DVec3::X * (2.0 + f64::from(index) * 0.25) + DVec3::Y
    };
    let fight =
        |count| move |_| (DVec3::ZERO, (0..count).map(|index| Target::new(Name(index), place(index))).collect());
    let mut shoot = Shoot::new(&Set::floor(), arena());
    play(&mut shoot, 0.5, fight(0));
    let crowd = play(&mut shoot, 5.0, fight(16));
    assert!((0..16).all(|index| reach(&crowd, place(index), 0.5).cmple(dvec2(0.8, 0.7)).all()));
    let duel = play(&mut shoot, 5.0, fight(1));
    assert!(boom(&duel) < 7.5 && boom(&crowd) > 10.0, "{} and {}", boom(&duel), boom(&crowd));
    assert_smooth(&shoot.figures());
}
