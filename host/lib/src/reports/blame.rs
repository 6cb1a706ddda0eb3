//! Which camera or blend a trouble is down to, and what usually mends it.

use std::collections::BTreeMap;
use std::sync::Arc;

use dollygrip::core::shots::{self, Constraint};
use dollygrip::{Camera, Name, View};

use crate::layout::kind_of;
use crate::scoring::{ForcedCut, Trouble};

/// One of the rig's cameras.
#[derive(Debug)]
pub struct KnownCamera {
    pub name: String,
    /// The kind of its behaviour.
    pub kind: &'static str,
    /// Whether it lists the `anticipate` constraint.
    anticipates: bool,
}

/// What was making the view in a frame.
#[derive(Clone, Debug, Default)]
pub struct Blame {
    live: Option<Arc<KnownCamera>>,
    /// The camera that was live before, while the view blends away from it.
    from: Option<Arc<KnownCamera>>,
    forced_cut: Option<ForcedCut>,
}

/// Follows which cameras are in play.
#[derive(Default)]
pub struct CameraLog {
    /// Each that has been. Some may have left with their chunk.
    pub known: BTreeMap<Name, Arc<KnownCamera>>,
    live: Name,
    before: Name,
    is_blending: bool,
}

impl CameraLog {
    pub fn tick(&mut self, view: &View, camera: &Camera) {
        let rig = camera.rig().fixed();
        for (name, _) in camera.director().shares() {
            if !self.known.contains_key(&name)
                && let Some(found) = rig.find::<shots::Camera>(name)
            {
                let text = rig.text(found.name).unwrap_or_default();
                let anticipates = rig.items(found.constraints).any(|it| matches!(it, Constraint::Anticipate(_)));
                let known = KnownCamera { name: text.into(), kind: kind_of(&found.behaviour), anticipates };
                self.known.insert(name, Arc::new(known));
            }
        }
        if view.camera() != self.live {
            self.before = std::mem::replace(&mut self.live, view.camera());
        }
        self.is_blending = camera.director().timers().len() > 1;
    }

    pub fn blame(&self, forced_cut: Option<ForcedCut>) -> Blame {
        let blends = self.is_blending || forced_cut == Some(ForcedCut::Blend);
        let from = self.known.get(&self.before).filter(|_| blends).cloned();
        Blame { live: self.known.get(&self.live).cloned(), from, forced_cut }
    }
}

impl Blame {
    /// The live camera's name.
    pub fn camera(&self) -> &str {
        self.live.as_ref().map_or("", |live| &live.name)
    }

    /// The name of the camera that the view was blending from, if it was.
    pub fn blending_from(&self) -> Option<&str> {
        self.from.as_ref().map(|from| from.name.as_str())
    }

    fn kind(&self) -> &'static str {
        self.live.as_ref().map_or("", |live| live.kind)
    }

    /// A sentence that says who is at fault.
    pub fn culprit(&self, trouble: Trouble) -> String {
        let what = match self.blending_from() {
            Some(from) => format!("the blend from \"{from}\" to \"{}\"", self.camera()),
            None => format!("the {} camera \"{}\"", self.kind().replace('_', " "), self.camera()),
        };
        match self.forced_cut.filter(|_| trouble == Trouble::Cut) {
            Some(ForcedCut::Guard) => format!("The guard was forced to cut, in {what}."),
            Some(ForcedCut::Blend) => format!("There was no clear way for {what}, so it cut."),
            Some(ForcedCut::HeroJumped) => format!("The hero jumped with no snap or warp, in {what}."),
            None => format!("It happened in {what}."),
        }
    }

    /// What usually mends the trouble.
    pub fn remedy(&self, trouble: Trouble) -> &'static str {
        use Trouble::{
            AimError, Clip, Crowded, Cut, FragileBlend, Hidden, Inside, Jitter, OffScreen, Pop, Snap, Tunnel, Whip,
        };
        let (blends, kind) = (self.from.is_some(), self.kind());
        let is_placed = matches!(kind, "fixed" | "animated" | "rail" | "combat" | "supplied");
        match trouble {
            Cut if self.forced_cut == Some(ForcedCut::HeroJumped) => {
                "Send a snap or a warp when the game moves the hero, or raise hero.teleport."
            }
            Cut | Hidden | Tunnel | Crowded if blends => {
                "Move the zone's edge to where both cameras see the hero, or give this pair a [[blend]] with time = 0."
            }
            FragileBlend => "Turn one of the two cameras toward the other, or give the pair a [[blend]] with time = 0.",
            Pop | Snap | Whip | Jitter | OffScreen if blends => {
                "Lengthen the blend, or bring the two cameras' places and headings closer. If they are far apart, cut."
            }
            AimError if blends => "Shorten the blend: during it the view follows only a share of the mouse.",
            AimError => "Set look.hold_aim = \"always\", and take out constraints that turn the view.",
            Clip | Tunnel | Inside if is_placed => {
                "Move the camera, its keys or its rail into the open, and leave its guard on."
            }
            Clip | Tunnel | Inside => {
                "Check that the camera's guard is on, and that the hero's pivot has hero.clearance of room here."
            }
            OffScreen if matches!(kind, "fixed" | "animated") => {
                "Set track = true, or shrink its zone to what it sees."
            }
            OffScreen | Whip | Crowded if kind == "rail" => {
                "The hero gets under it. Make its rail run a few metres past both ends of its zone, or lay it to one side."
            }
            OffScreen => "Lower its lags or half-lives, widen its bands, or give the hero the highest tier.",
            Hidden | Cut if is_placed => {
                "Move it, or shrink its zone to what it sees. With needs_sight = true it gives way to the next camera."
            }
            Crowded | Whip if is_placed => {
                "Move it further from where the hero walks, or lower its pan_speed or turn_speed."
            }
            Pop | Snap | Jitter if kind == "fixed" => {
                "The guard has to move it. Put it further from the walls and the ceiling."
            }
            Pop | Snap | Jitter if is_placed => "Move its keys or its rail away from walls, and space them evenly.",
            _ if kind == "dynamic" => {
                "The walls leave it too little room: shorten its distance_band, or widen its orientation_band."
            }
            Hidden | Cut | Pop | Snap if !self.live.as_ref().is_some_and(|live| live.anticipates) => {
                "List anticipate last among its constraints, so that the boom shortens ahead of walls."
            }
            Hidden | Cut | Pop | Snap => {
                "The place is too tight for its boom. Give it a zone with a modifier that shortens the boom, and put posts on the thin layer (--thin)."
            }
            Crowded => {
                "Give the camera a handover to a shoulder view, or give this place a zone with a camera of its own."
            }
            Whip => "Lower guard.turn_speed and the strength of constraints that turn it, or shorten the boom here.",
            Jitter => "Raise hero.lag, or the half-life of its motion or of the constraint that shakes.",
        }
    }
}
