use crate::*;

/// The boom that the arc alone settles on.
fn settled(set: &Set, lines: &str) -> f64 {
    boom(&Shoot::new(set, wide(&format!("guard = false\n{lines}"))).play(3.0, |_| stand()))
}

/// A post 2 m from the hero, so many degrees round from the boom.
fn post(degrees: f64) -> Set {
    let (x, z) = (2.0 * degrees.to_radians().sin(), 2.0 * degrees.to_radians().cos());
    Set::floor().block([x - 0.05, 0.0, z - 0.05], [x + 0.05, 5.0, z + 0.05])
}

#[test]
fn central_rays_cap_the_boom_and_outer_ones_count_for_less_and_less() {
    let booms = [0.0, 5.0, 15.0, 27.5, 42.5, 70.0].map(|degrees| settled(&post(degrees), "constraints = 'arc'"));
    println!("arc: {booms:.2?}");
    let cap = 1.95 / 15f64.to_radians().cos() - 0.3;
    assert_near(booms[0], cap, 0.02);
    assert_near(booms[1], cap, 0.02);
    assert!(booms[1..].is_sorted_by(|inner, outer| inner + 0.03 < *outer), "{booms:?}");
    assert!(booms[4] > 3.9);
    assert_near(booms[5], 4.0, 0.001);
    assert_near(settled(&post(0.0), ""), 4.0, 0.001);
}

#[test]
fn the_boom_is_shorter_by_the_time_that_it_swings_to_a_wall() {
    let set = Set::floor().block([-2.2, 0.0, -20.0], [-2.0, 6.0, 20.0]);
    let [off, on] = ["", "constraints = 'arc'"].map(|lines| {
        let mut shoot = Shoot::new(&set, wide(lines));
        shoot.play(5.0, |t| stand().stick([if t > 1.0 { 0.3 } else { 0.0 }, 0.0]));
        shoot
    });
    let gap = |view: &View| eye(view).x + 2.0;
    let touch = off.views.iter().position(|view| gap(view) < 0.2).unwrap();
    println!("arc: gap {:.2} -> {:.2}", gap(&off.views[touch]), gap(&on.views[touch]));
    assert!(gap(&on.views[touch]) > 0.4);
    let figures = on.figures();
    assert_clear(&figures);
    assert_smooth(&figures);
}
