//! Rigs that are valid as drawn, and make deep blend trees: cameras that face each other, poles, averages and long blends.

use std::fmt::Write;

use dollygrip::Rig;

use super::{Dice, ENTRIES};

fn names(dice: &mut Dice<'_>, most: u32, among: u32) -> String {
    let first = dice.below(among);
    format!("{:?}", Vec::from_iter((0..=dice.below(most)).map(|step| format!("e{}", (first + step) % among))))
}

fn behaviour(dice: &mut Dice<'_>) -> String {
    // Eight places round the origin, so that many pairs are half a turn apart, or nearly.
    let (sin, cos) = (f64::from(dice.below(8)) * 45.0 + dice.pick(&[0.0, 0.0, 2.0, -3.0])).to_radians().sin_cos();
    let [x, y, z] = [sin * 12.0, dice.between(1.0, 8.0), cos * 12.0];
    match dice.below(12) {
        0..5 => format!("{{ kind = 'fixed', position = [{x:.3}, {y:.3}, {z:.3}] }}"),
        5 => format!(
            "{{ kind = 'fixed', position = [{x:.3}, {y:.3}, {z:.3}], track = false, yaw = {}, roll = 40 }}",
            dice.below(360)
        ),
        6 => "{ kind = 'fixed', position = [0, 20, 0], track = false, pitch = -90 }".into(),
        7 => "'dynamic'".into(),
        8 => "'shoulder'".into(),
        9 => "'first_person'".into(),
        _ => format!("{{ kind = 'follow', distance = {:.2} }}", dice.between(1.0, 9.0)),
    }
}

fn camera(index: u32, count: u32, is_guarded: bool, dice: &mut Dice<'_>) -> String {
    let (priority, fov) = (u32::from(dice.one_in(6)), dice.pick(&[30, 60, 60, 100]));
    let (time, [leaving, arriving]) =
        (dice.pick(&[0.0, 0.3, 1.0, 3.0, 8.0, 8.0]), [(); 2].map(|()| dice.pick(&[0.0, 0.5, 1.0])));
    let mut text = format!(
        "[[camera]]\nname = 'e{index}'\npriority = {priority}\nfov = {fov}\nguard = {is_guarded}\nblend_time = {time}\n\
         ease_leaving = {leaving}\nease_arriving = {arriving}\nweight = {}\nbehaviour = {}\n",
        dice.pick(&[0.2, 1.0]),
        behaviour(dice),
    );
    for (key, among) in [("states", 3), ("not_states", 3), ("leads_to", count), ("never_to", count)] {
        if dice.one_in(10) {
            writeln!(text, "{key} = {}", names(dice, among - 1, among)).unwrap();
        }
    }
    text + if dice.one_in(12) { "pole = [0, 0, -1]\n" } else { "" }
}

/// Its cameras, zones and player states are named `e0`, `e1` and so on.
pub fn tree_rig(dice: &mut Dice<'_>) -> Rig {
    let (count, is_guarded) = (ENTRIES - dice.below(4), dice.one_in(3));
    let mut text = format!("version = 1\n{}\n", if dice.one_in(2) { "default_camera = 'e0'" } else { "" });
    text.extend((0..count).map(|index| camera(index, count, is_guarded, dice)));
    for index in 0..dice.below(5) {
        let ([x, z], cameras) = ([(); 2].map(|()| dice.between(-6.0, 6.0)), names(dice, 4, count));
        let shape = format!("{{ kind = 'sphere', centre = [{x:.2}, 1.5, {z:.2}], radius = 5 }}");
        let mode = dice.pick(&["", "average = true", "fade = 3"]);
        writeln!(text, "[[zone]]\nname = 'e{index}'\nshape = {shape}\ncameras = {cameras}\n{mode}").unwrap();
    }
    for _ in 0..dice.below(4) {
        let [from, to] = ["from", "to"]
            .map(|key| if dice.one_in(3) { String::new() } else { format!("{key} = 'e{}'", dice.below(count)) });
        let ease = dice.pick(&["", "ease_leaving = 0.25", "ease_arriving = 0.75"]);
        writeln!(text, "[[blend]]\n{from}\n{to}\ntime = {}\n{ease}", dice.pick(&[0.0, 0.5, 4.0])).unwrap();
    }
    Rig::from_toml(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The fuzzer for one of 256 sets of three rigs, between which its edits go. One set in four is drawn from the schema.
pub fn tree_fuzzer(number: u8) -> dollygrip::check::Fuzzer {
    let dice = &mut Dice::seeded(number.into());
    let mut rig = || if number % 4 == 3 { super::rig_keeping(dice, &["constraints"]) } else { tree_rig(dice) };
    dollygrip::check::Fuzzer::new(rig()).with_edits([rig(), rig()])
}
