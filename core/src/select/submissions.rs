//! The submission list: every camera that is being asked for, by priority and then by age.

use core::cmp::Reverse;

use heapless::Vec;

use super::sight::{Sight, SightWatch};
use super::zone::{Occupied, Zones};
use super::{Billing, Zone};
use crate::input::Command;
use crate::lists::insert_sorted;
use crate::math::Seconds;
use crate::rig::Rig;
use crate::scene::Scene;
use crate::schema::{Name, Ref, choice, settings, state};
use crate::shots::Camera;
use crate::view::Warnings;

choice! {
    /// Who asks for a camera. Between equals that came in the same tick, the one listed first wins.
    pub enum Source {
        /// A scripted event.
        Script = "script",
        /// A combat move.
        Combat = "combat",
        /// A zone that the hero is in.
        Zone = "zone",
        /// The rig's default camera.
        Default = "default",
    }
}

settings! {
    /// Submits a camera until it is released, runs out or finishes. Asking again only renews the duration.
    pub struct Request {
        /// Which.
        camera: Ref<Camera> = Ref::NONE;
        /// Whether a combat move is asking, rather than a script.
        combat: bool = false;
        /// How long it stays submitted, if not until it is released.
        duration: Option<Seconds> = None, 0..=86400 "s";
    }

    /// Withdraws a request.
    pub struct Release {
        /// For which camera.
        camera: Ref<Camera> = Ref::NONE;
    }
}

state! {
    /// A camera that is being asked for.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Submission {
        /// Which.
        pub camera: Name,
        /// Its priority.
        pub priority: i32,
        /// By whom.
        pub source: Source,
        /// From which zone, if from one.
        pub zone: Name,
        /// The tick in which it came.
        born: u32,
        /// Its place in the rig, which settles ties whatever order they came in.
        position: u16,
        /// How much longer it lasts; 0 is until it is released.
        left: Seconds,
        pub(super) watch: SightWatch,
        /// Whether its camera takes its place from the next in line.
        pub(super) needs_environment: bool,
    }

    /// Best first.
    pub(crate) struct Submissions {
        pub list: Vec<Submission, 10>,
        /// Whether a camera has been left out of the list since the zones were last matched.
        overflowed: bool,
    }
}

impl Request {
    fn lasts(&self) -> Seconds {
        self.duration.map_or(Seconds::ZERO, |duration| duration.max(Seconds::EPSILON))
    }
}

impl Submission {
    /// Whether its camera suits the player's state, and may follow the live one.
    pub(super) fn is_allowed(&self, live: Option<&Billing>, state: Name, rig: &Rig<'_>) -> bool {
        live.is_none_or(|live| live.leads(self.camera, rig)) && Billing::suits(self.camera, state, rig)
    }

    /// Whether its camera needs sight of the hero, and is being passed over for lack of it.
    pub fn lacks_sight(&self) -> bool {
        self.watch.sight == Sight::Lost
    }

    pub(super) fn zone(&self, rig: &Rig<'_>) -> Option<Zone> {
        (self.zone != Name::NONE).then(|| rig.find(self.zone)).flatten()
    }

    fn is_request(&self) -> bool {
        matches!(self.source, Source::Script | Source::Combat)
    }

    fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.priority), Reverse(self.born), self.source as u8, self.position)
    }
}

impl Submissions {
    /// `before` lists the zones that the hero was in at the last tick.
    #[inline(never)]
    pub(super) fn update(&mut self, zones: &Zones, before: &Occupied, tick: u32, scene: &mut Scene<'_>) {
        self.list.retain_mut(|entry| {
            entry.left == Seconds::ZERO || {
                entry.left -= scene.dt;
                entry.left > Seconds::ZERO
            }
        });
        for command in scene.commands() {
            match command {
                Command::Request(request) => self.request(request, tick, scene),
                Command::Release(release) => self.release(release.camera.name()),
                _ => {}
            }
        }
        self.match_zones(zones, before, tick, scene);
    }

    pub fn request(&mut self, request: &Request, tick: u32, scene: &mut Scene<'_>) {
        let camera = request.camera.name();
        if let Some(entry) = self.list.iter_mut().find(|entry| entry.camera == camera && entry.is_request()) {
            entry.left = request.lasts();
            return;
        }
        let source = if request.combat { Source::Combat } else { Source::Script };
        self.add(Submission { camera, source, born: tick, left: request.lasts(), ..Submission::default() }, scene);
    }

    pub fn release(&mut self, camera: Name) {
        self.list.retain(|entry| entry.camera != camera || !entry.is_request());
    }

    /// Keeps only what the game asked for.
    pub fn forget_zones(&mut self) {
        self.list.retain(Submission::is_request);
        self.list.iter_mut().for_each(|entry| entry.watch.forget());
    }

    /// Takes priorities from an edited rig, and drops the cameras that it lacks.
    #[inline(never)]
    pub fn rerank(&mut self, scene: &mut Scene<'_>) {
        for entry in core::mem::take(&mut self.list).iter() {
            if entry.source != Source::Default && scene.rig.position::<Camera>(entry.camera).is_some() {
                self.add(*entry, scene);
            }
        }
    }

    fn match_zones(&mut self, zones: &Zones, before: &Occupied, tick: u32, scene: &mut Scene<'_>) {
        let rig = scene.rig;
        let default = rig.contents().default_camera;
        if let Some(camera) = default.filter(|_| !self.list.iter().any(|entry| entry.source == Source::Default)) {
            self.add(Submission { camera: camera.name(), source: Source::Default, ..Submission::default() }, scene);
        }
        // A hero between zones keeps the cameras that they had.
        if default.is_none() && zones.current(rig).all(|zone| zone.cameras.is_empty()) {
            return;
        }
        let hero = || scene.frame.to_rig(scene.subjects.hero.pivot);
        self.list.retain_mut(|entry| {
            entry.source != Source::Zone || {
                let offering = zones.current(rig).filter(|zone| rig.lists(zone.cameras, entry.camera));
                // It stays with its zone unless another gives it more weight, so that the blend is not restarted.
                let best = offering
                    .map(|zone| (zone.weight(rig, hero()), zone.name.name() == entry.zone, zone.name.name()))
                    .max();
                best.map(|(_, _, zone)| entry.zone = zone).is_some()
            }
        });
        let overflowed = core::mem::take(&mut self.overflowed);
        for zone in zones.current(rig) {
            // A camera that was left out for lack of room is not new. If it were, it would oust another in each tick.
            let born = if overflowed && before.contains(&zone.name.name()) { 0 } else { tick };
            for camera in rig.items(zone.cameras).map(Name::from) {
                if !self.list.iter().any(|entry| entry.camera == camera && entry.source == Source::Zone) {
                    let (source, zone) = (Source::Zone, zone.name.name());
                    self.add(Submission { camera, source, zone, born, ..Submission::default() }, scene);
                }
            }
        }
    }

    /// A full list loses its last entry, but never the default camera, which is there for when no other will do.
    fn add(&mut self, entry: Submission, scene: &mut Scene<'_>) {
        let rig = scene.rig;
        let found = rig.position::<Camera>(entry.camera).zip(rig.find::<Camera>(entry.camera));
        let Some((position, camera)) = found else { return scene.warn(Warnings::UNKNOWN_NAME) };
        let (watch, needs_environment) = (SightWatch::new(camera.needs_sight), camera.needs_environment());
        let entry =
            Submission { priority: camera.priority, position: position as u16, watch, needs_environment, ..entry };
        if self.list.is_full() {
            self.overflowed = true;
            scene.warn(Warnings::LIST_FULL);
            let last = self.list.iter().rfind(|other| other.source != Source::Default).copied();
            let Some(last) = last.filter(|last| entry.source == Source::Default || entry.rank() < last.rank()) else {
                return;
            };
            self.list.retain(|other| *other != last);
        }
        insert_sorted(&mut self.list, entry, Submission::rank);
    }
}
