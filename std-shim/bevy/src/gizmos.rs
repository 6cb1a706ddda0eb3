//! Draws debug lines as gizmos.

use bevy_app::{App, PostUpdate};
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_gizmos::prelude::{GizmoConfigStore, Gizmos};
use bevy_math::{DVec2, DVec3, Isometry3d, Quat, Vec2, Vec3};
use dollygrip::View;
use dollygrip::debug::{Figure, Tone, Topic};

use crate::{DebugLines, DollyCamera, DollygripSystems};

/// The height of a label, as a share of the frame's.
const LABEL_HEIGHT: f32 = 0.02;
/// The rings of sweeps that end this near the eye, in metres, are left out. They would be bars across the screen.
const EYE_ROOM: f32 = 1.0;

pub(crate) fn add_to(app: &mut App) {
    // A server or a test may be built with this feature and yet have no `GizmoPlugin`.
    app.add_systems(PostUpdate, draw.after(DollygripSystems::Draw).run_if(resource_exists::<GizmoConfigStore>));
}

fn draw(cameras: Query<(&DollyCamera, &DebugLines)>, mut gizmos: Gizmos) {
    for (camera, lines) in &cameras {
        let Some(view) = camera.drawn() else { continue };
        let eye = Isometry3d::new(Vec3::from(view.position()), Quat::from_array(view.rotation()));
        let on_screen = |at: [f64; 2]| {
            let depth = view.near() * 1.05;
            let half_size = Vec2::new(view.aspect(), 1.0) * frame_height(view, depth) / 2.0;
            eye * (DVec2::from(at).as_vec2() * half_size).extend(-depth)
        };
        let in_world = |at: [f64; 3]| DVec3::from(at).as_vec3();
        let is_by_eye = |at| in_world(at).distance(eye.translation.into()) < EYE_ROOM;
        for mark in lines.marks() {
            let colour = colour(mark.tone);
            match mark.figure {
                Figure::Line(ends) if mark.topic == Topic::Queries && ends.into_iter().all(is_by_eye) => {}
                Figure::Line([from, to]) => gizmos.line(in_world(from), in_world(to), colour),
                Figure::ScreenLine([from, to]) => gizmos.line(on_screen(from), on_screen(to), colour),
                Figure::Label { at, name, value } => {
                    let depth = -eye.inverse_transform_point(in_world(at)).z;
                    let text = format!("{} {value:.2}", camera.rig().text_of(name).unwrap_or_default());
                    let size = frame_height(view, depth.abs()) * LABEL_HEIGHT;
                    gizmos.text(Isometry3d::new(in_world(at), eye.rotation), &text, size, Vec2::ZERO, colour);
                }
                _ => {}
            }
        }
    }
}

/// In metres, at `depth` in front of the eye.
fn frame_height(view: &View, depth: f32) -> f32 {
    view.orthographic_height().unwrap_or(2.0 * depth * (view.fov_y() / 2.0).tan())
}

fn colour(tone: Tone) -> Color {
    match tone {
        Tone::Good => Color::srgb(0.3, 1.0, 0.4),
        Tone::Bad => Color::srgb(1.0, 0.25, 0.2),
        Tone::Plain => Color::srgb(0.4, 0.9, 1.0),
        _ => Color::srgba(1.0, 1.0, 1.0, 0.6),
    }
}
