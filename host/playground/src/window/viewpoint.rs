//! Where the level is seen from.

use glam::{DQuat, DVec2, DVec3};

use super::App;
use dollygrip_host_lib::layout::Lens;
use dollygrip_host_lib::yaw;

#[derive(Clone, Debug, PartialEq)]
pub enum Viewpoint {
    Game,
    Free,
    Editor,
    Camera(String),
}

impl Viewpoint {
    pub fn name(&self) -> String {
        match self {
            Self::Game => "the game".into(),
            Self::Free => "a free camera".into(),
            Self::Editor => "the editor".into(),
            Self::Camera(name) => format!("camera {name}"),
        }
    }
}

/// It circles a point that goes along with the hero.
#[derive(Default)]
pub struct FreeCamera {
    /// Yaw and pitch, in degrees.
    angles: DVec2,
    distance: f64,
    offset: DVec3,
}

impl FreeCamera {
    pub fn turn(&mut self, by: DVec2) {
        self.angles = DVec2::new(self.angles.x - by.x, (self.angles.y + by.y).clamp(-89.0, 89.0));
    }

    /// In its own level axes.
    pub fn fly(&mut self, by: DVec3) {
        self.offset += yaw::turned(by, self.angles.x);
    }

    pub fn zoom(&mut self, wheel: f64) {
        self.distance = (self.distance * (-wheel / 300.0).exp()).clamp(0.5, 500.0);
    }

    pub fn lens(&self, hero: DVec3, aspect: f64) -> Lens {
        let rotation =
            DQuat::from_rotation_y(self.angles.x.to_radians()) * DQuat::from_rotation_x(self.angles.y.to_radians());
        let eye = hero + self.offset + rotation * DVec3::Z * self.distance;
        Lens { eye, rotation, half: DVec2::new(aspect, 1.0) * 0.47, is_orthographic: false, near: 0.1 }
    }
}

impl App {
    pub(super) fn viewpoints(&self) -> Vec<Viewpoint> {
        let cameras = self.session.tuning.names("camera").map(|name| Viewpoint::Camera(name.into()));
        [Viewpoint::Game].into_iter().chain(cameras).chain([Viewpoint::Free]).collect()
    }

    /// The free camera starts above and to one side, with both the hero and the game's camera in view.
    pub(super) fn view_from(&mut self, viewpoint: Viewpoint) {
        let (_, now, _) = self.session.moments();
        self.free.angles = DVec2::new(yaw::of(now.forward) + 55.0, -42.0);
        self.free.distance = (now.distance * 1.3 + 3.0).min(40.0);
        self.free.offset = ((now.eye - now.sample.feet) / 2.0).clamp_length_max(15.0);
        if self.is_editing() {
            self.stop_editing();
        }
        self.viewpoint = viewpoint;
    }
}
