//! Writes the `View` of `types.d.ts`.

use dollygrip::{Event, Happening, Name, Rig, View};
use wasm_bindgen::JsValue;

use crate::write::{list, object, vector};

/// `rig` spells the names.
pub fn to_object(view: &View, rig: &Rig) -> JsValue {
    let text = |name: Name| JsValue::from(rig.text_of(name).unwrap_or_default());
    let event = |event: &Event| {
        object(&[
            ("what", happening(event.what).into()),
            ("camera", text(event.camera)),
            ("tick", event.tick.into()),
            ("sequence", event.sequence.into()),
        ])
    };
    let occluder = |(id, fade): (u32, f32)| object(&[("id", id.into()), ("fade", fade.into())]);
    let ([origin, direction], [forward, right]) = (view.aim_ray().map(vector), view.basis().map(vector));
    object(&[
        ("position", vector(view.position())),
        ("rotation", vector(view.rotation())),
        ("forward", vector(view.forward())),
        ("fovYDegrees", view.fov_y_degrees().into()),
        ("orthographicHeight", view.orthographic_height().into()),
        ("near", view.near().into()),
        ("aspect", view.aspect().into()),
        ("aimRay", object(&[("origin", origin), ("direction", direction)])),
        ("basis", object(&[("forward", forward), ("right", right)])),
        ("movement", vector(view.movement())),
        ("hero", vector(view.hero())),
        ("heroFade", view.hero_fade().into()),
        ("occluders", list(view.occluders().map(occluder))),
        ("lineUpDegrees", view.line_up_degrees().into()),
        ("doorway", view.doorway().map(text).into()),
        ("camera", text(view.camera())),
        ("cuts", view.cuts().into()),
        ("tick", view.tick().into()),
        ("events", list(view.events().iter().map(event))),
        ("warnings", list(view.warnings().names().map(JsValue::from))),
    ])
}

fn happening(what: Happening) -> &'static str {
    match what {
        Happening::Activated => "activated",
        Happening::Cut => "cut",
        Happening::BlendEnded => "blend_ended",
        Happening::Finished => "finished",
        _ => "other",
    }
}
