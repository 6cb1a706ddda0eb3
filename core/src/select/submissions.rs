//! The submission list: every camera that is being asked for, by priority and then by age.

use core::cmp::Reverse;

use heapless::Vec;

use super::Zone;
use super::sight::{Sight, SightWatch};
use super::zone::{Occupied, Zones};
use crate::input::{Command, Request};
use crate::lists::insert_sorted;
use crate::math::Seconds;
use crate::rig::entries::Camera;
use crate::rig::{CameraHeader, Rig};
use crate::schema::{Name, choice, state};
use crate::select::{SelectContext, ShotSource};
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
        list: Vec<Submission, 10>,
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
    pub(super) fn is_allowed(&self, live: Option<&CameraHeader>, state: Name, rig: &Rig<'_>) -> bool {
        live.is_none_or(|live| live.leads(self.camera, rig)) && CameraHeader::suits(self.camera, state, rig)
    }

    /// The number of the tick in which it came. Between equal priorities the newer wins.
    pub fn since(&self) -> u32 {
        self.born
    }

    /// How much longer it lasts, if it was requested for a time.
    pub fn time_left(&self) -> Option<Seconds> {
        Some(self.left).filter(|left| *left != Seconds::ZERO)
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
    pub(super) fn update(&mut self, zones: &Zones, before: &Occupied, context: &mut SelectContext<'_>) {
        self.list.retain_mut(|entry| {
            entry.left == Seconds::ZERO || {
                entry.left -= context.dt;
                entry.left > Seconds::ZERO
            }
        });
        for command in context.input.commands {
            match command {
                Command::Request(request) => self.request(request, context),
                Command::Release(release) => self.release(release.camera.name()),
                _ => {}
            }
        }
        self.match_zones(zones, before, context);
    }

    pub fn list(&self) -> &[Submission] {
        &self.list
    }

    /// Notes which cameras lack the sight of the hero that they need.
    pub(super) fn test_sight(&mut self, shots: &mut dyn ShotSource, context: &mut SelectContext<'_>) {
        context.rig.features().needs_sight.into_iter().for_each(|test| test(&mut self.list, shots, context));
    }

    pub fn request(&mut self, request: &Request, context: &mut SelectContext<'_>) {
        let camera = request.camera.name();
        let source = if request.combat { Source::Combat } else { Source::Script };
        if let Some(&held) = self.list.iter().find(|entry| entry.camera == camera && entry.is_request()) {
            self.release(camera);
            let renewed = Submission { source, born: context.tick, left: request.lasts(), ..held };
            insert_sorted(&mut self.list, renewed, Submission::rank);
            return;
        }
        self.add(
            Submission { camera, source, born: context.tick, left: request.lasts(), ..Submission::default() },
            context,
        );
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
    pub fn rerank(&mut self, context: &mut SelectContext<'_>) {
        for entry in core::mem::take(&mut self.list).iter() {
            if entry.source != Source::Default && context.rig.position::<Camera>(entry.camera).is_some() {
                self.add(*entry, context);
            }
        }
    }

    /// Drops the cameras that have left with their chunk. The rest keep their order.
    pub fn follow_chunks(&mut self, rig: &Rig<'_>) {
        self.list
            .retain_mut(|entry| rig.position::<Camera>(entry.camera).map(|at| entry.position = at as u16).is_some());
    }

    fn match_zones(&mut self, zones: &Zones, before: &Occupied, context: &mut SelectContext<'_>) {
        let rig = context.rig;
        let default = rig.contents().default_camera;
        if let Some(camera) = default.filter(|_| !self.list.iter().any(|entry| entry.source == Source::Default)) {
            self.add(Submission { camera: camera.name(), source: Source::Default, ..Submission::default() }, context);
        }
        // A hero between zones keeps the cameras that they had.
        if default.is_none() && zones.current(rig).all(|zone| zone.cameras.is_empty()) {
            return;
        }
        let hero = || context.frame.to_rig(context.hero.pivot);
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
            let born = if overflowed && before.contains(&zone.name.name()) { 0 } else { context.tick };
            for camera in rig.items(zone.cameras).map(Name::from) {
                if !self.list.iter().any(|entry| entry.camera == camera && entry.source == Source::Zone) {
                    let (source, zone) = (Source::Zone, zone.name.name());
                    self.add(Submission { camera, source, zone, born, ..Submission::default() }, context);
                }
            }
        }
    }

    /// A full list loses its last entry, but never the default camera, which is there for when no other will do.
    fn add(&mut self, entry: Submission, context: &mut SelectContext<'_>) {
        let rig = context.rig;
        let found = rig.with_camera(entry.camera, |it| (it.priority, it.needs_sight, it.needs_environment()));
        let (Some(position), Some((priority, needs_sight, needs_environment))) =
            (rig.position::<Camera>(entry.camera), found)
        else {
            *context.warnings |= Warnings::UNKNOWN_NAME;
            return;
        };
        let watch = SightWatch::new(needs_sight);
        let entry = Submission { priority, position: position as u16, watch, needs_environment, ..entry };
        if self.list.is_full() {
            self.overflowed = true;
            *context.warnings |= Warnings::LIST_FULL;
            let last = self.list.iter().rfind(|other| other.source != Source::Default).copied();
            let Some(last) = last.filter(|last| entry.source == Source::Default || entry.rank() < last.rank()) else {
                return;
            };
            self.list.retain(|other| *other != last);
        }
        insert_sorted(&mut self.list, entry, Submission::rank);
    }
}
