//! Flights past obstacles, with no rooms.

use crate::switch::*;
use crate::*;

const FAR: [f64; 3] = [0.0, -25.0, 0.0];

/// A block across the way at z = -10, of this width and height.
fn across(width: f64, height: f64, depth: f64) -> Set {
    Set::floor().block([-width / 2.0, 0.0, -10.0 - depth / 2.0], [width / 2.0, height, -10.0 + depth / 2.0])
}

/// Where the eye passes z = -10, on a flight that must be clean.
#[track_caller]
fn passing(shoot: Shoot) -> DVec3 {
    let at = eye(shoot.views.iter().find(|view| eye(view).z < -10.0).unwrap());
    assert_eq!(cuts(&shoot), 0);
    assert_behind(&shoot, FAR);
    assert_clean(shoot);
    at
}

#[test]
fn it_goes_round_a_post_at_any_tick_rate() {
    for (width, hz) in [0.1, 0.3, 1.0, 3.0, 6.0].into_iter().flat_map(|it| [20.0, 60.0, 240.0].map(|hz| (it, hz))) {
        let mut shoot = ready(&across(width, 20.0, width), Rig::squad(), hz);
        shoot.play(7.0, |_| soldier("bravo", FAR));
        assert_eq!(cuts(&shoot), 0, "{width} m at {hz} Hz");
        assert_clear(&shoot.figures());
    }
}

#[test]
fn the_way_round_a_post_is_smooth_and_not_much_wider_than_it() {
    for width in [0.1, 1.0, 6.0] {
        let at = passing(fly(&across(width, 20.0, width), flying("", ""), FAR));
        assert!((width / 2.0..width + 2.5).contains(&at.x.abs()), "{width} m: {at}");
    }
}

#[test]
fn it_goes_over_a_low_wall_and_under_a_beam() {
    for height in [2.5, 3.5, 5.0] {
        let at = passing(fly(&across(200.0, height, 0.4), flying("", ""), FAR));
        assert!((height..height + 2.0).contains(&at.y), "{height} m: {at}");
    }
    let beam = Set::floor().block([-100.0, 2.3, -10.2], [100.0, 20.0, -9.8]);
    assert!(passing(fly(&beam, flying("", ""), FAR)).y < 2.3);
}

#[test]
fn it_finds_its_way_through_a_wood() {
    let (mut all_cuts, mut blocked) = (0, 0);
    for seed in 0..4 {
        let (mut roll, mut set) = (dice(seed), Set::floor());
        // One trunk in each square of 4 m, clear of the corners where soldiers stand.
        for (i, j) in (-5..5).flat_map(|i| (-5..5).map(move |j| (i, j))) {
            let [x, z] = [i, j].map(|cell| f64::from(cell) * 4.0 + 0.8 + roll() * 1.8);
            set = set.block([x, 0.0, z], [x + 0.6, 20.0, z + 0.6]);
        }
        let mut shoot = ready(&set, Rig::squad(), 60.0);
        for flight in 0..10 {
            let [x, z] = [(); 2].map(|()| (roll() * 9.0).floor() * 4.0 - 16.0);
            let (input, from) = (soldier(&format!("s{flight}"), [x, z, 0.0]), eye(shoot.views.last().unwrap()));
            let to = eye(&shoot.play(7.0, |_| input));
            blocked +=
                u32::from(dollygrip_host_lib::scoring::Tree::new(&set.level().still_triangles()).blocks(from, to));
        }
        all_cuts += cuts(&shoot);
        assert!(shoot.queries.iter().all(|(sweeps, rays)| sweeps + rays <= 32));
        assert_clear(&shoot.figures());
    }
    println!("wood: {blocked} of 40 straight ways are blocked, {all_cuts} cuts");
    assert!(blocked >= 15 && all_cuts == 0, "{blocked}, {all_cuts}");
}

#[test]
fn with_no_budget_for_detours_it_cuts_at_the_wall_and_not_at_the_end() {
    let shoot = fly(&across(3.0, 20.0, 0.4), flying("", "[budget]\nper_tick = 5"), FAR);
    let (before, after, when) = first_cut(&shoot);
    assert!(when < 4.0 && eye(before).distance(eye(after)) < 3.0, "{when}");
    assert_behind(&shoot, FAR);
}

#[test]
fn a_detour_survives_a_snapshot() {
    let (mut shoot, input) = (ready(&across(3.0, 20.0, 3.0), Rig::squad(), 60.0), soldier("bravo", FAR));
    for _ in 0..120 {
        let mut copy = Camera::new(Rig::squad());
        copy.restore(&shoot.camera.snapshot()).unwrap();
        assert_eq!(shoot.stage.with(|world| copy.update(1.0 / 60.0, &input, world)).unwrap(), shoot.tick(&input));
    }
}
