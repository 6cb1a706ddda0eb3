//! The submission list: by priority, and among equals the newest first.

use std::cmp::Reverse;

use dollygrip_core::select::{Source, Submission};
use dollygrip_core::view::{Happening, Warnings};
use dollygrip_core::{Command, Name};

use crate::check::Finding;
use crate::check::finding::require;
use crate::check::numbers::seconds;
use crate::check::tick::Tick;

struct Entry {
    camera: Name,
    source: Source,
    since: u32,
    /// Seconds, for a request that runs out.
    left: Option<f64>,
}

impl Entry {
    fn of(submission: &Submission) -> Self {
        let (camera, source) = (submission.camera, submission.source);
        Self { camera, source, since: submission.since(), left: submission.time_left().map(seconds) }
    }

    fn is_request(&self) -> bool {
        matches!(self.source, Source::Script | Source::Combat)
    }
}

#[derive(Default)]
pub struct SubmissionList {
    entries: Vec<Entry>,
    /// The cameras that a sequence may request or release. The model takes the director's word for those requests.
    sequenced: Vec<Name>,
    was_full: bool,
}

impl SubmissionList {
    /// Whether any sequence has been played.
    pub fn has_played(&self) -> bool {
        !self.sequenced.is_empty()
    }

    pub fn check(&mut self, tick: &Tick<'_>) -> Result<(), Finding> {
        self.carry_over(tick);
        self.obey(tick);
        self.match_zones(tick);
        self.follow_sequences(tick);
        for event in tick.view.report.events().iter().filter(|event| event.what == Happening::Finished) {
            self.release(event.camera);
        }
        self.entries.sort_by_cached_key(|entry| {
            let priority = tick.settings.camera(entry.camera).map(|camera| camera.priority);
            (Reverse(priority), Reverse(entry.since), entry.source as u8, tick.settings.position(entry.camera))
        });

        // What a full list drops is not modelled, nor how it comes back.
        let (found, is_full) = (tick.director.submissions(), tick.warns(Warnings::LIST_FULL));
        if std::mem::replace(&mut self.was_full, is_full) || is_full {
            self.entries = found.iter().map(Entry::of).collect();
        }
        let is_same =
            self.entries.iter().map(|it| (it.camera, it.source)).eq(found.iter().map(|it| (it.camera, it.source)));
        let cameras =
            || (tick.listed(found.iter().map(|it| it.camera)), tick.listed(self.entries.iter().map(|it| it.camera)));
        require!(tick, Submissions, is_same, "the submission list is {}, and should be {}", cameras().0, cameras().1);
        Ok(())
    }

    /// Drops what does not outlast a snap, an edit or its own time.
    fn carry_over(&mut self, tick: &Tick<'_>) {
        self.entries.retain_mut(|entry| {
            entry.left = entry.left.map(|left| left - tick.dt);
            entry.left.is_none_or(|left| left > 0.0)
                && (entry.is_request() || !tick.restarted)
                && (!tick.edited || entry.source != Source::Default)
                && tick.settings.camera(entry.camera).is_some()
        });
    }

    fn obey(&mut self, tick: &Tick<'_>) {
        for command in tick.input.commands {
            match command {
                Command::Request(request) if tick.settings.camera(request.camera.name()).is_some() => {
                    // The shortest request lasts until time next passes.
                    let (camera, left) = (request.camera.name(), request.duration.map(|time| seconds(time).max(1e-10)));
                    let source = if request.combat { Source::Combat } else { Source::Script };
                    self.release(camera);
                    self.entries.push(Entry { camera, source, since: tick.view.tick, left });
                }
                Command::Release(release) => self.release(release.camera.name()),
                _ => {}
            }
        }
    }

    fn release(&mut self, camera: Name) {
        self.entries.retain(|entry| entry.camera != camera || !entry.is_request());
    }

    fn match_zones(&mut self, tick: &Tick<'_>) {
        let occupied = tick.settings.zones.iter().filter(|zone| tick.director.zones().contains(&zone.name.name()));
        let offered = Vec::from_iter(occupied.flat_map(|zone| tick.rig.items(zone.cameras)).map(Name::from));
        let default = tick.rig.contents().default_camera.map(Name::from);
        if default.is_some() || !offered.is_empty() {
            self.entries.retain(|entry| entry.source != Source::Zone || offered.contains(&entry.camera));
        }
        let zoned = offered.into_iter().map(|camera| (camera, Source::Zone, tick.view.tick));
        for (camera, source, since) in zoned.chain(default.map(|camera| (camera, Source::Default, 0))) {
            if !self.entries.iter().any(|entry| (entry.camera, entry.source) == (camera, source)) {
                self.entries.push(Entry { camera, source, since, left: None });
            }
        }
    }

    fn follow_sequences(&mut self, tick: &Tick<'_>) {
        let plays = tick.input.commands.iter().any(|command| matches!(command, Command::Play(_)));
        if plays || tick.edited && self.has_played() {
            let shots =
                tick.rig.items(tick.rig.contents().sequence).flat_map(|sequence| tick.rig.items(sequence.shots));
            self.sequenced.extend(shots.map(|shot| shot.camera.name()));
            self.sequenced.sort();
            self.sequenced.dedup();
        }
        let is_sequenced = |entry: &Entry| entry.is_request() && self.sequenced.contains(&entry.camera);
        self.entries.retain(|entry| !is_sequenced(entry));
        self.entries.extend(tick.director.submissions().iter().map(Entry::of).filter(is_sequenced));
    }
}
