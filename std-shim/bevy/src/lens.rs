//! Between the view's lens and Bevy's projection.

use bevy_camera::{OrthographicProjection, PerspectiveProjection, Projection, ScalingMode};
use bevy_math::{Rect, Vec2};
use dollygrip::View;

/// The width over the height that Bevy has last given a projection. A custom one does not tell.
pub(crate) fn aspect_of(projection: &Projection) -> Option<f32> {
    match projection {
        Projection::Perspective(lens) => Some(lens.aspect_ratio),
        Projection::Orthographic(lens) => {
            Some(lens.area.width() / lens.area.height()).filter(|aspect| aspect.is_finite())
        }
        Projection::Custom(_) => None,
    }
}

/// Gives a projection the view's lens, and keeps its far plane. True if that changes it. A custom one is left alone.
pub(crate) fn fit(projection: &mut Projection, view: &View) -> bool {
    let (near, aspect_ratio) = (view.near(), view.aspect());
    let scaling = |viewport_height| ScalingMode::FixedVertical { viewport_height };
    match (&mut *projection, view.orthographic_height()) {
        (Projection::Perspective(lens), None) if (lens.fov, lens.near) != (view.fov_y(), near) => {
            (lens.fov, lens.near) = (view.fov_y(), near);
        }
        (Projection::Orthographic(lens), Some(height)) if !shows(lens, height, near) => {
            (lens.scaling_mode, lens.scale, lens.near) = (scaling(height), 1.0, near);
        }
        (Projection::Perspective(lens), Some(height)) => {
            let area = Rect::from_center_size(Vec2::ZERO, Vec2::new(height * aspect_ratio, height));
            let (scaling_mode, usual) = (scaling(height), OrthographicProjection::default_3d());
            *projection =
                Projection::Orthographic(OrthographicProjection { near, far: lens.far, scaling_mode, area, ..usual });
        }
        (Projection::Orthographic(lens), None) => {
            let (fov, usual) = (view.fov_y(), PerspectiveProjection::default());
            *projection =
                Projection::Perspective(PerspectiveProjection { fov, aspect_ratio, near, far: lens.far, ..usual });
        }
        _ => return false,
    }
    true
}

fn shows(lens: &OrthographicProjection, height: f32, near: f32) -> bool {
    matches!(lens.scaling_mode, ScalingMode::FixedVertical { viewport_height } if viewport_height == height)
        && (lens.scale, lens.near) == (1.0, near)
}
