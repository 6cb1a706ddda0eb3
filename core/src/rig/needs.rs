//! Which features a rig needs.

use super::{Features, Rig};
use crate::input::Input;
use crate::math::Ratio;
use crate::shots::{Camera, Constraint, LockAndZoom, PlayerIntent};

/// A rig may list no more constraints than this for a camera, so no more are read from one that is not validated.
const MOST_CONSTRAINTS: usize = 16;

impl Rig<'_> {
    /// The name of each of the [`Features`] that it needs. A game's input and commands may need more.
    pub fn needs(&self) -> impl Iterator<Item = &'static str> {
        Features::names().filter(|name| {
            let mut is_needed = false;
            self.visit_needs(&mut |needed, _| is_needed |= needed == *name);
            is_needed
        })
    }

    /// The first feature that it needs and was not loaded with.
    pub(super) fn first_lack(&self) -> Option<&'static str> {
        let mut lack = None;
        self.visit_needs(&mut |name, is_linked| lack = lack.or((!is_linked).then_some(name)));
        lack
    }

    /// Hands `visit` the name of a feature for each use of it, and whether it is linked.
    fn visit_needs(&self, visit: &mut dyn FnMut(&'static str, bool)) {
        let (contents, features) = (self.contents(), self.features);
        macro_rules! need {
            ($($name:ident if $is_used:expr;)*) => {$(
                if $is_used {
                    visit(stringify!($name), features.$name.is_some());
                }
            )*};
        }
        for index in 0..contents.camera.len() {
            let mut words = self.item_words(contents.camera, index);
            let camera: Camera = words.read();
            // What follows a stage that is not linked cannot be read.
            if let Some(name) = words.unlinked() {
                return visit(name, false);
            }
            let aims = camera.holds_aim(&PlayerIntent::default(), &LockAndZoom::default(), &Input::default());
            let is_guarded = camera.guard || matches!(camera.behaviour, crate::shots::Behaviour::Custom(_));
            need! {
                guard if is_guarded;
                held_aim if camera.guard && aims && camera.is_known_to_be_steered();
                cylinder if is_guarded && contents.guard.cylinder.is_some();
                own_tracking if camera.tracking.is_own();
                other_subjects if camera.tracking.target.is_some();
                orthographic if camera.orthographic.is_some();
                needs_sight if camera.needs_sight;
                handover if camera.handover.is_some();
                targets if camera.tracking.targets > Ratio::ZERO || camera.behaviour.frames_targets();
            }
            let ((behaviour, has_behaviour), (motion, has_motion)) =
                (camera.behaviour.feature(features), camera.motion.feature(features));
            visit(behaviour, has_behaviour);
            visit(motion, has_motion);
            for position in 0..camera.constraints.len().min(MOST_CONSTRAINTS) {
                let mut words = self.item_words(camera.constraints, position);
                let constraint: Constraint = words.read();
                let (name, is_linked) = words.unlinked().map_or(constraint.feature(features), |name| (name, false));
                visit(name, is_linked);
                need! {
                    targets if matches!(constraint, Constraint::SafeZone(zone) if zone.targets);
                }
            }
        }
        need! {
            blends if contents.needs_selection();
            zones if !contents.zone.is_empty();
            sequences if !contents.sequence.is_empty();
            modifiers if !contents.modifier.is_empty();
            fades if contents.fade.on;
            doorways if !contents.doorway.is_empty();
            shakes if !contents.shake.is_empty();
        }
    }
}
