//! The aim: holding it, locking on, blending into it and zooming. With `--nocapture` tests print what they measure.

#[path = "../studio/mod.rs"]
mod studio;

mod zoom;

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

fn most(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NEG_INFINITY, f64::max)
}
