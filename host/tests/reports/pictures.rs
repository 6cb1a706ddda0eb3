use dollygrip_host_lib::files::trace::Frame;
use dollygrip_host_lib::reports::picture::{Picture, Plan, Sight};
use glam::{DQuat, DVec3};

use crate::bench::{PLANE, level};

/// Level, 1 m up and 4 m from the origin. At that distance a metre is 20 pixels.
const FRAME: Frame = Frame {
    t: 0.0,
    eye: DVec3::new(0.0, 1.0, 4.0),
    rotation: DQuat::IDENTITY,
    fov_y: 90.0,
    aspect: 1.0,
    near: 0.1,
    hero: DVec3::ZERO,
    cuts: 0,
    stick_x: 0.0,
    stick_y: 0.0,
    stature: 1.0,
    up: DVec3::Y,
    orthographic_height: None,
};

fn view(parts: &str, hero: DVec3) -> Picture {
    Sight::of(Frame { hero, ..FRAME }).draw(&level(parts), 300, 160)
}

fn orange(picture: &Picture) -> Vec<(usize, usize)> {
    let pixels = picture.pixels.iter().enumerate().filter(|(_, [red, _, blue])| *red > 150 && *blue < 70);
    pixels.map(|(index, _)| (index % picture.width, index / picture.width)).collect()
}

#[test]
fn the_hero_is_drawn_where_the_lens_puts_them() {
    let picture = view(PLANE, DVec3::X);
    assert_eq!((picture.width, picture.height), (160, 160));
    let pixels = orange(&picture);
    let middle = pixels.iter().map(|pixel| pixel.0 as f64 + 0.5).sum::<f64>() / pixels.len() as f64;
    assert!((middle - 100.0).abs() < 1.0, "{middle}");
    assert!(pixels[0].1.abs_diff(65) <= 1 && pixels[pixels.len() - 1].1.abs_diff(99) <= 1);
}

#[test]
fn a_crouching_hero_is_drawn_lower() {
    let frame = Frame { stature: 0.5, ..FRAME };
    // The head's top is 0.88 m up, which is 0.12 m below the middle row.
    assert!(orange(&Sight::of(frame).draw(&level(PLANE), 300, 160))[0].1.abs_diff(82) <= 1);
}

#[test]
fn a_wall_hides_the_hero_unless_the_near_plane_cuts_it_away() {
    let wall = |z: f64| format!("{PLANE}wall.shape.box = {{ min = [-9, 0, {z}], max = [9, 9, {}] }}", z + 0.01);
    let open = orange(&view(PLANE, DVec3::ZERO));
    let hidden = view(&wall(2.0), DVec3::ZERO);
    assert!(open.len() > 200 && orange(&hidden).is_empty());
    assert_ne!(hidden, view(&wall(2.0), DVec3::Z * 9.0), "stripes show where the hero is");
    assert_eq!(orange(&view(&wall(3.95), DVec3::ZERO)), open);
}

#[test]
fn a_plan_shows_the_walls_under_a_roof() {
    let room =
        format!("{PLANE}room.shape.wall = {{ path = [[-3, -3], [3, -3], [3, 3]], height = 3, thickness = 0.01 }}\n");
    let roofed = format!("{room}roof.shape.box = {{ min = [-4, 3, -4], max = [4, 3.2, 4] }}");
    let [plan, open] = [roofed, room].map(|parts| Plan::draw(&level(&parts), &[DVec3::ZERO], &[], 200));
    assert_eq!(plan.picture, open.picture);
    let dark = |x: f64, z: f64| {
        let pixel = plan.pixel(DVec3::new(x, 0.0, z));
        plan.picture.pixels[pixel.y as usize * 200 + pixel.x as usize][0] < 200
    };
    assert_eq!([dark(3.0, 1.0), dark(1.0, -3.0), dark(-3.0, 1.0), dark(1.0, 3.0)], [true, true, false, false]);
}
