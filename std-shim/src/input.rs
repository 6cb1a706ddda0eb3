//! One tick's input, in floats.

use dollygrip_core::Name;
use dollygrip_core::input::{self, Platform, Reading};
use dollygrip_core::math::{Ratio, Rigid, Turn, Vec2};

use crate::convert::{Scalar, all_checked, coord, degrees, ratio, seconds, widened};
use crate::input_fields::{InputValues, set_fields};
use crate::{Error, Space, Target};

/// What the game reports in one tick. Positions, directions and rotations are in the camera's [`Space`].
///
/// Each method takes anything that converts to an array of `f32` or `f64`, such as glam's and mint's types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input<'a> {
    feet: [f64; 3],
    facing: Option<[f64; 3]>,
    airborne: bool,
    state: Name,
    hero: Name,
    stick: [f64; 2],
    mouse: [f64; 2],
    movement: [f64; 2],
    real_dt: Option<f64>,
    platform: Option<(Name, [f64; 3], [f64; 4])>,
    up: Option<[f64; 3]>,
    pub(crate) values: InputValues,
    pub(crate) modifiers: &'a [ModifierWeight],
    pub(crate) targets: &'a [Target],
    pub(crate) poses: &'a [CameraPose],
}

impl<'a> Input<'a> {
    /// The longest list that [`Self::targets`] may give a tick.
    pub const MOST_TARGETS: usize = 64;
    /// The longest list that [`Self::modifiers`] may give a tick.
    pub const MOST_MODIFIERS: usize = 8;

    /// A hero with their feet here, on a 16:9 screen, with the controls at rest.
    pub fn new<S: Scalar>(feet: impl Into<[S; 3]>) -> Self {
        Self {
            feet: widened(feet),
            facing: None,
            airborne: false,
            state: Name::NONE,
            hero: Name::NONE,
            stick: [0.0; 2],
            mouse: [0.0; 2],
            movement: [0.0; 2],
            real_dt: None,
            platform: None,
            up: None,
            values: InputValues::default(),
            modifiers: &[],
            targets: &[],
            poses: &[],
        }
    }

    /// Players who share a view, with no hero among them. Zones test the middle of the group.
    pub fn group(players: &'a [Target]) -> Self {
        let mean = |axis: usize| players.iter().map(|player| player.position[axis] / players.len() as f64).sum::<f64>();
        Self::new([0, 1, 2].map(mean)).targets(players)
    }

    /// The look stick as it comes from the pad, -1 to 1. Right and up are positive.
    #[must_use]
    pub fn stick<S: Scalar>(self, stick: impl Into<[S; 2]>) -> Self {
        Self { stick: widened(stick), ..self }
    }

    /// Degrees of mouse movement since the last tick. Right and up are positive.
    #[must_use]
    pub fn mouse<S: Scalar>(self, degrees: impl Into<[S; 2]>) -> Self {
        Self { mouse: widened(degrees), ..self }
    }

    /// The movement stick, -1 to 1, which [`View::movement`](crate::View::movement) hands back as a direction.
    #[must_use]
    pub fn movement<S: Scalar>(self, stick: impl Into<[S; 2]>) -> Self {
        Self { movement: widened(stick), ..self }
    }

    /// The direction that the hero faces. A vehicle's may point up or down.
    #[must_use]
    pub fn facing<S: Scalar>(self, direction: impl Into<[S; 3]>) -> Self {
        Self { facing: Some(widened(direction)), ..self }
    }

    /// Whether the hero is off the ground.
    #[must_use]
    pub fn airborne(self, airborne: bool) -> Self {
        Self { airborne, ..self }
    }

    /// The player state, by which cameras are filtered.
    #[must_use]
    pub fn state(self, state: impl Into<Name>) -> Self {
        Self { state: state.into(), ..self }
    }

    /// Who the hero is. When it changes, the camera cuts or flies to the new one.
    #[must_use]
    pub fn hero(self, id: impl Into<Name>) -> Self {
        Self { hero: id.into(), ..self }
    }

    /// The view's width over its height.
    #[must_use]
    pub fn aspect(self, aspect: impl Scalar) -> Self {
        Self { values: InputValues { aspect: Some(aspect.into()), ..self.values }, ..self }
    }

    /// Wall-clock seconds since the last tick. In slow motion the stick then looks round at its usual speed.
    #[must_use]
    pub fn real_dt(self, seconds: impl Scalar) -> Self {
        Self { real_dt: Some(seconds.into()), ..self }
    }

    /// The lift, train or turntable that the camera should ride with. The rotation is x, y, z and w.
    #[must_use]
    pub fn platform<S: Scalar>(
        self,
        id: impl Into<Name>,
        position: impl Into<[S; 3]>,
        rotation: impl Into<[S; 4]>,
    ) -> Self {
        Self { platform: Some((id.into(), widened(position), widened(rotation))), ..self }
    }

    /// Which way is up, as on a small planet, or for a vehicle that banks and loops.
    #[must_use]
    pub fn up<S: Scalar>(self, direction: impl Into<[S; 3]>) -> Self {
        Self { up: Some(widened(direction)), ..self }
    }

    /// From the feet to the pivot, up to 100 m, in place of the rig's. Change it at once as the hero crouches: the
    /// camera eases, and keeps below any ceiling.
    #[must_use]
    pub fn pivot_height(self, height: impl Scalar) -> Self {
        Self { values: InputValues { pivot_height: Some(height.into()), ..self.values }, ..self }
    }

    /// The length that the player wants of a follow or shoulder camera's boom, up to 1000 m. A change is eased.
    #[must_use]
    pub fn boom_length(self, length: impl Scalar) -> Self {
        Self { values: InputValues { boom_length: Some(length.into()), ..self.values }, ..self }
    }

    /// How much of each modifier the game wants. One that is no longer listed eases out.
    #[must_use]
    pub fn modifiers(self, modifiers: &'a [ModifierWeight]) -> Self {
        Self { modifiers, ..self }
    }

    /// Enemies and other named things. One that is no longer listed is gone.
    #[must_use]
    pub fn targets(self, targets: &'a [Target]) -> Self {
        Self { targets, ..self }
    }

    /// Poses for cameras with the `supplied` behaviour.
    #[must_use]
    pub fn poses(self, poses: &'a [CameraPose]) -> Self {
        Self { poses, ..self }
    }

    /// The time, the hero and the controls, as the core takes them.
    pub fn reading(&self, dt: f64, space: &Space) -> Result<Reading, Error> {
        let mut reading = Reading::default();
        reading.dt = seconds("dt", dt)?.to_dt();
        reading.real_dt = self.real_dt.map(|dt| seconds("real_dt", dt)).transpose()?.map(|dt| dt.to_dt());
        reading.hero.feet = space.point("the hero's position", self.feet)?;
        reading.hero.facing = self.facing.map(|facing| space.dir("facing", facing)).transpose()?;
        (reading.hero.airborne, reading.hero.state, reading.hero.id) = (self.airborne, self.state, self.hero);
        set_fields(&mut reading, self.values, space)?;
        reading.controls.stick = deflection("stick", self.stick)?;
        reading.controls.movement = deflection("movement", self.movement)?;
        reading.controls.mouse = mouse_turn(self.mouse)?;
        reading.up = self.up.map(|up| space.dir("up", up)).transpose()?;
        if let Some((id, position, rotation)) = self.platform {
            let position = space.point("the platform's position", position)?;
            let pose = Rigid { position, rotation: space.quat("the platform's rotation", rotation)? };
            reading.platform = Some(Platform::new(id, pose));
        }
        Ok(reading)
    }
}

/// Pads overshoot a little, and keys added to a stick overshoot more, so only nonsense is refused.
fn deflection(name: &'static str, stick: [f64; 2]) -> Result<Vec2, Error> {
    let [x, y] = all_checked(name, stick, 10.0)?.map(|part| Ratio::from_number(coord(part.clamp(-1.0, 1.0))));
    Ok(Vec2::new(x, y))
}

pub(crate) fn mouse_turn(mouse: [f64; 2]) -> Result<[Turn; 2], Error> {
    Ok(all_checked("mouse", mouse, 1e6)?.map(|degrees| Turn::from_number(coord(degrees))))
}

/// How much of a modifier the game wants in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModifierWeight {
    modifier: Name,
    weight: f64,
}

impl ModifierWeight {
    /// The weight is 0 to 1. A change is eased over the modifier's `time`.
    pub fn new(modifier: impl Into<Name>, weight: impl Scalar) -> Self {
        Self { modifier: modifier.into(), weight: weight.into() }
    }

    /// As the core takes it.
    pub fn fixed(&self) -> Result<input::ModifierWeight, Error> {
        Ok(input::ModifierWeight::new(self.modifier, ratio("a modifier's weight", self.weight, [0.0, 1.0])?))
    }
}

/// Where the game wants a camera with the `supplied` behaviour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraPose {
    camera: Name,
    position: [f64; 3],
    rotation: [f64; 4],
    fov_y: Option<f64>,
}

impl CameraPose {
    /// The rotation is that of the engine's own camera, as x, y, z and w.
    pub fn new<S: Scalar>(camera: impl Into<Name>, position: impl Into<[S; 3]>, rotation: impl Into<[S; 4]>) -> Self {
        Self { camera: camera.into(), position: widened(position), rotation: widened(rotation), fov_y: None }
    }

    /// Its vertical field of view, if not the rig's.
    #[must_use]
    pub fn fov_y_degrees(self, degrees: impl Scalar) -> Self {
        Self { fov_y: Some(degrees.into()), ..self }
    }

    /// As the core takes it.
    pub fn fixed(&self, space: &Space) -> Result<input::CameraPose, Error> {
        let position = space.point("a supplied camera's position", self.position)?;
        let pose = Rigid { position, rotation: space.orientation("a supplied camera's rotation", self.rotation)? };
        let fov_y =
            self.fov_y.map(|fov| degrees("a supplied camera's field of view", fov, [1.0, 170.0])).transpose()?;
        Ok(input::CameraPose::new(self.camera, pose).fov_y(fov_y))
    }
}
