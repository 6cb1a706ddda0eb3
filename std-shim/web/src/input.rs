//! Reads the `Input` of `types.d.ts`.

use dollygrip::{CameraPose, Input, ModifierWeight, Name, Target};
use wasm_bindgen::JsValue;

use crate::Result;
use crate::read::{self, field, fields, flag, given, number, rotation, unknown_field, vector};

/// Lends the input to `tick`, since it borrows its lists.
pub fn with_input<T>(value: &JsValue, tick: impl FnOnce(&Input<'_>) -> Result<T>) -> Result<T> {
    let given_fields = fields("the input", value)?;
    let targets = each(value, "targets", target)?;
    let poses = each(value, "poses", pose)?;
    let modifiers = given(&field(value, "modifiers")).map_or(Ok(Vec::new()), modifiers)?;
    let mut input = match field(value, "feet") {
        feet if given(&feet).is_none() && !targets.is_empty() => Input::group(&targets),
        feet => Input::new(vector("feet", &feet)?).targets(&targets),
    };
    for (key, value) in &given_fields {
        input = match key.as_str() {
            "feet" | "targets" | "poses" | "modifiers" => input,
            "stick" => input.stick(vector(key, value)?),
            "mouse" => input.mouse(vector(key, value)?),
            "movement" => input.movement(vector(key, value)?),
            "facing" => input.facing(vector(key, value)?),
            "airborne" => input.airborne(flag(key, value)?),
            "state" => input.state(name(key, value)?),
            "hero" => input.hero(name(key, value)?),
            "aspect" => input.aspect(number(key, value)?),
            "realDt" => input.real_dt(number(key, value)?),
            "up" => input.up(vector(key, value)?),
            "pivotHeight" => input.pivot_height(number(key, value)?),
            "boomLength" => input.boom_length(number(key, value)?),
            "platform" => on_platform(input, value)?,
            _ => return Err(unknown_field("the input", key)),
        };
    }
    tick(&input.poses(&poses).modifiers(&modifiers))
}

fn name(what: &str, value: &JsValue) -> Result<Name> {
    Ok(Name::of(&read::text(what, value)?))
}

fn each<T>(input: &JsValue, key: &str, read_item: fn(&JsValue) -> Result<T>) -> Result<Vec<T>> {
    given(&field(input, key)).map_or(Ok(Vec::new()), |list| read::list(key, list)?.iter().map(read_item).collect())
}

/// Refuses any field but these.
fn only(what: &str, object: &JsValue, known: &[&str]) -> Result<()> {
    let stranger = fields(what, object)?.into_iter().find(|(key, _)| !known.contains(&key.as_str()));
    stranger.map_or(Ok(()), |(key, _)| Err(unknown_field(what, &key)))
}

fn target(object: &JsValue) -> Result<Target> {
    let given_fields = fields("a target", object)?;
    let mut target = Target::new(
        name("a target's name", &field(object, "name"))?,
        vector("a target's position", &field(object, "position"))?,
    );
    for (key, value) in &given_fields {
        target = match key.as_str() {
            "name" | "position" => target,
            "rotation" => target.rotation(vector("a target's rotation", value)?),
            "radius" => target.radius(number("a target's radius", value)?),
            "weight" => target.weight(number("a target's weight", value)?),
            "tier" => target.tier(read::whole("a target's tier", value, u8::MAX.into())? as u8),
            "joint" => vector("a target's joint", value).map(|[inner, outer]| target.joint(inner, outer))?,
            _ => return Err(unknown_field("a target", key)),
        };
    }
    Ok(target)
}

fn pose(object: &JsValue) -> Result<CameraPose> {
    only("a pose", object, &["camera", "position", "rotation", "fovYDegrees"])?;
    let pose = CameraPose::new(
        name("a pose's camera", &field(object, "camera"))?,
        vector("a pose's position", &field(object, "position"))?,
        rotation("a pose's rotation", &field(object, "rotation"))?,
    );
    given(&field(object, "fovYDegrees")).map_or(Ok(pose), |fov| Ok(pose.fov_y_degrees(number("fovYDegrees", fov)?)))
}

fn modifiers(object: &JsValue) -> Result<Vec<ModifierWeight>> {
    let weight = |(key, value): (String, _)| Ok(ModifierWeight::new(&*key, number("a modifier's weight", &value)?));
    fields("modifiers", object)?.into_iter().map(weight).collect()
}

fn on_platform<'a>(input: Input<'a>, object: &JsValue) -> Result<Input<'a>> {
    only("the platform", object, &["name", "position", "rotation"])?;
    Ok(input.platform(
        name("the platform's name", &field(object, "name"))?,
        vector("the platform's position", &field(object, "position"))?,
        rotation("the platform's rotation", &field(object, "rotation"))?,
    ))
}
