//! What must hold between the blended shot and the view.

use dollygrip_core::math::{Quat, Ratio, Real, Vec3};
use dollygrip_core::query::{Answer, Layers};
use dollygrip_core::shots::{Behaviour, Camera, Constraint, HoldAim, Motion as Controller, Shot};
use dollygrip_core::view::Warnings;
use dollygrip_core::{Command, World, ratio};

use super::Finding;
use super::finding::require;
use super::numbers::{degrees, distance, place, wrapped};
use super::tick::Tick;

#[derive(Default)]
pub struct Motion {
    /// Whether a shake or an impulse has ever been started, or recoil.
    is_shaken: bool,
    has_recoil: bool,
    /// Whether anything but the mouse may ever have turned a held aim.
    is_turned: bool,
    /// Whether the live camera had the whole view and held its aim in the last tick.
    was_held: bool,
}

impl Motion {
    /// `world` is one that can be trusted.
    pub fn check(&mut self, tick: &Tick<'_>, world: Option<&dyn World>) -> Result<(), Finding> {
        self.note(tick);
        let Some(blended) = tick.director.blended_shot() else { return Ok(()) };
        if blended.clearance == Ratio::ZERO {
            self.check_unguarded(&blended, tick)?;
        }
        self.check_aim(tick)?;
        world.filter(|_| blended.clearance == Ratio::ONE).map_or(Ok(()), |world| check_clearance(tick, world))
    }

    fn note(&mut self, tick: &Tick<'_>) {
        if tick.restarted {
            self.was_held = false;
        }
        // A motion controller outlives an edit, and still has to close whatever gap the old settings left it.
        let smooths = |camera: &Camera| !matches!(camera.motion, Controller::Direct(_));
        self.is_turned |=
            tick.edited && tick.last.is_some() && tick.settings.camera(tick.view.camera).is_some_and(smooths);
        for command in tick.input.commands {
            match command {
                Command::StartShake(_) | Command::Impulse(_) => self.is_shaken = true,
                Command::Recoil(_) => (self.has_recoil, self.is_turned) = (true, true),
                Command::LookHint(_) | Command::StartReorient(_) | Command::Options(_) => self.is_turned = true,
                _ => {}
            }
        }
    }

    fn check_unguarded(&self, blended: &Shot, tick: &Tick<'_>) -> Result<(), Finding> {
        let (frame, pose) = (tick.director.frame(), blended.pose());
        let gap = distance(place(frame.to_world(pose.eye)), place(tick.view.eye));
        require!(
            tick,
            View,
            gap < 1e-3 || self.is_shaken,
            "the eye is {gap:.3} m from the blended shot's, with no guard"
        );
        let turn = degrees((frame.outward() * pose.forward()).angle_to(tick.view.aim.direction));
        require!(
            tick,
            View,
            turn < 0.01 || self.has_recoil,
            "the aim is {turn:.3}° from the blended shot's, with no guard"
        );
        Ok(())
    }

    fn check_aim(&mut self, tick: &Tick<'_>) -> Result<(), Finding> {
        let (controls, live) = (&tick.input.reading.controls, tick.view.camera);
        // A stick turn dies away at the camera's own pace, so after one the model cannot tell.
        self.is_turned |= controls.stick != Default::default();
        let is_alone = tick.director.shares().all(|(camera, share)| (camera == live) == (share == Ratio::ONE));
        let is_upright = tick.director.frame().outward() == Quat::IDENTITY;
        let holds = tick.settings.camera(live).is_some_and(|camera| holds_its_aim_freely(camera, tick));
        let was_held = std::mem::replace(&mut self.was_held, holds && is_alone && is_upright);
        let is_plain =
            tick.input.commands.is_empty() && !tick.edited && !self.is_turned && tick.was_live() == Some(live);
        let Some(last) = tick.last.filter(|_| was_held && self.was_held && is_plain) else { return Ok(()) };
        let (turned, asked) =
            (degrees(tick.view.aim.direction.yaw() - last.aim.direction.yaw()), -degrees(controls.mouse[0]));
        require!(
            tick,
            Aim,
            wrapped(turned - asked).abs() < 0.01,
            "the held aim turned by {turned:.3}°, and the mouse by {asked:.3}°"
        );
        Ok(())
    }
}

/// Whether a camera holds its aim in this tick, with nothing to limit or scale its yaw.
fn holds_its_aim_freely(camera: &Camera, tick: &Tick<'_>) -> bool {
    let always = match camera.behaviour {
        Behaviour::Follow(_) => false,
        Behaviour::Shoulder(shoulder) => shoulder.drift == Real::ZERO,
        Behaviour::FirstPerson(_) | Behaviour::Free(_) => true,
        _ => return false,
    };
    let hold = camera.look.hold_aim.unwrap_or(if always { HoldAim::Always } else { HoldAim::WithMouse });
    let limits =
        |constraint| matches!(constraint, Constraint::OrientationBand(_) | Constraint::Zoom(_) | Constraint::Custom(_));
    (hold == HoldAim::Always || hold == HoldAim::WithMouse && tick.has_mouse())
        && camera.look.yaw_limits.is_none()
        && camera.pole.is_none()
        && camera.tracking.target.is_none()
        && !matches!(camera.motion, Controller::Flyby(_) | Controller::Custom(_))
        && !tick.rig.items(camera.constraints).any(limits)
}

/// The guard promises this only where the hero has their clearance, and for the layers that stop every camera.
fn check_clearance(tick: &Tick<'_>, world: &dyn World) -> Result<(), Finding> {
    let (contents, director, view) = (tick.rig.contents(), tick.director, tick.view);
    let solid = |camera: &Camera| camera.solid_layers.unwrap_or(contents.guard.solid_layers);
    let layers = tick.settings.cameras.iter().fold(Layers::ALL, |layers, camera| layers & solid(camera));
    let touches = |centre, radius| matches!(world.sweep(centre, Vec3::ZERO, radius, layers), Answer::Inside { .. });
    let is_clipped = touches(view.eye, view.lens.near * ratio!(0.95));
    let has_room = || !touches(director.frame().to_world(director.subjects().hero.pivot), contents.hero.clearance);
    require!(
        tick,
        Clearance,
        !is_clipped || tick.warns(Warnings::TRAPPED) || !has_room(),
        "a surface is nearer the eye than the near plane, at {:.2?}",
        place(view.eye)
    );
    Ok(())
}
