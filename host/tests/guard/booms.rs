//! Booms of 2 to 12 m, with nothing else retuned.

use crate::follow_at;
use crate::studio::*;

const LENGTHS: [f64; 4] = [2.0, 5.0, 8.0, 12.0];

#[test]
fn a_boom_of_any_length_reels_in_smoothly_for_a_low_doorway() {
    let set = Set::floor()
        .block([-30.0, 0.0, -12.5], [-0.8, 9.0, -12.0])
        .block([0.8, 0.0, -12.5], [30.0, 9.0, -12.0])
        .block([-0.8, 2.0, -12.5], [0.8, 9.0, -12.0]);
    for (length, speed) in LENGTHS.into_iter().flat_map(|length| [3.0, 6.0].map(|speed| (length, speed))) {
        let mut shoot = Shoot::new(&set, follow_at(length));
        let view = shoot.play(60.0 / speed, |t| Input::new(DVec3::NEG_Z * run_up(t, speed)));
        assert!(boom(&view) > length - 0.1, "{length} m at {speed} m/s");
        let figures = shoot.figures();
        assert_clear(&figures);
        assert_smooth(&figures);
    }
}

#[test]
fn a_boom_of_any_length_swings_smoothly_into_a_wall() {
    for length in LENGTHS {
        let mut shoot = Shoot::new(&Set::floor().block([-40.0, 0.0, -1.2], [40.0, 9.0, -0.8]), follow_at(length));
        shoot.play(6.0, |_| Input::new(DVec3::ZERO).stick([0.5, 0.0]));
        assert!(shoot.views.iter().any(|view| boom(view) < 1.2));
        let figures = shoot.figures();
        assert_clear(&figures);
        assert_smooth(&figures);
    }
}

#[test]
fn a_stick_that_is_thrown_from_side_to_side_jolts_no_boom() {
    for length in LENGTHS {
        let mut shoot = Shoot::new(&Set::floor(), follow_at(length));
        shoot.play(6.0, |t| Input::new(DVec3::ZERO).stick([if t % 2.0 < 1.0 { 0.7 } else { -0.7 }, 0.0]));
        assert_smooth(&shoot.figures());
    }
}
