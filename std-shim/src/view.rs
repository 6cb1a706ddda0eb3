//! The result of a tick, in floats.

use dollygrip_core::Name;
use dollygrip_core::math::{Dt, Turn};
use dollygrip_core::view::{Event, Warnings};

use crate::Space;
use crate::convert::{Scalar, float, narrowed};

/// What to draw, and what the game may want to know, in the camera's [`Space`].
///
/// Vectors come out as arrays of `f32` or `f64`, as the caller needs: `view.position().into()` suits glam and mint.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub(crate) fixed: dollygrip_core::View,
    pub(crate) space: Space,
    pub(crate) dt: f64,
}

fn in_degrees(turn: Turn) -> f64 {
    float(turn.to_number())
}

impl View {
    /// The core's view in floats, such as one from a recording.
    pub fn new(fixed: dollygrip_core::View, space: Space) -> Self {
        Self { fixed, space, dt: 0.0 }
    }

    /// Where the camera is.
    pub fn position<S: Scalar>(&self) -> [S; 3] {
        narrowed(self.space.point_out(self.fixed.eye))
    }

    /// How it is turned, as x, y, z and w, ready for the engine's own camera. With glam, pass it to `Quat::from_array`.
    pub fn rotation<S: Scalar>(&self) -> [S; 4] {
        narrowed(self.space.orientation_out(self.fixed.rotation))
    }

    /// The way that it looks.
    pub fn forward<S: Scalar>(&self) -> [S; 3] {
        narrowed(self.space.dir_out(self.fixed.rotation.axes().forward()))
    }

    /// The top of the frame.
    pub fn up<S: Scalar>(&self) -> [S; 3] {
        narrowed(self.space.dir_out(self.fixed.rotation.axes().up))
    }

    /// The right of the frame.
    pub fn right<S: Scalar>(&self) -> [S; 3] {
        narrowed(self.space.dir_out(self.fixed.rotation.axes().right))
    }

    /// The vertical field of view in radians, as glTF and Bevy take it.
    pub fn fov_y(&self) -> f32 {
        in_degrees(self.fixed.lens.fov_y).to_radians() as f32
    }

    /// The vertical field of view in degrees, as Unity and Godot take it.
    pub fn fov_y_degrees(&self) -> f32 {
        in_degrees(self.fixed.lens.fov_y) as f32
    }

    /// The horizontal field of view in degrees, as Unreal takes it.
    ///
    /// Set the Unreal camera's `AspectRatio` to [`Self::aspect`] too. Where Unreal keeps the vertical angle, it works that
    /// out from the camera's ratio and not the screen's, so a wide screen would otherwise be drawn with too wide a lens.
    pub fn fov_x_degrees(&self) -> f32 {
        let slope = libm::tan(in_degrees(self.fixed.lens.fov_y).to_radians() / 2.0);
        (2.0 * libm::atan(slope * f64::from(self.aspect()))).to_degrees() as f32
    }

    /// The whole height of the frame, if the lens is orthographic. Draw with this then, and not with the field of view.
    pub fn orthographic_height(&self) -> Option<f32> {
        self.fixed.lens.orthographic_height().map(|height| self.space.length_out(height) as f32)
    }

    /// An orthographic view, slid by at most half a pixel so that pixel art scrolls without shimmering on a screen that is
    /// `rows` high. Call it on the view that is drawn. A perspective view is returned as it is.
    #[must_use]
    pub fn snapped_to_pixels(self, rows: u32) -> Self {
        Self { fixed: self.fixed.snapped_to_pixels(rows), ..self }
    }

    /// The distance to the near plane. Draw with this one: it is the one that is kept clear.
    pub fn near(&self) -> f32 {
        self.space.length_out(self.fixed.lens.near) as f32
    }

    /// The width over the height that the near plane was fitted for.
    pub fn aspect(&self) -> f32 {
        float(self.fixed.aspect.into()) as f32
    }

    /// The origin and the direction of the line through the crosshair, without shake. It starts level with the hero.
    pub fn aim_ray<S: Scalar>(&self) -> [[S; 3]; 2] {
        [self.space.point_out(self.fixed.aim.origin), self.space.dir_out(self.fixed.aim.direction)].map(narrowed)
    }

    /// The level directions for the movement stick pushed up and pushed right. They hold across a change of camera.
    pub fn basis<S: Scalar>(&self) -> [[S; 3]; 2] {
        [self.space.dir_out(self.fixed.basis.forward), self.space.dir_out(self.fixed.basis.right)].map(narrowed)
    }

    /// The way that the movement stick asks the hero to go, as long as its deflection.
    pub fn movement<S: Scalar>(&self) -> [S; 3] {
        narrowed(self.space.vector_out(self.fixed.basis.movement))
    }

    /// The hero's feet at the moment of this view. Between ticks, draw the hero here.
    pub fn hero<S: Scalar>(&self) -> [S; 3] {
        narrowed(self.space.point_out(self.fixed.hero))
    }

    /// How far to fade the hero out as the lens nears the body: 0 is solid, 1 is gone.
    pub fn hero_fade(&self) -> f32 {
        float(self.fixed.hero_fade.to_number()) as f32
    }

    /// The id and the fade of each character and thin object that blocks the view of the hero.
    pub fn occluders(&self) -> impl Iterator<Item = (u32, f32)> {
        self.fixed.report.occluders().iter().map(|occluder| (occluder.id, float(occluder.fade.to_number()) as f32))
    }

    /// From a combat camera: the degrees to turn the fighters left in this tick, to line them up with the shot.
    /// Left is anticlockwise from above in every space, so in Unity and Unreal subtract it from a yaw.
    pub fn line_up_degrees(&self) -> f32 {
        in_degrees(self.fixed.report.line_up) as f32
    }

    /// A doorway that lies between the eye and the hero, so that the game can hold the door.
    pub fn doorway(&self) -> Option<Name> {
        self.fixed.report.doorway
    }

    /// The live camera: the one that is shown, or is being blended to.
    pub fn camera(&self) -> Name {
        self.fixed.camera
    }

    /// Cuts so far. When it changes, reset whatever spans frames, such as motion blur.
    pub fn cuts(&self) -> u32 {
        self.fixed.cuts
    }

    /// Ticks so far.
    pub fn tick(&self) -> u32 {
        self.fixed.tick
    }

    /// What happened in this tick.
    pub fn events(&self) -> &[Event] {
        self.fixed.report.events()
    }

    /// What had to be dropped or worked round.
    pub fn warnings(&self) -> Warnings {
        self.fixed.report.warnings
    }

    /// The seconds of `dt` beyond the longest tick, which were dropped.
    pub fn dropped_time(&self) -> f64 {
        (self.dt - float(Dt::LONGEST.seconds().to_number())).max(0.0)
    }

    /// The exact view, in fixed point and glTF's space.
    pub fn fixed(&self) -> &dollygrip_core::View {
        &self.fixed
    }
}
