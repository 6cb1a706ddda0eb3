//! Input, worlds, views and debug marks.

use std::ffi::c_void;
use std::mem::zeroed;

use dollygrip::collision::{Both, Group, MeshBuilder, Placed};
use dollygrip::debug::Figure;
use dollygrip::{CameraPose, Contact, Input, Layers, OpenSpace, OwnPhysics, Physics, Space, Surface, Target, View};
use dollygrip_capi::*;

use crate::pair::{DT, Pair, name, ok, sized};

const TURN: [f64; 4] = [0.0, 0.0, 0.28, 0.96];

fn assert_same(c: &dg_view, rust: &View) {
    assert_eq!((c.position, c.rotation), (rust.position().into(), rust.rotation().into()));
    assert_eq!((c.forward, c.up, c.right), (rust.forward().into(), rust.up().into(), rust.right().into()));
    assert_eq!([c.fov_y, c.fov_y_degrees, c.fov_x_degrees], [rust.fov_y(), rust.fov_y_degrees(), rust.fov_x_degrees()]);
    assert_eq!([c.near_plane, c.aspect, c.hero_fade], [rust.near(), rust.aspect(), rust.hero_fade()]);
    assert_eq!([c.aim_origin, c.aim_direction], rust.aim_ray().map(dg_vec3::from));
    assert_eq!([c.basis_forward, c.basis_right], rust.basis().map(dg_vec3::from));
    assert_eq!((c.movement, c.hero), (rust.movement().into(), rust.hero().into()));
    assert_eq!([c.camera, c.tick, c.cuts, c.warnings], [rust.camera().0, rust.tick(), rust.cuts(), rust.warnings().0]);
    let events = c.events[..c.event_count as usize].iter().map(|it| [it.what, it.camera, it.tick, it.sequence]);
    assert!(events.eq(rust.events().iter().map(|it| [it.what as u32, it.camera.0, it.tick, it.sequence])));
    assert!(c.occluders[..c.occluder_count as usize].iter().map(|it| (it.id, it.fade)).eq(rust.occluders()));
}

#[test]
fn every_field_of_the_input_arrives() {
    let (mut pair, mut events) = (Pair::new(c"unreal", Space::UNREAL), 0);
    let (at, eye, up) = ([300.0, 50.0, 90.0], [-200.0, 0.0, 400.0], [0.1, 0.0, 1.0]);
    let mut c_targets = [dg_target::default(); 2];
    ok!(dg_target_init(&mut c_targets[0], size_of::<dg_target>(), name("imp"), eye.into()));
    c_targets[1] = sized!(dg_target {
        name: name("ogre"),
        position: at.into(),
        rotation: TURN.into(),
        radius: 80.0,
        weight: 2.0,
        inner: 5.0,
        outer: 20.0,
        tier: 7,
    });
    let ogre = Target::new("ogre", at).rotation(TURN).radius(80.0).weight(2.0).joint(5.0, 20.0).tier(7);
    let c_pose = dg_camera_pose {
        size: size_of::<dg_camera_pose>() as u32,
        camera: name("drone"),
        position: eye.into(),
        rotation: TURN.into(),
        fov_y_degrees: 40.0,
    };
    let (targets, poses) = ([Target::new("imp", eye), ogre], [CameraPose::new("drone", eye, TURN).fov_y_degrees(40.0)]);
    let c_weight =
        dg_modifier_weight { size: size_of::<dg_modifier_weight>() as u32, modifier: name("sprint"), weight: 0.4 };
    let weights = [dollygrip::ModifierWeight::new("sprint", 0.4)];
    for tick in 0..60 {
        if tick == 30 {
            ok!(dg_camera_request(&mut pair.c, name("drone")));
            pair.rust.request("drone").unwrap();
        }
        let (feet, lift) = ([f64::from(tick), 0.0, 0.0], [0.0, 0.0, f64::from(tick)]);
        let c = dg_input {
            size: size_of::<dg_input>() as u32,
            airborne: 2,
            feet: feet.into(),
            facing: at.into(),
            stick: [0.5, 0.25].into(),
            mouse: [0.1, 0.2].into(),
            movement: [0.3, 0.9].into(),
            aspect: 2.0,
            real_dt: 0.02,
            up: up.into(),
            platform_position: lift.into(),
            platform_rotation: TURN.into(),
            platform: name("lift"),
            state: name("swim"),
            hero: name("ada"),
            target_count: 2,
            pose_count: 1,
            reserved: 0,
            targets: c_targets.as_ptr(),
            poses: &c_pose,
            pivot_height: 110.0,
            boom_length: 650.0,
            modifiers: &c_weight,
            modifier_count: 1,
            reserved_2: 0,
        };
        let rust = Input::new(feet).airborne(true).facing(at).stick([0.5, 0.25]).mouse([0.1, 0.2]).movement([0.3, 0.9]);
        let rust = rust.aspect(2.0).real_dt(0.02).up(up).platform("lift", lift, TURN).state("swim").hero("ada");
        let rust = rust.pivot_height(110.0).boom_length(650.0).modifiers(&weights);
        let (view, expected) =
            pair.tick((&c, &sized!(dg_world {})), (&rust.targets(&targets).poses(&poses), &OpenSpace));
        assert_same(&view, &expected);
        events += view.event_count;
    }
    assert!(events >= 2);
    let (mut view, mut mean) = (sized!(dg_view {}), <(dg_vec3, dg_vec3)>::default());
    ok!(dg_camera_view(&pair.c, &mut view));
    assert_same(&view, &pair.rust.view());
    ok!(dg_camera_average_view(&pair.c, 0.2, &mut mean.0, &mut mean.1));
    assert_eq!(Some([mean.0.into(), mean.1.into()]), pair.rust.average_view::<f64>(0.2).unwrap());
}

/// A ceiling 2.2 m up, in Unreal's space.
struct Ceiling;

impl Physics for Ceiling {
    fn ray(&self, from: [f64; 3], delta: [f64; 3], layers: Layers) -> Option<Contact> {
        self.sweep(from, delta, 0.0, layers)
    }

    fn sweep(&self, from: [f64; 3], delta: [f64; 3], radius: f64, layers: Layers) -> Option<Contact> {
        let (gap, down, surface) =
            (220.0 - from[2] - radius, [0.0, 0.0, -1.0], Surface { layers: Layers::SOLID, id: 9 });
        match gap {
            _ if !layers.meets(surface.layers) => None,
            ..0.0 => Some(Contact::Inside { way_out: down, depth: -gap, surface }),
            _ => (gap < delta[2]).then(|| Contact::Hit { fraction: gap / delta[2], normal: down, surface }),
        }
    }
}

unsafe extern "C" fn ceiling(hits: *mut c_void, query: *const dg_query, contact: *mut dg_contact) {
    let (hits, query, met) = unsafe { (&mut *hits.cast::<u32>(), &*query, &mut *contact) };
    (met.layers, met.id) = (DG_LAYER_SOLID, 9);
    match Ceiling.sweep(query.from.into(), query.delta.into(), query.radius, Layers(query.layers)) {
        None => return,
        Some(Contact::Hit { fraction, normal, .. }) => {
            (met.kind, met.fraction, met.normal) = (DG_CONTACT_HIT, fraction, normal.into())
        }
        Some(Contact::Inside { way_out, depth, .. }) => {
            (met.kind, met.way_out, met.depth) = (DG_CONTACT_INSIDE, way_out.into(), depth)
        }
    }
    *hits += 1;
}

#[test]
fn placed_meshes_and_callbacks_answer_as_in_rust() {
    let mut pair = Pair::new(c"unreal", Space::UNREAL);
    let pane = |x| [[x, -900.0, -900.0], [x, 900.0, -900.0], [x, 0.0, 900.0]];
    let faces = [(pane(-250.0), DG_LAYER_SOLID, 1), (pane(-100.0), DG_LAYER_CHARACTER, 2)];
    let triangles =
        faces.map(|(corners, layers, id)| sized!(dg_triangle { layers, id, corners: corners.map(Into::into) }));
    let (mut bytes, mut length, mut builder) = ([0u8; 512], 0, MeshBuilder::new());
    ok!(dg_mesh_bake(triangles.as_ptr(), 2, &pair.space, bytes.as_mut_ptr().cast(), 512, &mut length));
    for (corners, layers, id) in faces {
        builder.add(corners.map(|it| Space::UNREAL.to_gltf(it)), Surface { layers: Layers(layers), id }).unwrap();
    }
    let level = builder.bake().unwrap();
    assert_eq!(&bytes[..length], level.bytes());

    let poses = [0.0, 0.5, 1.0, 2.0, -2.0].map(|sine| ([0.0, 0.0, 10.0 * sine], [0.0, 0.0, sine, 1.0]));
    let meshes = poses.map(|(position, rotation)| {
        let mut mesh = unsafe { zeroed() };
        ok!(dg_mesh_load(&mut mesh, bytes.as_ptr().cast(), length));
        ok!(dg_mesh_place(&mut mesh, position.into(), rotation.into(), &pair.space));
        mesh
    });
    let placed = poses.map(|(at, turn)| Placed::new(level.mesh(), Space::UNREAL.pose(at, turn).unwrap()));
    let (mut hits, mut occluders) = (0u32, 0);
    let world = dg_world {
        size: size_of::<dg_world>() as u32,
        mesh_count: 5,
        meshes: meshes.as_ptr(),
        ray: Some(ceiling),
        sweep: Some(ceiling),
        user: (&raw mut hits).cast(),
    };
    let both = Both(&Group(&placed), &OwnPhysics::new(&Ceiling, Space::UNREAL));
    for _ in 0..240 {
        let input = sized!(dg_input { stick: [1.0, 0.0].into() });
        let (mut view, expected) = pair.tick((&input, &world), (&Input::new([0.0; 3]).stick([1.0, 0.0]), &both));
        assert_same(&view, &expected);
        ok!(dg_camera_sample(&pair.c, 0.3, &world, &mut view));
        assert_same(&view, &pair.rust.sample(0.3, &both).unwrap());
        ok!(dg_camera_sample_as_drawn(&pair.c, 0.3, &world, &mut view));
        assert_same(&view, &pair.rust.sample_as_drawn(0.3, &both).unwrap());
        occluders += view.occluder_count;
    }
    assert!(hits > 0 && occluders > 0, "{hits} hits, {occluders} occluders");
}

unsafe extern "C" fn collect<T: Copy>(list: *mut c_void, item: *const T) {
    unsafe { (*list.cast::<Vec<T>>()).push(*item) }
}

unsafe extern "C" fn collect_share(list: *mut c_void, camera: dg_name, share: f64) {
    unsafe { collect(list, &(camera, share)) }
}

#[test]
fn marks_verdicts_and_shares_say_what_rust_says() {
    let (mut pair, feet) = (Pair::new(c"gltf", Space::GLTF), [0.0, 0.0, -50.0]);
    let (input, world, mut view) = (sized!(dg_input { feet: feet.into() }), sized!(dg_world {}), sized!(dg_view {}));
    let (mut marks, mut expected) = (Vec::<dg_mark>::new(), Vec::new());
    for on in [false, true] {
        ok!(dg_camera_switch_zone(&mut pair.c, name("far"), on));
        pair.rust.switch_zone("far", on).unwrap();
        let (draw, user) = (Some(collect::<dg_mark> as _), (&raw mut marks).cast());
        ok!(dg_camera_update_drawing(&mut pair.c, DT, &input, &world, draw, user, &mut view));
        pair.rust.update_drawing(DT, &Input::new(feet), &OpenSpace, &(), |mark| expected.push(mark)).unwrap();
    }
    assert_eq!((pair.hash(), marks.len()), (pair.rust.state_hash(), expected.len()));
    for (mark, expected) in marks.iter().zip(expected) {
        let figure = match mark.figure {
            DG_FIGURE_LINE => Figure::Line([mark.from.into(), mark.to.into()]),
            DG_FIGURE_SCREEN_LINE => Figure::ScreenLine([mark.from, mark.to].map(|end| [end.x, end.y])),
            _ => Figure::Label { at: mark.from.into(), name: dollygrip::Name(mark.name), value: mark.value },
        };
        assert_eq!((mark.topic, mark.tone, figure), (expected.topic as u32, expected.tone as u32, expected.figure));
    }
    assert!((0..3).all(|figure| marks.iter().any(|mark| mark.figure == figure)));

    let (mut submissions, mut shares) = (Vec::<dg_submission>::new(), Vec::<(dg_name, f64)>::new());
    ok!(dg_camera_verdicts(&pair.c, 0, Some(collect::<dg_submission>), (&raw mut submissions).cast()));
    let found = Vec::from_iter(submissions.iter().map(|it| (it.camera, it.source, it.zone, it.verdict)));
    let zone = (name("high"), DG_SOURCE_ZONE, name("far"), DG_VERDICT_WON);
    assert_eq!(found, [zone, (name("play"), DG_SOURCE_DEFAULT, 0, DG_VERDICT_OUTRANKED)]);
    ok!(dg_camera_shares(&pair.c, Some(collect_share), (&raw mut shares).cast()));
    assert_eq!((shares.len(), shares.iter().map(|(_, share)| share).sum()), (2, 1.0));
}
