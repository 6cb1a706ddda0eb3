//! What the rig meant to do, so that it is not taken for trouble.

use dollygrip::core::select::Source;
use dollygrip::core::shots::{self, Behaviour};
use dollygrip::{Camera, Name, View, Warnings};

use super::Trouble;

/// Why the camera cut when nobody had asked it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForcedCut {
    /// The eye was stuck, the hero stayed hidden, or a mover came through.
    Guard,
    /// A blend had no clear way.
    Blend,
    /// The hero moved too far, and the game did not say so.
    HeroJumped,
}

/// Follows a camera's ticks. Until it has seen one, it excuses nothing.
#[derive(Default)]
pub struct Intent {
    has_ticked: bool,
    /// Of the ticks since the last frame.
    pub forced_cut: Option<ForcedCut>,
    /// The cameras with a share of the view that are, or came in as, a cutscene's.
    cutscene: Vec<Name>,
}

impl Intent {
    pub fn tick(&mut self, view: &View, camera: &Camera) {
        let causes = [
            (Warnings::HERO_JUMPED, ForcedCut::HeroJumped),
            (Warnings::BLEND_BLOCKED, ForcedCut::Blend),
            (Warnings::FORCED_CUT, ForcedCut::Guard),
        ];
        let cause = causes.into_iter().find(|(warning, _)| view.warnings().has(*warning));
        (self.has_ticked, self.forced_cut) = (true, cause.map(|(_, cause)| cause).or(self.forced_cut));
        let (live, director) = (view.camera(), camera.director());
        self.cutscene.retain(|name| director.shares().any(|(shown, _)| shown == *name));
        if !self.cutscene.contains(&live) && is_cutscene(live, camera) {
            self.cutscene.push(live);
        }
    }

    /// Whether this, in the next frame, is what the designer or the game asked for.
    pub fn excuses(&self, trouble: Trouble) -> bool {
        match trouble {
            Trouble::Cut => self.has_ticked && self.forced_cut.is_none(),
            Trouble::Hidden | Trouble::OffScreen | Trouble::Crowded => !self.cutscene.is_empty(),
            _ => false,
        }
    }
}

/// Whether a camera need not show the hero: it plays keys that take no notice of them, or it is a set shot that the
/// game has asked for. A set shot in a zone is there to be played in, so it is not.
fn is_cutscene(name: Name, camera: &Camera) -> bool {
    let mut submissions = camera.director().submissions().iter();
    let is_asked_for = submissions.any(|it| it.camera == name && matches!(it.source, Source::Script | Source::Combat));
    match camera.rig().fixed().find::<shots::Camera>(name).map(|it| it.behaviour) {
        Some(Behaviour::Animated(it)) => is_asked_for || !it.track && it.drive.is_none(),
        Some(Behaviour::Fixed(_) | Behaviour::Supplied(_) | Behaviour::Combat(_) | Behaviour::TwoShot(_))
        | Some(Behaviour::OnRail(_) | Behaviour::Free(_)) => is_asked_for,
        _ => false,
    }
}
