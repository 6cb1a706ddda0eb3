//! Bad numbers, in the input and in the world's answers.

use dollygrip::{CameraPose, Clock, Contact, Layers, OpenSpace, OwnPhysics, Physics, Space, Surface};

use crate::standing;
use crate::studio::*;

const BAD: [f64; 4] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e30];
const UNTURNED: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

#[test]
fn a_bad_float_is_refused_by_name_and_changes_nothing() {
    let mut camera = Camera::new(Rig::third_person());
    let good = camera.update(0.016, &Input::new([5.0, 0.0, 5.0]), &OpenSpace).unwrap();
    let director = camera.director().clone();
    for bad in BAD {
        let (base, three, four) = (standing(0.0), [0.0, bad, 0.0], [bad, 0.0, 0.0, 1.0]);
        let target = Target::new("a", [0.0; 3]);
        let targets = [Target::new("a", three), target.rotation(four), target.radius(bad), target.weight(bad)]
            .map(|target| [target]);
        let poses = [CameraPose::new("a", three, UNTURNED), CameraPose::new("a", [0.0; 3], four)].map(|pose| [pose]);
        let lens = [CameraPose::new("a", [0.0; 3], UNTURNED).fov_y_degrees(bad)];
        let inputs = [
            ("hero's position", Input::new(three)),
            ("stick", base.stick([bad, 0.0])),
            ("mouse", base.mouse([0.0, bad])),
            ("movement", base.movement([bad, 0.0])),
            ("facing", base.facing(three)),
            ("aspect", base.aspect(bad)),
            ("real_dt", base.real_dt(bad)),
            ("up", base.up(three)),
            ("platform's position", base.platform("lift", three, UNTURNED)),
            ("platform's rotation", base.platform("lift", [0.0; 3], four)),
            ("target's position", base.targets(&targets[0])),
            ("target's rotation", base.targets(&targets[1])),
            ("target's radius", base.targets(&targets[2])),
            ("target's weight", base.targets(&targets[3])),
            ("camera's position", base.poses(&poses[0])),
            ("camera's rotation", base.poses(&poses[1])),
            ("field of view", base.poses(&lens)),
        ];
        let mut refusals: Vec<_> =
            inputs.iter().map(|(name, input)| (*name, camera.update(0.016, input, &OpenSpace).err())).collect();
        refusals.extend([
            ("dt", camera.update(bad, &base, &OpenSpace).err()),
            ("dt", Clock::new(60.0).unwrap().advance(bad).err()),
            ("tick rate", Clock::new(bad).err()),
            ("alpha", camera.sample(bad, &OpenSpace).err()),
            ("mouse", camera.add_mouse([bad, 0.0]).err()),
            ("shift", camera.shift_origin(three).err()),
            ("exit", camera.warp([0.0; 3], three, UNTURNED).err()),
            ("time", camera.next_blend(bad).err()),
            ("direction", camera.set_look(three).err()),
        ]);
        for (name, refusal) in refusals {
            assert!(refusal.is_some_and(|error| error.to_string().contains(name)), "{name} = {bad}: {refusal:?}");
        }
    }
    assert_eq!((camera.director(), camera.view().fixed()), (&director, good.fixed()));
    assert_eq!(eye(&camera.update(0.016, &Input::new([5.0, 0.0, 5.0]), &OpenSpace).unwrap()), eye(&good));
}

struct Always(Contact);

impl Physics for Always {
    fn ray(&self, _: [f64; 3], _: [f64; 3], _: Layers) -> Option<Contact> {
        Some(self.0)
    }

    fn sweep(&self, _: [f64; 3], _: [f64; 3], _: f64, _: Layers) -> Option<Contact> {
        Some(self.0)
    }
}

#[test]
fn a_bad_answer_counts_as_blocked_and_sets_a_flag() {
    let surface = Surface::default();
    for bad in BAD {
        for contact in [
            Contact::Hit { fraction: bad, normal: [0.0, 1.0, 0.0], surface },
            Contact::Hit { fraction: 0.5, normal: [bad, 1.0, 0.0], surface },
            Contact::Hit { fraction: 0.5, normal: [0.0; 3], surface },
            Contact::Inside { way_out: [0.0, 1.0, 0.0], depth: bad, surface },
        ] {
            let mut camera = Camera::new(Rig::third_person());
            let before = camera.update(0.016, &standing(0.0), &OpenSpace).unwrap();
            let view = camera
                .update(0.016, &Input::new([0.1, 0.0, 0.0]), &OwnPhysics::new(&Always(contact), Space::GLTF))
                .unwrap();
            assert!(view.warnings().has(Warnings::BAD_ANSWER) && !before.warnings().has(Warnings::BAD_ANSWER));
            assert_eq!(eye(&view), eye(&before));
        }
    }
}

#[test]
fn an_eye_on_its_target_keeps_its_heading() {
    let mut shoot = Shoot::new(
        &Set::void(),
        rig("camera = [{ name = 'a', look = { yaw = 40 }, behaviour = { kind = 'follow', distance = 0 } }]"),
    );
    let view = shoot.play(1.0, standing);
    assert_eq!(eye(&view), DVec3::Y * 1.5);
    assert_near(yaw(&view), 40.0, 1e-4);

    let tripod =
        "camera = [{ name = 'a', tracking = { lag = 0 }, behaviour = { kind = 'fixed', position = [0, 1.5, 0] } }]";
    let mut shoot = Shoot::new(&Set::void(), rig(tripod));
    let view = shoot.play(2.0, |t| Input::new(DVec3::X * (1.0 - t).max(0.0)));
    assert_near(yaw(&view), -90.0, 1e-4);
    assert_near(pitch(&view), 0.0, 1e-4);
}
