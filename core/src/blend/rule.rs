//! How long a blend takes, and how it eases.

use crate::math::{Ratio, Seconds};
use crate::rig::{CameraHeader, Rig};
use crate::schema::{Name, Ref, settings};
use crate::shots::Camera;

settings! {
    /// The blend between a pair of cameras. A rule that names both beats one that names `to`, which beats one that
    /// names `from`; between equals the first listed wins.
    pub struct BlendRule {
        /// The outgoing camera; unset means any.
        from: Option<Ref<Camera>> = None;
        /// The incoming camera; unset means any.
        to: Option<Ref<Camera>> = None;
        /// How long it takes; 0 cuts.
        time: Seconds = crate::seconds!(1), 0..=600 "s";
        /// Replaces the outgoing camera's `ease_leaving`.
        ease_leaving: Option<Ratio> = None, 0..=1 "";
        /// Replaces the incoming camera's `ease_arriving`.
        ease_arriving: Option<Ratio> = None, 0..=1 "";
    }
}

/// How a blend between two cameras runs.
pub(super) struct Timing {
    /// What the incoming camera asks for.
    pub usual: Seconds,
    /// What a rule asks for.
    pub ruled: Option<Seconds>,
    /// At the start and at the end.
    pub ease: [Ratio; 2],
}

pub(super) fn timing(from: Option<Name>, to: Name, rig: &Rig<'_>) -> Timing {
    let matches = |rule: &BlendRule| {
        rule.from.is_none_or(|named| Some(named.name()) == from) && rule.to.is_none_or(|named| named.name() == to)
    };
    let rule = rig
        .items(rig.contents().blend)
        .rev()
        .filter(matches)
        .max_by_key(|rule| (rule.to.is_some(), rule.from.is_some()));
    let leaving = from.and_then(|from| CameraHeader::of(from, rig)).map_or(Ratio::ONE, |camera| camera.ease_leaving);
    let (usual, arriving) =
        CameraHeader::of(to, rig).map(|camera| (camera.blend_time, camera.ease_arriving)).unwrap_or_default();
    let ease = rule.map_or([leaving, arriving], |rule| {
        [rule.ease_leaving.unwrap_or(leaving), rule.ease_arriving.unwrap_or(arriving)]
    });
    Timing { usual, ruled: rule.map(|rule| rule.time), ease }
}
