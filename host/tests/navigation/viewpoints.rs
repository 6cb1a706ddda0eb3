//! The histogram, the best viewpoint, and the guard's cut.

use crate::*;

/// Close behind the hero, and on their right.
fn corner() -> Set {
    Set::floor().block([-9.0, 0.0, 0.8], [9.0, 6.0, 1.0]).block([0.8, 0.0, -9.0], [1.0, 6.0, 1.0])
}

#[test]
fn the_histogram_and_the_viewpoint_turn_once_out_of_a_corner_and_rest() {
    let [off, histogram, viewpoint] = ["", "'histogram',", "'viewpoint',"].map(|aid| {
        let shoot = walk(&corner(), held(&format!("{aid} 'anticipate'"), ""), 8.0, |_| DVec3::ZERO);
        let length = boom(shoot.views.last().unwrap());
        assert_eq!(reversals(shoot.views.iter().map(yaw), 0.5), 0, "{aid}");
        assert_eq!(yaw(&shoot.views[400]), yaw(shoot.views.last().unwrap()), "{aid}");
        assert_clear_and_smooth(shoot);
        length
    });
    println!("boom in a corner: {off:.2} off, {histogram:.2} histogram, {viewpoint:.2} viewpoint");
    assert!(off < 1.0 && histogram > 3.5 && viewpoint > 3.5);
}

#[test]
fn neither_turns_against_the_player_or_with_automatic_turns_off() {
    for aid in ["'histogram'", "'viewpoint'"] {
        let mut steered = Shoot::new(&corner(), held(&format!("{aid}, 'anticipate'"), ""));
        assert_near(yaw(&steered.play(2.0, |_| Input::new(DVec3::ZERO).mouse([0.01, 0.0]))), -1.2, 0.5);
        let mut switched_off = Shoot::new(&corner(), held(&format!("{aid}, 'anticipate'"), ""));
        switched_off.camera.command(dollygrip::core::input::Options::new().auto_turn(false)).unwrap();
        assert_near(yaw(&switched_off.play(2.0, |_| Input::new(DVec3::ZERO))), 0.0, 0.5);
    }
}

#[test]
fn the_histogram_gathers_over_ticks_so_that_a_passing_pillar_does_not_turn_it() {
    let set = Set::floor().block([4.0, 0.0, 0.5], [5.2, 6.0, 1.0]);
    let [at_once, gathered] = [1.0, 0.15].map(|trust| {
        let rig = held(&format!("{{ kind = 'histogram', trust = {trust} }}"), "guard = false");
        most(&walk(&set, rig, 3.0, |t| DVec3::X * run_up(t, 4.0)), |view| yaw(view).abs())
    });
    println!("turn for a pillar: {at_once:.1} at once, {gathered:.1} gathered");
    assert!(at_once > 10.0 && gathered == 0.0);
}

#[test]
fn the_viewpoint_counts_what_hides_the_body_though_the_boom_is_free() {
    let counter = Set::floor().block([-1.0, 0.0, 0.4], [1.0, 1.2, 0.7]);
    let turned = |set: &Set| {
        yaw(walk(set, held("{ kind = 'viewpoint', poor = 0.9, rise = 0 }", ""), 4.0, |_| DVec3::ZERO)
            .views
            .last()
            .unwrap())
    };
    assert!(turned(&counter).abs() > 45.0 && turned(&Set::floor()) == 0.0);
}

/// A door drops 0.7 m behind a hero who stands still.
fn shut_out(guard: &str, mouse: f64) -> Shoot {
    let set = Set::floor().mover([-9.0, 7.0, 0.7], [9.0, 14.0, 0.8]);
    let mut shoot = Shoot::new(&set, held("", guard));
    while shoot.t < 3.0 {
        shoot.place(1, DVec3::NEG_Y * (shoot.t * 14.0).min(7.0));
        shoot.tick(&Input::new(DVec3::ZERO).mouse([mouse, 0.0]));
    }
    shoot
}

#[test]
fn the_guard_cuts_to_a_viewpoint_with_room_and_stays_there() {
    let [plain, shoot] = ["[guard]\nbest_viewpoint = false", ""].map(|guard| shut_out(guard, 0.0));
    let [off, on] = [&plain, &shoot]
        .map(|shoot| shoot.views.iter().find(|view| view.cuts() > shoot.views[0].cuts()).unwrap().clone());
    println!("boom after a cut: {:.2} off, {:.2} on", boom(&off), boom(&on));
    assert!(boom(&off) < 0.7 && boom(&on) > 3.9);
    assert!(last_eye(&shoot).distance(eye(&on)) < 0.001);
    assert_eq!(shoot.views.last().unwrap().cuts(), on.cuts());
    assert!(shoot.queries.iter().all(|(sweeps, rays)| sweeps + rays <= 32));
    assert_clear(&shoot.figures());
}

#[test]
fn a_player_who_is_steering_keeps_their_heading_when_a_door_shuts_them_out() {
    let shoot = shut_out("", 0.01);
    assert!(shoot.views.iter().all(|view| yaw(view).abs() < 2.0));
    assert!(last_eye(&shoot).z < 0.7);
}

#[test]
fn the_viewpoint_rises_out_of_a_pit_and_comes_down_again_in_the_open() {
    // Walls of 1.9 m all round, the one ahead of which sinks into the floor.
    let pit = Set::floor()
        .mover([-1.4, 0.0, -1.4], [1.4, 1.9, -1.2])
        .block([-1.4, 0.0, 1.2], [1.4, 1.9, 1.4])
        .block([-1.4, 0.0, -1.2], [-1.2, 1.9, 1.2])
        .block([1.2, 0.0, -1.2], [1.4, 1.9, 1.2]);
    let [level, risen] = [0, 25].map(|rise| {
        let rig = held(&format!("{{ kind = 'viewpoint', rise = {rise} }}, 'anticipate'"), "");
        let mut shoot = walk(&pit, rig, 5.0, |_| DVec3::ZERO);
        let length = boom(shoot.views.last().unwrap());
        assert_eq!(reversals(shoot.views.iter().map(pitch), 1.0), 0);
        shoot.place(1, DVec3::NEG_Y * 3.0);
        assert_near(pitch(&shoot.play(6.0, |t| Input::new(north(DVec3::ZERO, 3.0)(t - 5.0)))), -15.0, 0.1);
        assert_clear(&shoot.figures());
        length
    });
    println!("boom in a pit: {level:.2} turning only, {risen:.2} with heights");
    assert!(level < 1.7 && risen > 3.9);
}

#[test]
fn the_viewpoint_goes_the_long_way_when_a_post_stands_in_the_short_one() {
    // The wall behind the hero ends sooner on the right, where the post is.
    let wall = Set::floor().block([-9.0, 0.0, 1.6], [2.0, 6.0, 1.8]);
    let [open, barred] = [wall.clone(), wall.block([0.55, 0.0, 0.5], [0.65, 6.0, 1.6])].map(|set| {
        let shoot = walk(&set, held("'viewpoint', 'anticipate'", ""), 6.0, |_| DVec3::ZERO);
        let last = shoot.views.last().unwrap().clone();
        assert!(boom(&last) > 3.5);
        assert_clear_and_smooth(shoot);
        eye(&last).x
    });
    assert!(open > 2.0 && barred < -2.0, "{open} {barred}");
}
