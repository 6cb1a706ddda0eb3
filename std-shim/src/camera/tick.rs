//! Running a tick.

use dollygrip_core::math::Turn;
use dollygrip_core::shots::Extensions;
use dollygrip_core::{Director, World};

use super::Camera;
use crate::convert::{Scalar, widened};
use crate::input::mouse_turn;
use crate::{Error, Input, ModifierWeight, Rig, View, Warnings};

const MOST_POSES: usize = 8;

/// # Running a tick
///
/// A tick takes the game's input, moves the camera on by `dt` seconds, and returns the view to draw.
impl Camera {
    /// Runs one tick of `dt` seconds, and returns the view.
    ///
    /// Time beyond 0.25 s is dropped. Bad input is refused, and changes nothing.
    pub fn update(&mut self, dt: impl Scalar, input: &Input<'_>, world: &dyn World) -> Result<View, Error> {
        self.update_with(dt, input, world, &())
    }

    /// Runs one tick as [`Self::update`] does, with the game's own behaviours, constraints and motion controllers.
    pub fn update_with(
        &mut self,
        dt: impl Scalar,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Result<View, Error> {
        self.with_fixed(dt, input, |camera, fixed| camera.update_fixed(fixed, world, extensions))
    }

    /// Runs one tick from input that is already in fixed point and glTF's space.
    ///
    /// The input's own commands follow the queued ones.
    pub fn update_fixed(
        &mut self,
        input: &dollygrip_core::Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Result<View, Error> {
        self.with_queued(input, |director, rig, input| director.tick_with(&rig.fixed(), input, world, extensions))
    }

    /// Adds degrees of mouse movement in a frame that may have no tick.
    ///
    /// [`Self::sample`] shows the movement at once, and the next tick takes it.
    pub fn add_mouse<S: Scalar>(&mut self, degrees: impl Into<[S; 2]>) -> Result<(), Error> {
        self.mouse = sum(self.mouse, mouse_turn(widened(degrees))?);
        Ok(())
    }

    /// Converts `input` for `update`.
    pub(crate) fn with_fixed(
        &mut self,
        dt: impl Scalar,
        input: &Input<'_>,
        update: impl FnOnce(&mut Self, &dollygrip_core::Input<'_>) -> Result<View, Error>,
    ) -> Result<View, Error> {
        let mut fixed = dollygrip_core::Input::default();
        fixed.reading = input.reading(dt.into(), &self.space)?;
        let targets =
            converted::<_, _, { Input::MOST_TARGETS }>("targets", input.targets, |target| target.fixed(&self.space))?;
        let poses = converted::<_, _, MOST_POSES>("camera poses", input.poses, |pose| pose.fixed(&self.space))?;
        let modifiers =
            converted::<_, _, { Input::MOST_MODIFIERS }>("modifier weights", input.modifiers, ModifierWeight::fixed)?;
        (fixed.targets, fixed.poses, fixed.modifiers) = (&targets, &poses, &modifiers);
        Ok(View { dt: dt.into(), ..update(self, &fixed)? })
    }

    /// Joins the queued commands and mouse movement to `input` for `tick`.
    pub(crate) fn with_queued(
        &mut self,
        input: &dollygrip_core::Input<'_>,
        tick: impl FnOnce(&mut Director, &Rig, &dollygrip_core::Input<'_>) -> dollygrip_core::View,
    ) -> Result<View, Error> {
        let (queued, mut input) = (self.commands.len(), *input);
        if queued > 0 {
            let joined = input.commands.iter().try_for_each(|command| self.command(*command));
            joined.inspect_err(|_| self.commands.truncate(queued))?;
            input.commands = &self.commands;
        }
        input.reading.controls.mouse = sum(input.reading.controls.mouse, core::mem::take(&mut self.mouse));
        let mut view = tick(&mut self.director, &self.rig, &input);
        if core::mem::take(&mut self.overflowed) {
            view.report.warnings |= Warnings::LIST_FULL;
        }
        self.commands.clear();
        Ok(View::new(view, self.space))
    }
}

fn sum([a, b]: [Turn; 2], [c, d]: [Turn; 2]) -> [Turn; 2] {
    [a + c, b + d]
}

fn converted<From, To, const MOST: usize>(
    what: &'static str,
    items: &[From],
    convert: impl Fn(&From) -> Result<To, Error>,
) -> Result<heapless::Vec<To, MOST>, Error> {
    let mut list = heapless::Vec::new();
    for item in items {
        list.push(convert(item)?).map_err(|_| Error::TooMany { what, most: MOST })?;
    }
    Ok(list)
}
