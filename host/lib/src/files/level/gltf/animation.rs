//! Plays the animations of one node, of its ancestors and of its camera's lens.

use anyhow::{Context, Result, bail, ensure};
use glam::{DMat4, DQuat, DVec4};
use serde::Deserialize;
use serde_json::Value;

use super::nodes::Transform;
use super::{GltfFile, PlacedNode};
use crate::files::fault::{self, quoted};

const PARTS: [&str; 3] = ["translation", "rotation", "scale"];

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "UPPERCASE")]
enum Interpolation {
    #[default]
    Linear,
    Step,
    CubicSpline,
}

#[derive(Deserialize)]
struct Sampler {
    input: usize,
    output: usize,
    #[serde(default)]
    interpolation: Interpolation,
}

/// One animated property.
struct Curve {
    /// Rising, and never empty.
    times: Vec<f64>,
    /// For a cubic spline, each value stands between its two tangents.
    values: Vec<DVec4>,
    interpolation: Interpolation,
    turns: bool,
}

impl Curve {
    fn read(file: &GltfFile, sampler: &Value, width: usize) -> Result<Self> {
        let Sampler { input, output, interpolation } = Sampler::deserialize(sampler).context("its sampler")?;
        let (input, output) = (file.accessor(input)?, file.accessor(output)?);
        let each = if interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        ensure!((1..=Clip::MOST_KEYS).contains(&input.count), "it must have 1 to {} keys", Clip::MOST_KEYS);
        ensure!(output.count == input.count * each && output.width == width, "its values do not match its times");
        let times = Vec::from_iter((0..input.count).filter_map(|index| Some(input.get(index)?.x)));
        let values = Vec::from_iter((0..output.count).filter_map(|index| output.get(index)));
        ensure!(times.iter().all(|time| time.is_finite()) && times.is_sorted(), "its times do not rise");
        ensure!(values.iter().all(|value| value.is_finite()), "a value is not a finite number");
        Ok(Self { times, values, interpolation, turns: width == 4 })
    }

    fn at(&self, time: f64) -> DVec4 {
        let from = self.times.partition_point(|key| *key <= time).saturating_sub(1);
        let to = (from + 1).min(self.times.len() - 1);
        let run = self.times[to] - self.times[from];
        let share = if run > 0.0 { ((time - self.times[from]) / run).max(0.0) } else { 0.0 };
        match self.interpolation {
            Interpolation::Step => self.values[from],
            Interpolation::Linear if self.turns => {
                let [from, to] = [from, to].map(|key| DQuat::from_vec4(self.values[key].normalize_or(DVec4::W)));
                from.slerp(to, share).into()
            }
            Interpolation::Linear => self.values[from].lerp(self.values[to], share),
            Interpolation::CubicSpline => {
                let [start, leaving, arriving, end] =
                    [3 * from + 1, 3 * from + 2, 3 * to, 3 * to + 1].map(|index| self.values[index]);
                let bulge = run * share * (1.0 - share) * (leaving * (1.0 - share) - arriving * share);
                start.lerp(end, share * share * (3.0 - 2.0 * share)) + bulge
            }
        }
    }
}

/// A node at rest, and the curves of its translation, rotation and scale.
struct Link {
    rest: Transform,
    curves: [Option<Curve>; 3],
}

impl Link {
    fn at(&self, time: f64) -> DMat4 {
        if self.curves.iter().all(Option::is_none) {
            return self.rest.matrix();
        }
        self.rest.with(self.curves.each_ref().map(|curve| curve.as_ref().map(|curve| curve.at(time))))
    }
}

/// How one node moves.
pub struct Clip {
    /// The node, then each of its ancestors.
    links: Vec<Link>,
    lens: Option<Curve>,
}

impl Clip {
    /// A rig's lists hold no more.
    pub const MOST_KEYS: usize = 65_535;

    /// Blender exports an animation for each object's action, so each node takes the first one that moves it, unless
    /// the `chosen` one does.
    pub fn of(file: &GltfFile, node: &PlacedNode, chosen: Option<&str>) -> Result<Self> {
        let mut animations = Vec::from_iter(file.animations.as_array().into_iter().flatten().enumerate());
        if let Some(name) = chosen {
            let Some(index) = animations.iter().position(|(_, animation)| animation["name"] == name) else {
                let names = animations.iter().filter_map(|(_, animation)| animation["name"].as_str());
                let known = Vec::from_iter(names.take(12).map(quoted)).join(", ");
                bail!(
                    "the level has no animation {}; it has {}",
                    quoted(name),
                    if known.is_empty() { "none" } else { &known }
                );
            };
            animations[..=index].rotate_right(1);
        }
        let mut links = Vec::new();
        for placed in std::iter::successors(Some(node), |node| Some(&file.nodes[node.parent?])) {
            let pointers =
                PARTS.map(|part| (format!("/nodes/{}/{part}", placed.index), if part == "rotation" { 4 } else { 3 }));
            links.push(Link { rest: file.transforms[placed.index], curves: curves(file, &animations, pointers)? });
        }
        let lens =
            file.root.nodes[node.index].camera.map(|camera| [(format!("/cameras/{camera}/perspective/yfov"), 1)]);
        let [lens] = lens.map_or(Ok([None]), |pointers| curves(file, &animations, pointers))?;
        Ok(Self { links, lens })
    }

    /// When any of its curves has a key, in order; none if it is not animated.
    pub fn times(&self) -> Vec<f64> {
        let curves = self.links.iter().flat_map(|link| &link.curves).chain([&self.lens]).flatten();
        let mut times = Vec::from_iter(curves.flat_map(|curve| &curve.times).copied());
        times.sort_by(f64::total_cmp);
        times.dedup();
        times
    }

    /// From the node's space to the file's.
    pub fn world(&self, time: f64) -> DMat4 {
        self.links.iter().fold(DMat4::IDENTITY, |below, link| link.at(time) * below)
    }

    /// The vertical field of view in radians, if it is animated.
    pub fn fov(&self, time: f64) -> Option<f64> {
        self.lens.as_ref().map(|curve| curve.at(time).x)
    }
}

/// From the first animation that has any of them, the curves of these properties, each so many numbers wide.
fn curves<const N: usize>(
    file: &GltfFile,
    animations: &[(usize, &Value)],
    pointers: [(String, usize); N],
) -> Result<[Option<Curve>; N]> {
    let mut found = [const { None }; N];
    for (index, animation) in animations {
        for (number, channel) in animation["channels"].as_array().into_iter().flatten().enumerate() {
            let target = pointer(&channel["target"]);
            let Some(slot) = pointers.iter().position(|(pointer, _)| *pointer == target) else { continue };
            let sampler = channel["sampler"].as_u64().map_or(&Value::Null, |at| &animation["samplers"][at as usize]);
            let curve = Curve::read(file, sampler, pointers[slot].1);
            found[slot] =
                Some(curve.map_err(|error| fault::at(format!("animations[{index}].channels[{number}]"), error))?);
        }
        if found.iter().any(Option::is_some) {
            break;
        }
    }
    Ok(found)
}

/// What a channel animates, as `KHR_animation_pointer` would name it.
fn pointer(target: &Value) -> String {
    match target["extensions"]["KHR_animation_pointer"]["pointer"].as_str() {
        Some(pointer) => pointer.into(),
        None => format!("/nodes/{}/{}", target["node"], target["path"].as_str().unwrap_or_default()),
    }
}
