//! One walk through one house, as avian's colliders and as marked meshes.

use super::*;

/// The low and high corners of each block: a room with a pillar, a doorway, a corridor that bends, and a yard.
const HOUSE: [[[f32; 3]; 2]; 14] = [
    [[-20.0, -1.0, -30.0], [20.0, 0.0, 10.0]],
    [[-3.3, 2.8, -12.3], [7.0, 3.1, 3.3]],
    [[-3.3, 0.0, 3.0], [3.3, 2.8, 3.3]],
    [[-3.3, 0.0, -4.0], [-3.0, 2.8, 3.0]],
    [[3.0, 0.0, -4.0], [3.3, 2.8, 3.0]],
    [[1.2, 0.0, -1.5], [1.8, 2.8, -0.9]],
    [[-3.3, 0.0, -4.3], [-0.6, 2.8, -4.0]],
    [[0.6, 0.0, -4.3], [3.3, 2.8, -4.0]],
    [[-0.6, 2.1, -4.3], [0.6, 2.8, -4.0]],
    [[-1.4, 0.0, -12.0], [-1.1, 2.8, -4.3]],
    [[1.1, 0.0, -9.8], [7.0, 2.8, -4.3]],
    [[-1.4, 0.0, -12.3], [7.0, 2.8, -12.0]],
    [[11.0, 0.0, -20.0], [11.4, 4.0, -6.0]],
    [[7.5, 0.0, -16.0], [8.5, 3.0, -15.0]],
];
/// The hero is at each of these on the ground after as many seconds.
const WALK: [(f32, [f32; 2]); 8] = [
    (0.0, [0.0, 1.0]),
    (2.0, [-2.0, -1.0]),
    (4.0, [0.0, -3.0]),
    (6.0, [0.0, -11.0]),
    (7.0, [0.0, -11.0]),
    (9.5, [9.7, -11.0]),
    (11.0, [9.7, -17.0]),
    (12.0, [6.0, -17.0]),
];

fn blocks() -> impl Iterator<Item = (Cuboid, Vec3)> {
    HOUSE.into_iter().map(|corners| corners.map(Vec3::from)).map(|[a, b]| (Cuboid::from_corners(a, b), a.midpoint(b)))
}

fn walk(mut hero: Single<&mut Transform, With<Hero>>, mut controls: Single<&mut Controls>, time: Res<Time>) {
    let now = time.elapsed_secs();
    if let Some([(start, from), (end, to)]) = WALK.array_windows().find(|[_, (end, _)]| now <= *end) {
        let at = Vec2::from(*from).lerp(Vec2::from(*to), (now - start) / (end - start));
        hero.translation = Vec3::new(at.x, 0.0, at.y);
    }
    // The stick swings the view round the room, and the mouse swings it round the corridor's bend.
    controls.stick.x = if (0.5..3.0).contains(&now) { 0.8 } else { 0.0 };
    controls.mouse.x += if (6.0..8.0).contains(&now) { 2.0 } else { 0.0 };
}

/// The eye in each frame, and the number of frames in which a block is within reach of the near plane's corners.
fn run(mut game: Game) -> (Vec<Vec3>, usize) {
    game.app.add_systems(FixedUpdate, walk);
    game.run(1);
    game.set_frame_time(13);
    let (mut eyes, mut clipped) = (Vec::new(), 0);
    for _ in 0..920 {
        game.run(1);
        let (eye, lens) = (game.eye(), game.lens());
        let half_size = Vec2::new(lens.aspect_ratio, 1.0) * (lens.fov / 2.0).tan();
        let reach = half_size.extend(1.0).length() * lens.near;
        clipped += usize::from(blocks().any(|(block, at)| block.closest_point(eye - at).distance(eye - at) < reach));
        eyes.push(eye);
    }
    assert_eq!(game.problems, []);
    (eyes, clipped)
}

fn with_colliders(collider: impl Fn(Cuboid) -> Collider) -> Game {
    let mut game = Game::with_plugins(Rig::third_person(), plugins());
    // Nothing here needs the solver, which is most of the cost of a step.
    game.app.insert_resource(SubstepCount(1));
    game.insert(game.hero, Collider::capsule_endpoints(0.3, Vec3::Y * 0.3, Vec3::Y * 1.5));
    for (block, at) in blocks() {
        game.spawn((RigidBody::Static, collider(block), Transform::from_translation(at)));
    }
    game
}

fn triangles_of(block: Cuboid) -> Collider {
    let corners = Vec::from_iter(Mesh::from(block).triangles().unwrap().flat_map(|triangle| triangle.vertices));
    Collider::trimesh(corners, (0..12).map(|face| [0, 1, 2].map(|corner| 3 * face + corner)).collect())
}

#[test]
fn avian_and_the_baked_mesh_give_paths_within_2_cm_and_no_clipped_frame() {
    let mut baked = Game::new(Rig::third_person());
    for (block, at) in blocks() {
        let mesh = baked.mesh(block);
        baked.spawn((mesh, Transform::from_translation(at), CameraCollider::default()));
    }
    let (expected, clipped) = run(baked);
    assert_eq!(clipped, 0);

    for game in [with_colliders(Collider::from), with_colliders(triangles_of)] {
        let (eyes, clipped) = run(game);
        let apart = eyes.iter().zip(&expected).map(|(a, b)| a.distance(*b)).fold(0.0, f32::max);
        assert!(apart < 0.02 && clipped == 0, "{apart} m apart, and {clipped} clipped frames");
    }

    // The house must matter, or any two back ends would agree.
    let (free, clipped) = run(Game::new(Rig::third_person()));
    let held_back = free.iter().zip(&expected).filter(|(a, b)| a.distance(**b) > 0.5).count();
    assert!(clipped > 0 && held_back > free.len() / 2, "{clipped} clipped, and {held_back} held back");
}
