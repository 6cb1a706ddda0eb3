//! The parts of a rig that can be dragged: every setting that is a place in the level.

use dollygrip::internal::{Control, Knob};
use glam::DVec3;

use super::outline::{all, held, inside, kind_at, numbers, value};
use super::{field, number, row};
use crate::{Edit, Step};

/// A place, with the angles and the sizes that stand beside it in its table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    /// The way to the place's setting.
    pub path: Vec<Step>,
    /// Where it is.
    pub at: DVec3,
    /// In degrees.
    pub yaw: Option<f64>,
    /// In degrees.
    pub pitch: Option<f64>,
    /// A box's three sides, a doorway's two, or none.
    pub size: Vec<f64>,
    /// Of a sphere or a cylinder.
    pub radius: Option<f64>,
    /// Of a cylinder or a prism.
    pub height: Option<f64>,
    /// For a prism's corner, the centre that it is measured from.
    pub flat_from: Option<DVec3>,
}

/// In the order of the file.
pub fn pieces(knobs: &[Knob]) -> Vec<Piece> {
    all(knobs).into_iter().filter_map(|(path, knob)| piece(knobs, path, knob)).collect()
}

fn piece(knobs: &[Knob], path: Vec<Step>, knob: &Knob) -> Option<Piece> {
    let Control::Numbers { values, .. } = value(&knob.control)? else { return None };
    let table = &path[..path.len() - 1];
    if knob.key == "corners" && values.len() == 2 {
        let centre = DVec3::from_slice(numbers(inside(knobs, &path[..path.len() - 2]), "centre")?);
        let at = centre + DVec3::new(values[0], 0.0, values[1]);
        return Some(Piece { path, at, flat_from: Some(centre), ..Piece::default() });
    }
    // Only places have no range. Those that ride on something, or that a preset replaces, are not places in the level.
    let (fields, behaviour) = (inside(knobs, table), path.get(..3).unwrap_or_default());
    let is_carried = ["rides", "preset"].iter().any(|key| held(fields, key).is_some());
    if values.len() != 3 || knob.range.is_some() || is_carried || kind_at(knobs, behaviour) == Some("combat") {
        return None;
    }
    let is_aimed = ["look_at", "rotation"].iter().any(|key| held(fields, key).is_some())
        || held(inside(knobs, behaviour), "track") == Some(&Control::Flag(true));
    let (turns, is_volume) = (matches!(knob.key, "position" | "centre") && !is_aimed, knob.key == "centre");
    let beside = |key, has: bool| numbers(fields, key).filter(|_| has).map(|values| values[0]);
    Some(Piece {
        at: DVec3::from_slice(values),
        yaw: beside("yaw", turns),
        pitch: beside("pitch", turns),
        size: numbers(fields, "size").filter(|_| is_volume).unwrap_or_default().into(),
        radius: beside("radius", is_volume),
        height: beside("height", is_volume),
        flat_from: None,
        path,
    })
}

impl Piece {
    /// Its settings, each with its value as TOML.
    fn settings(&self) -> Vec<Edit> {
        let table = &self.path[..self.path.len() - 1];
        let place =
            self.flat_from.map_or(row(self.at.to_array()), |centre| row([self.at.x - centre.x, self.at.z - centre.z]));
        let scalars = [("yaw", self.yaw), ("pitch", self.pitch), ("radius", self.radius), ("height", self.height)];
        let others = scalars.map(|(key, value)| (key, value.map(number))).into_iter();
        let others =
            others.chain([("size", (!self.size.is_empty()).then(|| row(&self.size)))]).filter(|it| it.1.is_some());
        [(self.path.clone(), Some(place))]
            .into_iter()
            .chain(others.map(|(key, value)| (field(table, key), value)))
            .collect()
    }

    /// The edits that make `before` into this.
    pub fn edits_from(&self, before: &Self) -> Vec<Edit> {
        let old = before.settings();
        self.settings().into_iter().filter(|edit| !old.contains(edit)).collect()
    }

    /// Its place, angles and sizes, for the designer to read.
    pub fn readout(&self) -> String {
        let mut parts = vec![format!("x {:.2}  y {:.2}  z {:.2}", self.at.x, self.at.y, self.at.z)];
        let scalars = [
            ("yaw", self.yaw, "°"),
            ("pitch", self.pitch, "°"),
            ("radius", self.radius, " m"),
            ("height", self.height, " m"),
        ];
        parts
            .extend(scalars.iter().filter_map(|(key, value, unit)| Some(format!("{key} {}{unit}", number((*value)?)))));
        if !self.size.is_empty() {
            parts.push(format!("{} m", Vec::from_iter(self.size.iter().copied().map(number)).join(" × ")));
        }
        parts.join("    ")
    }
}
