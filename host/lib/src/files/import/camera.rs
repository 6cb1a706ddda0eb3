//! Cameras from nodes.

use anyhow::{Context, Result, bail, ensure};
use glam::{DMat3, DMat4, DQuat, DVec3, EulerRot};

use super::keys::{self, Sample};
use super::{Nodes, Pairs, Value, number, numbers, pairs};
use crate::files::level::gltf::{Clip, PlacedNode, entry};

/// A node that stands for a camera.
pub(super) struct Mount<'a> {
    nodes: &'a Nodes,
    clip: Clip,
    /// The node `NAME_target`, whose depth is the focus.
    target: Option<Clip>,
    /// The parent, which is a combat camera's synch joint.
    joint: Option<Clip>,
    /// The projection, and the near plane in the file's units. An empty has neither.
    lens: Option<(Projection, f64)>,
}

#[derive(Clone, Copy)]
enum Projection {
    /// The vertical field of view, in radians.
    Perspective(f64),
    /// The whole height, in the file's units.
    Orthographic(f64),
}

impl Nodes {
    pub(super) fn mount(&self, named: &PlacedNode, animation: Option<&str>) -> Result<Mount<'_>> {
        let file = &self.file;
        let camera = |node: &PlacedNode| file.root.nodes[node.index].camera;
        // Older versions of Blender hang the camera on a child, which turns it to glTF's axes.
        let turned = format!("{}_Orientation", self.name(named));
        let node = self.children(named).find(|child| self.name(child) == turned).unwrap_or(named);
        let lens = camera(node).map(|camera| {
            let camera = entry(&file.root.cameras, "cameras", camera.value())?;
            let perspective = camera.perspective.as_ref().map(|it| (Projection::Perspective(it.yfov.into()), it.znear));
            // `ymag` is half the height.
            let flat = camera
                .orthographic
                .as_ref()
                .map(|it| (Projection::Orthographic((2.0 * it.ymag.abs()).into()), it.znear));
            let (projection, near) = perspective.or(flat).context("its camera has no projection")?;
            anyhow::Ok((projection, near.into()))
        });
        let clip = |node| Clip::of(file, node, animation);
        Ok(Mount {
            nodes: self,
            clip: clip(node)?,
            target: file.node_named(&format!("{}_target", self.name(named))).map(clip).transpose()?,
            joint: named.parent.map(|parent| clip(&file.nodes[parent])).transpose()?,
            lens: lens.transpose()?,
        })
    }
}

impl Mount<'_> {
    /// The behaviours that it can be, the likeliest first.
    pub fn kinds(&self) -> [&'static str; 3] {
        if self.clip.times().is_empty() { ["fixed", "animated", "combat"] } else { ["animated", "fixed", "combat"] }
    }

    /// The settings that belong to the camera itself.
    pub fn lens(&self) -> Pairs {
        let Some((projection, near)) = self.lens else { return Pairs::new() };
        let scale = self.nodes.placing.x_axis.length();
        let size = match projection {
            Projection::Perspective(fov) => ("fov", number(fov.to_degrees())),
            Projection::Orthographic(height) => ("orthographic", number(height * scale)),
        };
        pairs([size, ("near", number((near * scale).clamp(0.005, 10.0))), ("player_fov", false.into())])
    }

    /// With `own_lens` every key has a field of view, as it must where the camera's does not come from this node.
    pub fn behaviour(&self, kind: &str, own_lens: bool) -> Result<Pairs> {
        let rest = match kind {
            "fixed" if self.lens.is_none() => self.still(false)?,
            "fixed" => [self.still(false)?, pairs([("track", false.into())])].concat(),
            "animated" | "combat" => {
                let keys = keys::of(&self.clip.times(), |time| self.sample(time, kind == "combat", own_lens))?;
                pairs([("keys", Value::List(keys))])
            }
            _ => bail!("a node gives a `fixed`, `animated` or `combat` behaviour"),
        };
        Ok([pairs([("kind", kind.into())]), rest].concat())
    }

    /// As one key of a move.
    pub fn key(&self) -> Result<Pairs> {
        self.still(true)
    }

    fn still(&self, own_lens: bool) -> Result<Pairs> {
        let Sample { position, rotation, fov, focus } = self.sample(0.0, false, own_lens)?;
        let (yaw, pitch, roll) = rotation.to_euler(EulerRot::YXZ);
        let angles =
            [("yaw", yaw), ("pitch", pitch), ("roll", roll)].map(|(key, angle)| (key, Some(angle.to_degrees())));
        let rest = angles.into_iter().chain([("fov", fov.filter(|_| own_lens)), ("focus", focus)]);
        let rest = rest.filter_map(|(key, value)| Some((key.to_owned(), number(value?))));
        Ok(pairs([("position", numbers(position))]).into_iter().chain(rest).collect())
    }

    fn sample(&self, time: f64, about_joint: bool, own_lens: bool) -> Result<Sample> {
        let placing = self.nodes.placing;
        let (mut position, mut rotation) = rigid(placing * self.clip.world(time))?;
        let joint = self.joint.as_ref().filter(|_| about_joint);
        let target = self.target.as_ref().or(joint).map(|target| (placing * target.world(time)).w_axis.truncate());
        let focus = target.map(|target| (target - position).dot(rotation * DVec3::NEG_Z).clamp(0.1, 1000.0));
        if let Some(joint) = joint {
            // A joint that is not turned has the world's axes, whichever way is up in the file.
            let (origin, turn) = rigid(placing * joint.world(time) * placing.inverse())?;
            (position, rotation) = (turn.inverse() * (position - origin), turn.inverse() * rotation);
        }
        let fov = match self.lens {
            Some((Projection::Perspective(fov), _)) if own_lens => self.clip.fov(time).or(Some(fov)),
            _ => self.clip.fov(time),
        };
        Ok(Sample { position, rotation, fov: fov.map(f64::to_degrees), focus })
    }
}

/// The place and the rotation, without scale, shear or mirroring. The line of sight is kept exactly.
fn rigid(world: DMat4) -> Result<(DVec3, DQuat)> {
    let back = world.z_axis.truncate().normalize_or_zero();
    let right = world.y_axis.truncate().cross(back).normalize_or_zero();
    ensure!(world.is_finite() && right != DVec3::ZERO, "it is scaled to nothing, and so looks nowhere");
    Ok((world.w_axis.truncate(), DQuat::from_mat3(&DMat3::from_cols(right, back.cross(right), back)).normalize()))
}
