//! The camera that a game holds.

mod commands;
mod effects;
mod player;
mod queue;
mod snapshot;

use dollygrip_core::math::{Dir, Ratio, Turn};
use dollygrip_core::shots::Extensions;
use dollygrip_core::{Director, World};
use queue::Queue;

use crate::convert::{Scalar, narrowed, ratio, seconds, widened};
use crate::input::mouse_turn;
use crate::{Chunk, Error, Input, ModifierWeight, Rig, Space, View, Warnings};

const MOST_POSES: usize = 8;

/// One view's camera: a rig, a director and the conversions between the game's floats and the core's fixed point.
///
/// A clone is a save: put it back to roll back.
#[derive(Clone, Debug)]
pub struct Camera {
    director: Director,
    rig: Rig,
    space: Space,
    /// For the next tick.
    commands: Queue,
    /// Whether a command found no room there, and its caller could not be told.
    overflowed: bool,
    /// Movement that no tick has had yet.
    mouse: [Turn; 2],
}

impl Camera {
    /// In glTF's space, which is also Bevy's and Godot's.
    pub fn new(rig: Rig) -> Self {
        Self::with_queue(rig, Queue::roomiest())
    }

    /// One that never allocates, as all are without `std`. A tick then takes at most 16 commands. One more is
    /// refused if its method can fail; otherwise it is dropped, and the tick raises [`Warnings::LIST_FULL`].
    pub fn without_heap(rig: Rig) -> Self {
        Self::with_queue(rig, Queue::inline())
    }

    fn with_queue(rig: Rig, commands: Queue) -> Self {
        Self { director: Director::new(), rig, space: Space::GLTF, commands, overflowed: false, mouse: [Turn::ZERO; 2] }
    }

    /// In another engine's axes and units.
    #[must_use]
    pub fn in_space(self, space: Space) -> Self {
        Self { space, ..self }
    }

    /// Runs one tick of `dt` seconds. Beyond 0.25 s, the rest is dropped. Bad input is refused, and changes nothing.
    pub fn update(&mut self, dt: impl Scalar, input: &Input<'_>, world: &dyn World) -> Result<View, Error> {
        self.update_with(dt, input, world, &())
    }

    /// The same, with the game's own behaviours, constraints and motion controllers.
    pub fn update_with(
        &mut self,
        dt: impl Scalar,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Result<View, Error> {
        self.with_fixed(dt, input, |camera, fixed| camera.update_fixed(fixed, world, extensions))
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

    /// The same for input that is already in fixed point and glTF's space. Its commands follow the queued ones.
    pub fn update_fixed(
        &mut self,
        input: &dollygrip_core::Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> Result<View, Error> {
        self.with_queued(input, |director, rig, input| director.tick_with(&rig.fixed(), input, world, extensions))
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

    /// Adds degrees of mouse movement in a frame that may have no tick. [`Self::sample`] shows it at once, and the next
    /// tick takes it.
    pub fn add_mouse<S: Scalar>(&mut self, degrees: impl Into<[S; 2]>) -> Result<(), Error> {
        self.mouse = sum(self.mouse, mouse_turn(widened(degrees))?);
        Ok(())
    }

    /// The view at `alpha` of the way through the last tick, for drawing. It changes nothing and never spans a cut.
    ///
    /// Before the first tick there is nothing to draw. After a refused one, pass 1 so as not to show the last again.
    pub fn sample(&self, alpha: impl Scalar, world: &dyn World) -> Result<View, Error> {
        Ok(self.sample_fixed(ratio("alpha", alpha.into(), [-0.5, 1.5])?, world))
    }

    /// The same for a share that is already in fixed point.
    pub fn sample_fixed(&self, share: Ratio, world: &dyn World) -> View {
        View::new(self.director.sample(&self.rig.fixed(), share, self.mouse, world), self.space)
    }

    /// As [`Self::sample`], for a `world` whose doors and lifts are where this frame draws them, rather than where
    /// the last tick left them. The view also keeps clear of those, which takes one more sweep.
    pub fn sample_as_drawn(&self, alpha: impl Scalar, world: &dyn World) -> Result<View, Error> {
        let share = ratio("alpha", alpha.into(), [-0.5, 1.5])?;
        Ok(View::new(self.director.sample_as_drawn(&self.rig.fixed(), share, self.mouse, world), self.space))
    }

    /// The view of the last good tick.
    pub fn view(&self) -> View {
        View::new(self.director.view(&self.rig.fixed()), self.space)
    }

    /// Whether it has ticked. Until it has, there is no view to draw.
    pub fn has_ticked(&self) -> bool {
        self.director.has_ticked()
    }

    /// The mean position and forward direction over the last `window` seconds, up to 0.5, without shake. Nothing
    /// before the first tick.
    pub fn average_view<S: Scalar>(&self, window: impl Scalar) -> Result<Option<[[S; 3]; 2]>, Error> {
        let frame = self.director.frame();
        Ok(self.director.history().average(seconds("window", window.into())?).map(|past| {
            let forward = frame.outward() * Dir::looking(past.yaw, past.pitch);
            [self.space.point_out(frame.to_world(past.eye)), self.space.dir_out(forward)].map(narrowed)
        }))
    }

    /// Takes an edited rig. The next tick starts a blend to what it shows.
    pub fn set_rig(&mut self, rig: Rig) {
        self.rig = rig;
    }

    /// A chunk for [`Self::set_chunks`], with its rig's origin at `origin`. That is measured as the base rig's own places
    /// are, so a later shift of the origin does not change it.
    pub fn chunk<'a, S: Scalar>(
        &self,
        name: &'a str,
        rig: &'a Rig,
        origin: impl Into<[S; 3]>,
    ) -> Result<Chunk<'a>, Error> {
        Ok(Chunk::new(name, rig.fixed(), self.space.point("a chunk's origin", widened(origin))?))
    }

    /// Gives its rig just these chunks, in place of any that it had. Nothing that is in play is disturbed, but for a
    /// camera that leaves with its chunk: the view blends away from that.
    #[cfg(feature = "std")]
    #[allow(clippy::result_large_err)]
    pub fn set_chunks(&mut self, chunks: &[Chunk<'_>]) -> Result<(), dollygrip_core::rig::RigError> {
        self.rig.with_chunks(chunks).map(|rig| self.set_rig(rig))
    }

    /// The rig, with any chunks.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// Its axes and units.
    pub fn space(&self) -> Space {
        self.space
    }

    /// The director, to see which cameras are in play and why.
    pub fn director(&self) -> &Director {
        &self.director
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
