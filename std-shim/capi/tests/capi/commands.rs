//! Commands and options.

use std::mem::zeroed;

use dollygrip::rig_file::parse_command;
use dollygrip::{Input, OpenSpace, Rig, ShoulderSide, Space};
use dollygrip_capi::*;

use crate::pair::{Pair, name, ok, sized};

fn rest(pair: &mut Pair) {
    let c = (&sized!(dg_input { facing: [1.0, 0.0, 0.0].into() }), &sized!(dg_world {}));
    pair.tick(c, (&Input::new([0.0; 3]).facing([1.0, 0.0, 0.0]), &OpenSpace));
}

#[test]
fn each_command_changes_the_state_as_its_namesake_does() {
    let mut pair = Pair::new(c"unity", Space::UNITY);
    rest(&mut pair);
    macro_rules! each {
        ($($function:ident($($c:expr),*) $method:ident($($rust:expr),*);)*) => {$(
            let mut without = pair.clone();
            ok!($function(&mut pair.c $(, $c)*));
            // Some cannot fail. One that did would leave the two cameras apart.
            let _ = pair.rust.$method($($rust),*);
            rest(&mut pair);
            rest(&mut without);
            assert_ne!(pair.hash(), without.hash(), "{} did nothing", stringify!($function));
        )*};
    }
    let (a, b, turn) = ([0.1, 0.2, 0.3], [0.3, 0.1, 0.2], [0.0, 0.6, 0.0, 0.8]);
    each! {
        dg_camera_add_mouse([3.0, 1.0].into()) add_mouse([3.0, 1.0]);
        dg_camera_snap() snap();
        dg_camera_shift_origin(a.into()) shift_origin(a);
        dg_camera_warp(a.into(), b.into(), turn.into()) warp(a, b, turn);
        dg_camera_set_look(a.into()) set_look(a);
        dg_camera_set_pitch_degrees(-30.0) set_pitch_degrees(-30.0);
        dg_camera_reorient() reorient();
        dg_camera_swap_shoulder() swap_shoulder();
        dg_camera_set_shoulder(DG_SHOULDER_LEFT) set_shoulder(ShoulderSide::Left);
        dg_camera_set_shoulder(DG_SHOULDER_RIGHT) set_shoulder(ShoulderSide::Right);
        dg_camera_look_hint(a.into(), 2.0) look_hint(a, 2.0);
        dg_camera_look_hint_at(name("ogre"), 3.0) look_hint_at("ogre", 3.0);
        dg_camera_end_look_hint() end_look_hint();
        dg_camera_lock(name("ogre")) lock("ogre");
        dg_camera_unlock() unlock();
        dg_camera_zoom(2.0) zoom(2.0);
        dg_camera_shake(name("quake"), 2.0) shake("quake", 2.0);
        dg_camera_stop_shake(name("quake")) stop_shake("quake");
        dg_camera_impulse(a.into(), 0.5, 20.0) impulse(a, 0.5, 20.0);
        dg_camera_fov_kick(10.0, 0.5) fov_kick(10.0, 0.5);
        dg_camera_recoil([1.0, 2.0].into()) recoil([1.0, 2.0]);
        dg_camera_switch_zone(name("far"), false) switch_zone("far", false);
        dg_camera_switch_modifier(name("sprint"), true) switch_modifier("sprint", true);
        dg_camera_next_blend(0.25) next_blend(0.25);
        dg_camera_request(name("high")) request("high");
        dg_camera_release(name("high")) release("high");
        dg_camera_play(name("intro")) play("intro");
        dg_camera_stop() stop();
        dg_camera_request_for(name("high"), 2.0) request_for("high", 2.0);
        dg_camera_request_combat(name("drone")) request_combat("drone");
        dg_camera_command(c"zoom factor=3".as_ptr()) command(parse_command("zoom factor=3").unwrap());
    }

    let mut rig = unsafe { zeroed() };
    ok!(dg_rig_preset(&mut rig, size_of::<dg_rig>(), c"shoulder".as_ptr()));
    ok!(dg_camera_set_rig(&mut pair.c, &rig));
    pair.rust.set_rig(Rig::shoulder());
    rest(&mut pair);
}

#[test]
fn options_are_those_of_rust_and_can_be_set_as_they_were_got() {
    let mut pair = Pair::new(c"gltf", Space::GLTF);
    let mut options = sized!(dg_options {});
    ok!(dg_camera_options(&pair.c, &mut options));
    ok!(dg_camera_set_options(&mut pair.c, &options));
    rest(&mut pair);

    // Each flag in turn, so that two that were swapped would show.
    for (on, fov) in [1.0, 63.3, 90.0, 120.5, 170.0].into_iter().enumerate() {
        let flags = [0, 1, 2, 3, 4].map(|flag| flag == on);
        [options.invert_x, options.invert_y, options.roll, options.fov_kicks, options.auto_turn] = flags.map(u32::from);
        (options.stick_sensitivity, options.mouse_sensitivity) = ([2.0, 3.0].into(), [4.0, 5.0].into());
        (options.dead_zone, options.curve, options.fov, options.shake) = (0.9, 0.3, fov, 0.7);
        ok!(dg_camera_set_options(&mut pair.c, &options));
        let rust = &mut pair.rust;
        rust.set_inverted([flags[0], flags[1]]);
        rust.set_roll_allowed(flags[2]);
        rust.set_fov_kicks_allowed(flags[3]);
        rust.set_auto_turn_allowed(flags[4]);
        rust.set_stick_sensitivity([2.0, 3.0]).and(rust.set_mouse_sensitivity([4.0, 5.0])).unwrap();
        rust.set_dead_zone(0.9).and(rust.set_response_curve(0.3)).and(rust.set_shake_strength(0.7)).unwrap();
        rust.set_fov_degrees(Some(fov as f32)).unwrap();
        rest(&mut pair);

        let mut got = sized!(dg_options {});
        ok!(dg_camera_options(&pair.c, &mut got));
        ok!(dg_camera_set_options(&mut pair.c, &got));
        rest(&mut pair);
    }
}
