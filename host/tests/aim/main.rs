//! The aim: holding it, locking on, blending into it and zooming. With `--nocapture` tests print what they measure.

#[path = "../studio/mod.rs"]
mod studio;

mod blends;
mod hold;
mod lock_on;
mod zoom;

use std::f64::consts::PI;

use studio::*;

/// A rig of these cameras, each given as the fields of an inline table. The first is the default.
fn cameras(each: &[&str]) -> Rig {
    let tables: Vec<_> = each.iter().map(|fields| format!("{{ {fields} }}")).collect();
    rig(&format!("camera = [{}]\nshake = [{{ name = 'quake', offset = [0.05, 0.05, 0] }}]", tables.join(", ")))
}

fn standing() -> Input<'static> {
    Input::new(DVec3::ZERO)
}

fn forward(view: &View) -> DVec3 {
    view.forward().into()
}

/// Yaw and pitch, in degrees.
fn heading(view: &View) -> DVec2 {
    dvec2(yaw(view), pitch(view))
}

/// How many degrees the view is from this yaw and pitch.
fn off(view: &View, aim: DVec2) -> f64 {
    turn(aim.x, yaw(view)).hypot(pitch(view) - aim.y)
}
