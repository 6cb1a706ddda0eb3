//! Changes that ease in on whichever camera is live.

use crate::input::Command;
use crate::lists::insert_sorted;
use crate::math::{Ratio, Real, Seconds, Turn, Vec3};
use crate::rig::Rig;
use crate::schema::{Label, Name, settings, state};
use crate::select::Zone;
use crate::shot::Shot;
use crate::shots::Scene;
use crate::view::Warnings;

settings! {
    /// A change of distance, offset or FOV for sprinting, crouching or going indoors. It needs no second camera, and
    /// several add up.
    pub struct Modifier {
        /// What zones and commands call it.
        name: Label = Label::NONE;
        /// Multiplies the boom's length.
        distance_scale: Real = Real::ONE, 0..=100 "";
        /// Adds to the boom's length.
        distance: Real = Real::ZERO, -100..=100 "m";
        /// Raises the point that is looked at, and the eye with it.
        height: Real = Real::ZERO, -100..=100 "m";
        /// Moves the eye to its own right and up.
        offset: [Real; 2] = [Real::ZERO; 2], -100..=100 "m";
        /// Adds to the vertical field of view.
        fov: Turn = Turn::ZERO, -120..=120 "degrees";
        /// How long it takes to ease in, and out.
        time: Seconds = crate::seconds!(0.6), 0..=600 "s";
    }
}

state! {
    #[derive(Copy)]
    struct Easing {
        name: Name,
        /// Whether the game has switched it on.
        held: bool,
        /// Two steady ramps, the second chasing the first, so that the weight's rate never jumps even when reversed.
        progress: Ratio,
        weight: Ratio,
        /// A steady ramp after the weight in the input.
        given: Ratio,
    }

    /// The modifiers that are on, or still easing out.
    pub(crate) struct Modifiers {
        active: heapless::Vec<Easing, 8>,
    }
}

/// The code that eases modifiers in and out, and applies them.
#[derive(Clone, Copy)]
pub(crate) struct ModifierCode {
    update: fn(&mut Modifiers, &[Name], bool, &mut Scene<'_>),
    apply: fn(&Modifiers, &mut Shot, &Rig<'_>),
}

impl ModifierCode {
    pub const NEW: Self = Self { update: Modifiers::ease, apply: Modifiers::add_to };
}

impl Modifiers {
    /// The hero is in `zones`. With `at_once`, as after a snap, nothing eases.
    pub fn update(&mut self, zones: &[Name], at_once: bool, scene: &mut Scene<'_>) {
        let is_idle = self.active.is_empty()
            && zones.is_empty()
            && scene.input.commands.is_empty()
            && scene.input.modifiers.is_empty();
        if let Some(code) = scene.rig.features().modifiers.filter(|_| !is_idle) {
            (code.update)(self, zones, at_once, scene);
        }
    }

    pub fn apply(&self, shot: &mut Shot, rig: &Rig<'_>) {
        if let Some(code) = rig.features().modifiers.filter(|_| !self.active.is_empty()) {
            (code.apply)(self, shot, rig);
        }
    }

    fn ease(&mut self, zones: &[Name], at_once: bool, scene: &mut Scene<'_>) {
        let rig = scene.rig;
        let zones = || zones.iter().filter_map(|name| rig.find::<Zone>(*name));
        for command in scene.commands() {
            if let Command::SwitchModifier(switch) = command {
                self.entry(switch.modifier.name(), scene).into_iter().for_each(|easing| easing.held = switch.on);
            }
        }
        for given in scene.input.modifiers.iter().filter(|given| given.weight > Ratio::ZERO) {
            self.entry(given.modifier, scene);
        }
        for zone in zones() {
            for modifier in rig.items(zone.modifiers) {
                self.entry(modifier.name(), scene);
            }
        }
        self.active.retain_mut(|easing| {
            let Some(modifier) = rig.find::<Modifier>(easing.name) else { return false };
            let on = easing.held || zones().any(|zone| rig.lists(zone.modifiers, easing.name));
            let goal = if on { Ratio::ONE } else { Ratio::ZERO };
            let step = if at_once { Ratio::ONE } else { scene.dt.seconds().ramp(Seconds::ZERO, modifier.time) };
            let listed = scene.input.modifiers.iter().filter(|given| given.modifier == easing.name);
            let given = listed.map(|given| given.weight.unit()).max().unwrap_or_default();
            let stride = step + step * crate::ratio!(0.25);
            (easing.progress, easing.given) =
                (easing.progress.toward(goal, stride), easing.given.toward(given, stride));
            let smooth = easing.progress.smooth().max(easing.given);
            easing.weight = easing.weight.lerp(smooth, (step * 12).unit()).toward(smooth, step * crate::ratio!(0.02));
            on || easing.weight.max(easing.progress).max(easing.given) > Ratio::ZERO
        });
    }

    fn entry(&mut self, name: Name, scene: &mut Scene<'_>) -> Option<&mut Easing> {
        if scene.rig.position::<Modifier>(name).is_none() {
            scene.warn(Warnings::UNKNOWN_NAME);
        } else if !self.active.iter().any(|easing| easing.name == name) {
            let easing = Easing { name, ..Easing::default() };
            let added = !self.active.is_full() && insert_sorted(&mut self.active, easing, |easing| easing.name);
            scene.warn_unless(added, Warnings::LIST_FULL);
        }
        self.active.iter_mut().find(|easing| easing.name == name)
    }

    fn add_to(&self, shot: &mut Shot, rig: &Rig<'_>) {
        for Easing { name, weight, .. } in self.active.iter().copied() {
            let Some(modifier) = rig.find::<Modifier>(name) else { continue };
            let distance = (shot.distance * modifier.distance_scale + modifier.distance).max(Real::ZERO);
            shot.distance = shot.distance.lerp(distance, weight);
            shot.target += Vec3::up(modifier.height * weight);
            shot.lens = shot.lens.with_fov(shot.lens.fov_y + modifier.fov * weight);
            let [right, up] = modifier.offset;
            shot.slide(Vec3::new(right, up, Real::ZERO) * weight);
        }
    }
}
