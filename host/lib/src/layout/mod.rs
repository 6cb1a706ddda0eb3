//! Where a rig's cameras, zones and rails are in the level, as named lines. Maps and the editor both draw it.

mod cameras;
mod lens;

use dollygrip::core::internal::{Setting, Sink, Type, rail_lines, shape_lines};
use dollygrip::core::math::Point;
use dollygrip::core::select::Shape;
use dollygrip::{Name, Rig, Space, World};
use glam::DVec3;

pub use self::cameras::{Stage, key_times};
pub use self::lens::Lens;

/// How far from its eye a camera's frustum is drawn, in metres.
const FRUSTUM_M: f64 = 0.7;

/// An entry of the rig that has a place.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    /// Its table in a rig file, and its index there.
    pub table: &'static str,
    pub index: usize,
    pub name: String,
    /// A camera's behaviour, or else the table.
    pub kind: &'static str,
    /// Where its label goes.
    pub at: DVec3,
    pub lines: Vec<[DVec3; 2]>,
}

impl Placed {
    /// Such as `gate (fixed camera)`.
    pub fn label(&self) -> String {
        let noun = if self.table == "camera" { " camera" } else { "" };
        format!("{} ({}{noun})", self.name, self.kind.replace('_', " "))
    }
}

/// Everything that the rig places. A camera that goes by the hero is shown with the hero in its zone. One with no zone is
/// shown on the `hero` of these feet and this facing, or left out.
pub fn layout(rig: &Rig, hero: Option<[DVec3; 2]>, aspect: f64, world: &dyn World) -> Vec<Placed> {
    let (fixed, mut all) = (rig.fixed(), Vec::new());
    let contents = fixed.contents();
    let mut add = |table, index, name: Name, kind, at, lines| {
        all.push(Placed { table, index, name: rig.text_of(name).unwrap_or_default().into(), kind, at, lines });
    };
    let outline = |shape: &Shape| collect(|each| shape_lines(shape, &fixed, each));
    for (index, zone) in fixed.items(contents.zone).enumerate() {
        add("zone", index, zone.name.name(), "zone", place(zone.shape.centre()), outline(&zone.shape));
    }
    for (index, room) in fixed.items(contents.room).enumerate() {
        add("room", index, room.name.name(), "room", place(room.shape.centre()), outline(&room.shape));
    }
    for (index, rail) in fixed.items(contents.rail).enumerate() {
        let start = place(fixed.item(rail.knots, 0).unwrap_or_default().position);
        add("rail", index, rail.name.name(), "rail", start, collect(|each| rail_lines(&rail, &fixed, each)));
    }
    for (index, camera) in fixed.items(contents.camera).enumerate() {
        let Some(feet) = cameras::usual_hero(&fixed, &camera, hero.map(|[feet, _]| feet)) else { continue };
        let stage = Stage { rig, hero: feet, facing: hero.map_or(DVec3::NEG_Z, |[_, facing]| facing), aspect, world };
        let Ok(lens) = stage.view(&camera, 0.0) else { continue };
        let lines = [lens.frustum(FRUSTUM_M), stage.keyed_path(&camera, FRUSTUM_M)].concat();
        add("camera", index, camera.name.name(), kind_of(&camera.behaviour), lens.eye, lines);
    }
    all
}

fn collect(draw: impl FnOnce(&mut dyn FnMut([Point; 2]))) -> Vec<[DVec3; 2]> {
    let mut lines = Vec::new();
    draw(&mut |ends| lines.push(ends.map(place)));
    lines
}

/// What a rig file calls the kind of a behaviour or a shape.
pub fn kind_of<T: Setting>(value: &T) -> &'static str {
    struct Tag(Option<u32>);
    impl Sink for Tag {
        fn word(&mut self, word: u32) {
            self.0.get_or_insert(word);
        }
    }
    let (mut tag, Type::Kinds(kinds)) = (Tag(None), T::TYPE) else { return "" };
    value.write(&mut tag);
    kinds.iter().find(|kind| Some(kind.tag) == tag.0).map_or("", |kind| kind.name)
}

/// One of the core's points, in metres.
pub fn place(point: Point) -> DVec3 {
    Space::GLTF.from_point(point).into()
}
