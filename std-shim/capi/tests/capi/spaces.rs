//! Engines' axes, in Rust and C. One scene is played in glTF's space and in an engine's, where the formulas of that
//! engine's importer place it.

use std::ffi::{CStr, c_void};
use std::mem::zeroed;
use std::ptr::null_mut;

use dollygrip::collision::{Both, MeshBuilder, Placed};
use dollygrip::debug::{Figure, Mark};
use dollygrip::{Axis, Camera, CameraPose, Contact, Input, Layers, OpenSpace, OwnPhysics, Physics, Rig, Space};
use dollygrip::{Surface, Target, View};
use dollygrip_capi::*;
use glam::{DMat3, DQuat, DVec3, dvec3};

use crate::pair::{DT, Pair, name, ok, sized};

#[derive(Clone, Copy)]
struct Engine {
    preset: &'static CStr,
    space: Space,
    /// Its units in a metre.
    scale: f64,
    /// What its importer does to a vector, and to a node's rotation.
    vector: fn(DVec3) -> DVec3,
    node: fn([f64; 4]) -> [f64; 4],
    /// An unturned camera's right, up and forward.
    camera: [DVec3; 3],
}

const GLTF: Engine = Engine {
    preset: c"gltf",
    space: Space::GLTF,
    scale: 1.0,
    vector: |it| it,
    node: |it| it,
    camera: [DVec3::X, DVec3::Y, DVec3::NEG_Z],
};
const UNITY: Engine = Engine {
    preset: c"unity_gltf",
    space: Space::UNITY_GLTF,
    scale: 1.0,
    vector: |it| dvec3(-it.x, it.y, it.z),
    node: |[x, y, z, w]| [x, -y, -z, w],
    camera: [DVec3::X, DVec3::Y, DVec3::Z],
};
const UNREAL: Engine = Engine {
    preset: c"unreal_gltf",
    space: Space::UNREAL_GLTF,
    scale: 100.0,
    vector: |it| dvec3(it.x, it.z, it.y),
    node: |[x, y, z, w]| [-x, -z, -y, w],
    camera: [DVec3::Y, DVec3::Z, DVec3::X],
};
const ENGINES: [Engine; 4] = [
    UNITY,
    UNREAL,
    Engine {
        preset: c"unity",
        space: Space::UNITY,
        vector: |it| dvec3(it.x, it.y, -it.z),
        node: |[x, y, z, w]| [-x, -y, z, w],
        ..UNITY
    },
    Engine {
        preset: c"unreal",
        space: Space::UNREAL,
        vector: |it| dvec3(-it.z, it.x, it.y),
        node: |[x, y, z, w]| [z, -x, -y, w],
        ..UNREAL
    },
];

impl Engine {
    fn at(&self, position: DVec3) -> [f64; 3] {
        ((self.vector)(position) * self.scale).into()
    }

    fn way(&self, direction: DVec3) -> [f64; 3] {
        (self.vector)(direction).into()
    }

    fn turn(&self, rotation: DQuat) -> [f64; 4] {
        (self.node)(rotation.into())
    }

    /// The rotation that lays its camera's axes along those of a glTF camera with this rotation.
    fn aimed(&self, rotation: DQuat) -> [f64; 4] {
        let matrix = |[right, up, forward]: [DVec3; 3]| DMat3::from_cols(right, up, forward);
        let wanted = matrix(GLTF.camera.map(|axis| (self.vector)(rotation * axis)));
        DQuat::from_mat3(&(wanted * matrix(self.camera).transpose())).into()
    }

    /// Checks a view against the one that a camera in glTF's space gave.
    fn assert_shows(&self, view: &View, gltf: &View) {
        let places = |view: &View| [view.position(), view.hero(), view.aim_ray()[0]];
        for (found, expected) in places(view).into_iter().zip(places(gltf)) {
            assert_near(found, self.at(expected.into()), 1e-3 * self.scale);
        }
        let ways = |it: &View| {
            [it.forward(), it.up(), it.right(), it.aim_ray()[1], it.basis()[0], it.basis()[1], it.movement()]
        };
        for (found, expected) in ways(view).into_iter().zip(ways(gltf)) {
            assert_near(found, self.way(expected.into()), 1e-3);
        }
        assert_same_turn(view.rotation(), self.aimed(DQuat::from_array(gltf.rotation())));
    }
}

#[track_caller]
fn assert_near(found: [f64; 3], expected: [f64; 3], within: f64) {
    assert!(DVec3::from(found).distance(expected.into()) < within, "{found:?} is not {expected:?}");
}

#[track_caller]
fn assert_same_turn(found: [f64; 4], expected: [f64; 4]) {
    let alike = DQuat::from_array(found).dot(DQuat::from_array(expected)).abs();
    assert!((alike - 1.0).abs() < 1e-6, "{found:?} is not {expected:?}");
}

/// A rotation with no symmetry to hide a wrong sign.
fn askew(size: f64) -> DQuat {
    DQuat::from_scaled_axis(dvec3(0.2, 0.9, -0.3) * size)
}

const RIG: &str = r#"
version = 1
default_camera = "play"
camera = [
    { name = "play", constraints = ["hints"] },
    { name = "tower", priority = 1, behaviour = { kind = "fixed", position = [2, 5, 3] } },
    { name = "drone", priority = 2, behaviour = "supplied" },
    { name = "chase", priority = 3, behaviour = "vehicle", tracking.target = "car" },
    { name = "move", behaviour = { kind = "combat", joint = "car", keys = [{ position = [3, 1, 1], look_at = [0, 1, 0] }, { time = 9, position = [2, 2, -2], look_at = [0, 1, 0] }] } },
]
"#;

/// A sloping ceiling, in an engine's own physics.
struct Ceiling(Engine);

impl Physics for Ceiling {
    fn ray(&self, from: [f64; 3], delta: [f64; 3], layers: Layers) -> Option<Contact> {
        self.sweep(from, delta, 0.0, layers)
    }

    fn sweep(&self, from: [f64; 3], delta: [f64; 3], radius: f64, layers: Layers) -> Option<Contact> {
        let (down, surface) = (self.0.way(dvec3(0.28, -0.96, 0.0)), Surface { layers: Layers::SOLID, id: 1 });
        let gap = DVec3::from(down).dot(from.into()) + 2.4 * self.0.scale - radius;
        let closing = -DVec3::from(down).dot(delta.into());
        match gap {
            _ if !layers.meets(surface.layers) => None,
            ..0.0 => Some(Contact::Inside { way_out: down, depth: -gap, surface }),
            _ => (gap < closing).then(|| Contact::Hit { fraction: gap / closing, normal: down, surface }),
        }
    }
}

/// Plays half a second with the input that `play` gives for each tick, and checks that every engine shows the same.
fn assert_alike(play: impl Fn(&Engine, &mut Camera, u32) -> View) {
    let views = |engine: &Engine| {
        let mut camera = Camera::new(Rig::from_toml(RIG).unwrap()).in_space(engine.space);
        Vec::from_iter((0..30).map(|tick| play(engine, &mut camera, tick)))
    };
    let expected = views(&GLTF);
    for engine in ENGINES {
        views(&engine).iter().zip(&expected).for_each(|(view, gltf)| engine.assert_shows(view, gltf));
    }
}

fn walking(engine: &Engine, tick: u32) -> Input<'static> {
    Input::new(engine.at(dvec3(0.03, 0.0, -0.04) * f64::from(tick))).movement([0.3, 0.8]).stick([0.6, 0.0])
}

#[test]
fn a_rigs_camera_stands_where_the_importer_puts_the_same_point() {
    for (space, expected) in [(Space::UNITY_GLTF, [-2.0, 5.0, 3.0]), (Space::UNREAL_GLTF, [200.0, 300.0, 500.0])] {
        let mut camera = Camera::new(Rig::from_toml(RIG).unwrap()).in_space(space);
        camera.request("tower").unwrap();
        assert_near(camera.update(DT, &Input::new([0.0; 3]), &OpenSpace).unwrap().position(), expected, 1e-2);
        assert_eq!(space.to_gltf(expected), [2.0, 5.0, 3.0]);
        assert_eq!(space.from_gltf::<f64>([2.0, 5.0, 3.0]), expected);
    }
}

#[test]
fn a_view_along_the_engines_forward_axis_has_no_rotation() {
    for engine in ENGINES {
        let mut camera = Camera::new(Rig::third_person()).in_space(engine.space);
        camera.set_look(engine.camera[2]).unwrap();
        let view = camera.update(DT, &Input::new([0.0; 3]), &OpenSpace).unwrap();
        assert_same_turn(view.rotation(), [0.0, 0.0, 0.0, 1.0]);
        assert_near(view.right(), engine.camera[0].into(), 1e-6);
    }
}

#[test]
fn facing_up_and_platforms_follow_the_importer() {
    assert_alike(|engine, camera, tick| {
        let input = walking(engine, tick).facing(engine.way(dvec3(0.6, 0.0, 0.8)));
        camera.update(DT, &input.up(engine.way(dvec3(0.1, 1.0, 0.2))), &OpenSpace).unwrap()
    });
    assert_alike(|engine, camera, tick| {
        let (at, turn) = (engine.at(dvec3(1.0, 0.0, 2.0)), engine.turn(askew(f64::from(tick) / 50.0)));
        camera.update(DT, &walking(engine, tick).platform("raft", at, turn), &OpenSpace).unwrap()
    });
}

#[test]
fn commands_follow_the_importer() {
    assert_alike(|engine, camera, tick| {
        let (here, there) = (engine.at(dvec3(0.1, 0.0, -0.2)), engine.at(dvec3(4.0, 1.0, -3.0)));
        match tick {
            2 => camera.set_look(engine.way(dvec3(1.0, -0.3, 0.4))),
            5 => camera.look_hint(there, 1.0),
            8 => camera.impulse(there, 0.3 * engine.scale, 20.0 * engine.scale),
            12 => camera.warp(here, here, engine.turn(askew(1.0))),
            20 => camera.shift_origin(here),
            _ => Ok(()),
        }
        .unwrap();
        camera.update(DT, &walking(engine, tick).stick([0.0; 2]), &OpenSpace).unwrap()
    });
}

#[test]
fn supplied_cameras_and_targets_face_down_the_engines_forward_axis() {
    for shown in ["drone", "chase", "move"] {
        assert_alike(|engine, camera, tick| {
            let (at, turn) = (engine.at(dvec3(3.0, 2.0, -1.0)), engine.aimed(askew(1.0 + f64::from(tick) / 50.0)));
            let (poses, targets) = ([CameraPose::new("drone", at, turn)], [Target::new("car", at).rotation(turn)]);
            if tick == 0 {
                camera.request(shown).unwrap();
            }
            let view = camera.update(DT, &walking(engine, tick).poses(&poses).targets(&targets), &OpenSpace).unwrap();
            assert_eq!(view.camera(), shown.into());
            view
        });
    }
}

#[test]
fn a_placed_mesh_and_the_engines_physics_block_the_same_way() {
    let pane = [dvec3(-9.0, -9.0, 1.5), dvec3(9.0, -9.0, 1.5), dvec3(0.0, 9.0, 1.5)];
    let mut builder = MeshBuilder::new();
    builder.add(pane.map(Into::<[f64; 3]>::into), Surface { layers: Layers::SOLID, id: 0 }).unwrap();
    let level = builder.bake().unwrap();
    for pitch in [-5.0, -60.0] {
        assert_alike(|engine, camera, tick| {
            let pose = engine.space.pose(engine.at(dvec3(0.2, 0.0, 0.1)), engine.turn(askew(0.4))).unwrap();
            let (door, ceiling) = (Placed::new(level.mesh(), pose), Ceiling(*engine));
            camera.set_pitch_degrees(pitch).unwrap();
            let world = Both(&door, &OwnPhysics::new(&ceiling, engine.space));
            let view = camera.update(DT, &walking(engine, tick).stick([0.0; 2]), &world).unwrap();
            let boom = DVec3::from(view.position()).distance(view.aim_ray()[0].into());
            assert!(tick > 0 || boom < 2.0 * engine.scale, "nothing is in the way");
            view
        });
    }
}

#[test]
fn debug_lines_follow_the_importer() {
    let lines = |engine: &Engine| {
        let (mut camera, mut ends) = (Camera::new(Rig::third_person()).in_space(engine.space), Vec::new());
        let draw = |mark: Mark| match mark.figure {
            Figure::Line(line) => ends.extend(line),
            Figure::Label { at, .. } => ends.push(at),
            _ => {}
        };
        camera.update_drawing(DT, &walking(engine, 9), &OpenSpace, &(), draw).unwrap();
        ends
    };
    let expected = lines(&GLTF);
    for engine in ENGINES {
        let found = lines(&engine);
        assert!(found.len() == expected.len() && found.len() > 10);
        found.iter().zip(&expected).for_each(|(end, gltf)| assert_near(*end, engine.at((*gltf).into()), 1e-3));
    }
}

#[test]
fn unreal_draws_the_rigs_vertical_angle_on_a_wide_screen() {
    let mut camera = Camera::new(Rig::third_person()).in_space(Space::UNREAL_GLTF);
    let view = camera.update(DT, &Input::new([0.0; 3]).aspect(21.0 / 9.0), &OpenSpace).unwrap();
    let vertical = |ratio: f32| 2.0 * ((view.fov_x_degrees().to_radians() / 2.0).tan() / ratio).atan();
    assert!((vertical(view.aspect()) - view.fov_y()).abs() < 1e-5);
    assert!(vertical(16.0 / 9.0) > view.fov_y() * 1.2, "a camera left at 16:9 is too wide");
}

#[test]
fn gltf_axes_may_turn_a_level_about_up_and_nothing_else() {
    const AXES: [Axis; 6] = [Axis::X, Axis::NegX, Axis::Y, Axis::NegY, Axis::Z, Axis::NegZ];
    let unit = |index: usize| DVec3::AXES[index / 2] * [1.0, -1.0][index % 2];
    for engine in [GLTF, UNITY, UNREAL] {
        let ([right, up, forward], mut accepted) = (engine.camera, 0);
        for [x, y, z] in (0..216).map(|index| [index % 6, index / 6 % 6, index / 36]) {
            let only_turns = unit(y) == up && unit(x).cross(up).dot(unit(z)) == right.cross(up).dot(-forward);
            let space = engine.space.with_gltf_axes(AXES[x], AXES[y], AXES[z]);
            let mut c = sized!(dg_space {});
            ok!(dg_space_preset(&mut c, engine.preset.as_ptr()));
            let status = unsafe { dg_space_set_gltf_axes(&mut c, x as u32, y as u32, z as u32, null_mut()) };
            assert_eq!((space.is_some(), status == DG_OK), (only_turns, only_turns));
            let Some(space) = space else { continue };
            assert_near(space.from_gltf([1.0, 0.0, 0.0]), (unit(x) * engine.scale).into(), 1e-9);

            let (mut pair, mut rig) = (Pair::new(engine.preset, space), unsafe { zeroed() });
            ok!(dg_rig_preset(&mut rig, size_of::<dg_rig>(), c"third_person".as_ptr()));
            ok!(dg_camera_init(&mut pair.c, size_of::<dg_camera>(), &rig, &c));
            pair.rust.set_rig(Rig::third_person());
            let feet = [1.0, 2.0, 3.0];
            let input = sized!(dg_input { feet: feet.into() });
            let (view, _) = pair.tick((&input, &sized!(dg_world {})), (&Input::new(feet), &OpenSpace));
            let rotation = DQuat::from_array(view.rotation.into());
            assert_near((rotation * forward).into(), view.forward.into(), 1e-6);
            assert_near((rotation * right).into(), view.right.into(), 1e-6);
            accepted += 1;
        }
        assert_eq!(accepted, 4);
    }
}

unsafe extern "C" fn note_start(starts: *mut c_void, query: *const dg_query, _: *mut dg_contact) {
    unsafe { (*starts.cast::<Vec<[f64; 3]>>()).push((*query).from.into()) }
}

#[test]
fn c_presets_follow_the_importer() {
    let pane = [dvec3(-9.0, -9.0, 1.5), dvec3(9.0, -9.0, 1.5), dvec3(0.0, 9.0, 1.5)];
    let play = |engine: &Engine| {
        let mut pair = Pair::new(engine.preset, engine.space);
        let triangle = sized!(dg_triangle { layers: DG_LAYER_SOLID, corners: pane.map(|at| engine.at(at).into()) });
        let (mut bytes, mut length, mut mesh) = (vec![0u8; 512], 0, unsafe { zeroed() });
        ok!(dg_mesh_bake(&triangle, 1, &pair.space, bytes.as_mut_ptr().cast(), 512, &mut length));
        ok!(dg_mesh_load(&mut mesh, bytes.as_ptr().cast(), length));
        let (at, turn) = (engine.at(dvec3(0.2, 0.0, 0.1)).into(), engine.turn(askew(0.4)).into());
        ok!(dg_mesh_place(&mut mesh, at, turn, &pair.space));

        let (mut starts, mut views) = (Vec::<[f64; 3]>::new(), [sized!(dg_view {}); 2]);
        let (ray, user) = (Some(note_start as _), (&raw mut starts).cast());
        let world = dg_world { ray, sweep: ray, user, ..sized!(dg_world { mesh_count: 1, meshes: &mesh }) };
        let (position, rotation) = (engine.at(dvec3(3.0, 2.0, -4.0)).into(), engine.aimed(askew(1.0)).into());
        let pose = sized!(dg_camera_pose { camera: name("drone"), position, rotation });
        let input = sized!(dg_input { feet: at, poses: &pose, pose_count: 1 });
        ok!(dg_camera_update(&mut pair.c, DT, &input, &world, &mut views[0]));
        ok!(dg_camera_request(&mut pair.c, name("drone")));
        ok!(dg_camera_snap(&mut pair.c));
        ok!(dg_camera_update(&mut pair.c, DT, &input, &world, &mut views[1]));
        assert_same_turn(views[1].rotation.into(), rotation.into());
        (bytes, starts, views)
    };
    let (gltf_bytes, gltf_starts, gltf_views) = play(&GLTF);
    for engine in ENGINES {
        let (bytes, starts, views) = play(&engine);
        assert_eq!(bytes, gltf_bytes);
        assert_near(starts[0], engine.at(gltf_starts[0].into()), 1e-3 * engine.scale);
        for (view, gltf) in views.iter().zip(gltf_views) {
            assert_near(view.position.into(), engine.at(DVec3::from_array(gltf.position.into())), 1e-3 * engine.scale);
            assert_same_turn(view.rotation.into(), engine.aimed(DQuat::from_array(gltf.rotation.into())));
        }
    }
}
