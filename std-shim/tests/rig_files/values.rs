//! Each shape of value, against the same settings written in Rust.

use dollygrip::core::rig::{Contents, RigBuilder};
use dollygrip::core::select::{Prism, Shape, Zone};
use dollygrip::core::shots::{Anticipate, Camera, Fixed, Follow, FovAxis, Look, Mpc, Whiskers};
use dollygrip::core::{degrees, degrees_per_second, half_life, point, ratio, real, seconds, vec3};
use dollygrip::{Layers, Name, Rig};

use crate::{camera, rig};

#[test]
fn a_file_and_the_builder_give_the_same_bytes() {
    let text = rig(r#"
        priority = -3
        states = ["run", "swim"]
        blend_time = 0.35
        weight = 0.7
        fov = 72.3
        fov_axis = "horizontal"
        pole = [0, 0.6, -0.8]
        keep_sight = false
        look = { yaw = -33.3, yaw_speed = 123.4 }
        behaviour = { kind = "follow", distance = 2.55 }
        constraints = ["whiskers", { kind = "anticipate", pull_in = 0.07 }]
        motion = "mpc""#);
    let mut bytes = [0; 8192];
    let mut builder = RigBuilder::new(&mut bytes);
    let camera = Camera::new()
        .name(builder.label("main"))
        .priority(-3)
        .states(builder.list(&[Name::of("run"), Name::of("swim")]))
        .blend_time(seconds!(0.35))
        .weight(ratio!(0.7))
        .fov(degrees!(72.3))
        .fov_axis(FovAxis::Horizontal)
        .pole(vec3!(0, 0.6, -0.8))
        .keep_sight(false)
        .look(Look::new().yaw(degrees!(-33.3)).yaw_speed(degrees_per_second!(123.4)))
        .behaviour(Follow::new().distance(real!(2.55)))
        .constraints(builder.list(&[Whiskers::new().into(), Anticipate::new().pull_in(half_life!(0.07)).into()]))
        .motion(Mpc::new());
    let contents = Contents::new().camera(builder.list(&[camera]));
    let built = builder.finish(&contents).unwrap();
    assert_eq!(text.fixed().find("main"), Some(camera));
    assert_eq!(text.bytes(), built.bytes());
}

#[test]
fn decimals_keep_the_bits_that_a_float_would_lose() {
    let found = camera("behaviour = { kind = 'fixed', position = [2000000000.000000001, 1_000.5, +25e-2] }");
    assert_eq!(found.behaviour, Fixed::new().position(point!(2000000000.000000001, 1000.5, 0.25)).into());
    assert_ne!(point!(2000000000.000000001, 0, 0), point!(2000000000, 0, 0));
}

#[test]
fn a_table_with_no_kind_changes_the_default_kind() {
    assert_eq!(camera("behaviour.distance = 3").behaviour, Follow::new().distance(real!(3)).into());
}

#[test]
fn false_switches_an_optional_setting_off() {
    assert_eq!(camera("pole = false"), camera(""));
    assert_eq!((camera("").keep_sight, camera("keep_sight = false").keep_sight), (None, Some(false)));
}

#[test]
fn a_list_of_one_may_be_the_bare_item() {
    let bare = rig("constraints = 'whiskers'\n[zone]\nname = 'z'\ncameras = 'main'");
    let full = rig("constraints = [{ kind = 'whiskers' }]\n[[zone]]\nname = 'z'\ncameras = ['main']");
    assert_eq!(bare.bytes(), full.bytes());
}

#[test]
fn rows_of_numbers_nest_in_a_list() {
    let rig = rig("[[zone]]\nname = 'z'\nshape = { kind = 'prism', corners = [[0, 0], [4, 0], [0, 2.5]] }");
    let rig = rig.fixed();
    let Shape::Prism(Prism { corners, .. }) = rig.find::<Zone>("z").unwrap().shape else { panic!("not a prism") };
    assert!(rig.items(corners).eq([[real!(0), real!(0)], [real!(4), real!(0)], [real!(0), real!(2.5)]]));
}

#[test]
fn layers_are_names_or_numbers() {
    let layers = |text| rig(&format!("[guard]\nsight_layers = {text}")).fixed().contents().guard.sight_layers;
    assert_eq!(layers("['solid', 'character', 31]"), Layers(0x8000_0005));
    assert_eq!((layers("'all'"), layers("[]"), layers("1")), (Layers::ALL, Layers::NONE, Layers::THIN));
}

#[test]
fn a_thousand_cameras_and_zones_fit() {
    let entry = |n| format!("[[camera]]\nname = 'c{n}'\npriority = {n}\n[[zone]]\nname = 'z{n}'\ncameras = 'c{n}'\n");
    let rig = Rig::from_toml(&format!("version = 1\n{}", String::from_iter((0..1000).map(entry)))).unwrap();
    assert_eq!(rig.fixed().find::<Camera>("c999").unwrap().priority, 999);
}
