//! The value that a new item, a new kind or a setting that is switched on starts with: one that is valid, and nearby.
//!
//! Most start with their defaults. Listed here are those that have a place, or that the defaults would leave invalid.

use anyhow::{Context, Result, bail};
use dollygrip::internal::{Control, Knob};
use glam::DVec3;

use super::outline::{inside, kind_at, knob_at, numbers, word};
use super::{Here, field, number, point, quoted, row};
use crate::{Step, Tuning};
use dollygrip_host_lib::yaw::{self, turned};

/// Above the spot, in metres: the middle of a volume, and a rail where the ceiling allows.
const MIDDLE: f64 = 1.5;
const RAIL_HEIGHT: f64 = 2.4;
const HEADROOM: f64 = 0.5;
/// From one new key to the next, in seconds.
const KEY_GAP: f64 = 2.0;
pub const ZONE_SIZE: DVec3 = DVec3::new(6.0, 4.0, 6.0);

/// Adds to a rig. What a new value must name is added first, if the rig has none.
pub struct Maker<'a> {
    pub tuning: &'a mut Tuning,
    pub here: Here<'a>,
}

/// A list of TOML with a line for each item.
pub fn lines(items: &[String]) -> String {
    format!("[\n    {},\n]", items.join(",\n    "))
}

impl Maker<'_> {
    fn knob(&self, path: &[Step]) -> Result<Knob> {
        knob_at(&self.tuning.knobs(), path).cloned().context("the rig has no such setting")
    }

    /// Adds an item to a list, and gives the way to it.
    pub fn add(&mut self, list: &[Step]) -> Result<Vec<Step>> {
        let knob = self.knob(list)?;
        let Control::List { items, fresh } = &knob.control else { bail!("{} is not a list", knob.key) };
        let last = inside(items, &[Step::Item(items.len().wrapping_sub(1))]);
        let owner = kind_at(&self.tuning.knobs(), &list[..list.len() - 1]);
        let (middle, name) = (point(self.middle()), self.unused_name(knob.key, knob.key));
        let value = match (knob.key, owner) {
            _ if let Some(table) = knob.refers_to => self.some(table, None)?,
            ("camera", _) => return self.add_camera("camera", "", &self.fixed()),
            ("zone" | "room", _) => {
                format!("{{ name = {name}, shape = {} }}", self.shape("box", self.middle(), ZONE_SIZE))
            }
            ("rail", _) => format!("{{ name = {name}, knots = {} }}", self.first_knots()),
            ("sequence", _) => format!("{{ name = {name}, shots = {} }}", lines(&[self.shot(None)?])),
            ("field", _) => format!("{{ name = {name}, centre = {middle} }}"),
            ("doorway", _) => format!("{{ name = {name}, centre = {middle}, yaw = {} }}", self.angles()[0]),
            ("flow", _) => format!("{{ name = {name}, arrows = {} }}", lines(&[self.arrow()])),
            ("modifier" | "shake", _) => format!("{{ name = {name} }}"),
            ("blend", _) => format!("{{ to = {} }}", self.some("camera", None)?),
            ("constraints", _) => quoted("anticipate"),
            ("knots", _) => self.knot(self.here.spot),
            ("shots", _) => self.shot(word(last, "camera"))?,
            ("arrows", _) => self.arrow(),
            ("only", _) => self.some("field", None)?,
            ("rooms", _) => self.bounded_room(),
            ("links", _) => {
                format!("{{ to = {}, at = {middle} }}", self.some("room", self.entry_name(list).as_deref())?)
            }
            ("keys", _) => {
                let end: f64 = ["time", "hold"].iter().filter_map(|key| numbers(last, key)).flatten().sum();
                self.key(end + KEY_GAP, owner == Some("combat"))
            }
            ("points", Some("pitch_curve")) => {
                format!("{{ pitch = {} }}", number(numbers(last, "pitch").map_or(0.0, |it| it[0]).midpoint(90.0)))
            }
            ("points", _) => self.influence(),
            ("corners", Some("prism")) => between_last_and_first(items),
            ("corners", _) => point(self.here.spot),
            _ => fresh.clone(),
        };
        self.push(list, &value)
    }

    /// Adds TOML to the end of a list, and gives the way to it.
    pub fn push(&mut self, list: &[Step], value: &str) -> Result<Vec<Step>> {
        let path = [list, &[Step::Item(inside(&self.tuning.knobs(), list).len())]].concat();
        self.tuning.set(&path, Some(value)).map(|()| path)
    }

    /// Makes the setting at `path` another kind.
    pub fn change_kind(&mut self, path: &[Step], kind: &'static str) -> Result<()> {
        let knob = self.knob(path)?;
        let Control::Kind { fields, kinds, .. } = &knob.control else { bail!("{} has no kinds", knob.key) };
        let with = |rest: String| format!("{{ kind = {}, {rest} }}", quoted(kind));
        let value = match (knob.key, kind) {
            ("shape", _) => {
                let centre = numbers(fields, "centre").map_or(self.middle(), DVec3::from_slice);
                let width = numbers(fields, "radius").map_or(ZONE_SIZE.x, |radius| 2.0 * radius[0]);
                let round = DVec3::new(width, numbers(fields, "height").map_or(width, |height| height[0]), width);
                self.shape(kind, centre, numbers(fields, "size").map_or(round, DVec3::from_slice))
            }
            (_, "custom") => with("id = \"my_stage\"".into()),
            (_, "fixed") => self.fixed(),
            (_, "rail") => with(format!("rail = {}", self.some("rail", None)?)),
            (_, "animated" | "combat") => with(format!("keys = {}", lines(&[self.key(0.0, kind == "combat")]))),
            (_, "pitch_curve") => {
                with("points = [{ pitch = -60, distance = 1.4 }, { pitch = 30, distance = 0.6 }]".into())
            }
            (_, "confine") => with(format!("shape = {}", self.shape("box", self.middle(), ZONE_SIZE * 2.0))),
            (_, "influence_map") => with(format!("points = {}", lines(&[self.influence()]))),
            (_, "bounds") => with(format!("rooms = {}", lines(&[self.bounded_room()]))),
            _ => kinds.iter().find(|it| it.0 == kind).with_context(|| format!("there is no kind {kind}"))?.1.clone(),
        };
        self.tuning.set(path, Some(&value))
    }

    /// Gives a value to the optional setting at `path`.
    pub fn switch_on(&mut self, path: &[Step]) -> Result<()> {
        let (knob, table) = (self.knob(path)?, &path[..path.len() - 1]);
        let Control::Optional { fresh, .. } = &knob.control else { bail!("{} is not optional", knob.key) };
        let heading = yaw::of(self.here.view.forward()).round();
        let value = match knob.key {
            "preset" => self.some_fixed_camera()?,
            _ if let Some(table) = knob.refers_to => self.some(table, None)?,
            "look_at" if self.is_in_combat_keys(path) => point(DVec3::Y * MIDDLE),
            "look_at" => point(self.middle()),
            "rotation" => row(self.here.view.rotation.to_array()),
            "pole" | "direction" => point(turned(DVec3::NEG_Z, heading)),
            "yaw" | "yaw_limits" if fresh.starts_with('[') => row([heading - 30.0, heading + 30.0]),
            "fov" => number(self.here.view.fov().round()),
            "orthographic" | "leash" | "teleport" => "12".into(),
            "duration" | "cruise" => "2".into(),
            "cylinder" => "[0.3, 1]".into(),
            "drive" => format!("{{ rail = {} }}", self.some("rail", None)?),
            "handover" => format!("{{ to = {} }}", self.some("camera", self.entry_name(path).as_deref())?),
            _ => fresh.clone(),
        };
        // A key has an aim point or a rotation, never both.
        let rival = [["look_at", "rotation"], ["rotation", "look_at"]].into_iter().find(|pair| pair[0] == knob.key);
        let rival = rival.map(|pair| (field(table, pair[1]), None));
        self.tuning.apply(&Vec::from_iter(rival.into_iter().chain([(path.into(), Some(value))])))
    }

    pub fn is_in_combat_keys(&self, path: &[Step]) -> bool {
        path.get(..3).is_some_and(|behaviour| kind_at(&self.tuning.knobs(), behaviour) == Some("combat"))
    }

    /// The name of the entry that `path` leads into.
    pub fn entry_name(&self, path: &[Step]) -> Option<String> {
        word(inside(&self.tuning.knobs(), path.get(..2)?), "name").map(String::from)
    }

    /// As TOML, such as `"rail_2"`.
    pub fn unused_name(&self, table: &str, stem: &str) -> String {
        let mut names = (1..).map(|count| format!("{stem}_{count}"));
        quoted(&names.find(|name| self.tuning.names(table).all(|taken| taken != name)).unwrap_or_default())
    }

    /// The quoted name of a table's newest entry but `other_than`, or of one that is added for the purpose.
    fn some(&mut self, table: &'static str, other_than: Option<&str>) -> Result<String> {
        if self.tuning.names(table).all(|name| Some(name) == other_than) {
            self.add(&[Step::Key(table)])?;
        }
        Ok(quoted(self.tuning.names(table).filter(|name| Some(*name) != other_than).last().unwrap_or_default()))
    }

    fn some_fixed_camera(&mut self) -> Result<String> {
        if self.tuning.camera_with("fixed").is_none() {
            self.add(&[Step::Key("camera")])?;
        }
        Ok(quoted(self.tuning.camera_with("fixed").unwrap_or_default()))
    }

    /// Adds a camera with the view's lens. `settings` is TOML that ends with a comma, or nothing.
    pub fn add_camera(&mut self, stem: &str, settings: &str, behaviour: &str) -> Result<Vec<Step>> {
        let (name, fov) = (self.unused_name("camera", stem), number(self.here.view.fov().round()));
        self.push(
            &[Step::Key("camera")],
            &format!("{{ name = {name}, {settings} fov = {fov}, behaviour = {behaviour} }}"),
        )
    }

    pub fn middle(&self) -> DVec3 {
        self.here.spot + DVec3::Y * MIDDLE
    }

    /// The view's yaw and pitch, as TOML.
    pub fn angles(&self) -> [String; 2] {
        let [yaw, pitch, _] = yaw::angles(self.here.view.rotation);
        [yaw, pitch].map(|angle| number((angle * 10.0).round() / 10.0))
    }

    /// The view's place, measured from `origin`, and its angles, as the pairs of a table.
    fn pose(&self, origin: DVec3) -> String {
        let [yaw, pitch] = self.angles();
        format!("position = {}, yaw = {yaw}, pitch = {pitch}", point(self.here.view.eye - origin))
    }

    fn fixed(&self) -> String {
        format!("{{ kind = \"fixed\", {}, track = false }}", self.pose(DVec3::ZERO))
    }

    /// A combat camera's keys are measured from the fighters, who are taken to stand at the spot.
    pub fn key(&self, time: f64, is_combat: bool) -> String {
        format!("{{ time = {}, {} }}", number(time), self.pose(if is_combat { self.here.spot } else { DVec3::ZERO }))
    }

    fn knot(&self, spot: DVec3) -> String {
        let ceiling = self.here.level.first_hit(spot + DVec3::Y * MIDDLE, spot + DVec3::Y * (RAIL_HEIGHT + HEADROOM));
        format!(
            "{{ position = {} }}",
            point(ceiling.map_or(spot + DVec3::Y * RAIL_HEIGHT, |it| it - DVec3::Y * HEADROOM))
        )
    }

    /// Over the last two spots, or on from this one if they are too close together.
    fn first_knots(&self) -> String {
        let Here { spot, last_spot, .. } = self.here;
        let ends = if spot.distance(last_spot) < 0.5 { [spot, spot + self.ahead() * 3.0] } else { [last_spot, spot] };
        lines(&ends.map(|end| self.knot(end)))
    }

    /// The level direction of the view.
    fn ahead(&self) -> DVec3 {
        turned(DVec3::NEG_Z, yaw::of(self.here.view.forward()))
    }

    fn shot(&mut self, after: Option<&str>) -> Result<String> {
        Ok(format!("{{ camera = {}, duration = 2 }}", self.some("camera", after)?))
    }

    fn arrow(&self) -> String {
        format!("{{ at = {}, direction = {} }}", point(self.middle()), point(self.ahead()))
    }

    fn influence(&self) -> String {
        format!("{{ hero = {}, eye = {} }}", point(self.here.spot), point(self.here.view.eye))
    }

    /// A rectangle that faces the view: on the ground if that looks down, and otherwise upright.
    fn bounded_room(&self) -> String {
        let up = if self.here.view.forward().y < -0.7 { self.ahead() } else { DVec3::Y };
        let corner = |[x, y]: [f64; 2]| point(self.middle() + turned(self.ahead(), -90.0) * x * 12.0 + up * y * 7.0);
        format!("{{ corners = [{}] }}", SQUARE.map(corner).join(", "))
    }

    /// A volume of this kind that fills a box.
    pub fn shape(&self, kind: &str, centre: DVec3, size: DVec3) -> String {
        let (radius, height) = (number(size.x.max(size.z) / 2.0), number(size.y));
        let rest = match kind {
            "box" => format!("size = {}", point(size)),
            "sphere" => format!("radius = {radius}"),
            "cylinder" => format!("radius = {radius}, height = {height}"),
            _ => {
                let half = (size / 2.0).max(DVec3::splat(0.5));
                format!(
                    "corners = [{}], height = {height}",
                    SQUARE.map(|[x, z]| row([x * half.x, z * half.z])).join(", ")
                )
            }
        };
        format!("{{ kind = {}, centre = {}, {rest} }}", quoted(kind), point(centre))
    }
}

const SQUARE: [[f64; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

/// A corner that keeps a prism convex: halfway along its last side, and a hair outside it.
fn between_last_and_first(corners: &[Knob]) -> String {
    let place = |knob: &Knob| {
        if let Control::Numbers { values, .. } = &knob.control { Some(glam::DVec2::from_slice(values)) } else { None }
    };
    let corners = Vec::from_iter(corners.iter().filter_map(place));
    let middle = corners.iter().sum::<glam::DVec2>() / corners.len() as f64;
    let halfway = corners.first().zip(corners.last()).map_or(middle, |(first, last)| first.midpoint(*last));
    row((halfway + (halfway - middle).normalize_or_zero() * 0.01).to_array())
}
