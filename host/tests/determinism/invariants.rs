//! What must hold after every tick, whatever the rig and the input. The fuzz targets check it too.

use std::cell::Cell;

use dollygrip::core::guard::MOST_HARD_QUERIES;
use dollygrip::core::math::{Point, Ratio, Real, Turn, Vec3};
use dollygrip::core::query::Answer;
use dollygrip::core::select::Submission;
use dollygrip::core::shots::Camera;
use dollygrip::core::{Command, Director, Input, Rig, View};
use dollygrip::{Happening, Layers, Name, Warnings, World};

/// A director that is checked as it ticks.
#[derive(Default)]
pub struct Audited {
    pub director: Director,
    /// The last view, and the checksum of its rig.
    last: Option<(View, u32)>,
    next_event: u32,
}

impl Audited {
    pub fn tick(&mut self, rig: &Rig<'_>, input: &Input<'_>, world: &dyn World) -> View {
        let world = Metered { world, queries: Cell::new(0) };
        let view = self.director.tick(rig, input, &world);
        let (queries, budget) = (world.queries.get(), rig.contents().budget);
        let most = budget.per_tick + MOST_HARD_QUERIES;
        assert!(queries <= most, "a tick made {queries} queries on a budget of {budget:?}");
        check_pose(&view);
        self.check_tree(rig, &view);
        self.check_events(&view);
        let priorities = Vec::from_iter(self.director.submissions().iter().map(|entry| entry.priority));
        assert!(priorities.is_sorted_by(|a, b| a >= b), "the submissions are out of order: {priorities:?}");
        let snapped = input.commands.iter().any(|command| matches!(command, Command::Snap(_)));
        if let Some((last, checksum)) = &self.last
            && (*checksum == rig.checksum() && last.tick != view.tick && !snapped)
        {
            self.check_choice(rig, input.reading.hero.state, last.camera, &view);
        }
        self.last = Some((view.clone(), rig.checksum()));
        view
    }

    fn check_tree(&self, rig: &Rig<'_>, view: &View) {
        let (timers, shares) = (self.director.timers(), Vec::from_iter(self.director.shares()));
        assert_eq!(timers.last().map(|timer| timer.camera()), Some(view.camera), "the newest timer is not live");
        assert!(timers.iter().all(|timer| (Ratio::ZERO..=Ratio::ONE).contains(&timer.weight())), "{timers:?}");
        assert!(timers[1..].iter().all(|timer| timer.elapsed < timer.duration), "one is over: {timers:?}");
        assert!(self.director.shot(view.camera).is_some(), "the live camera has no shot");
        for (index, (name, share)) in shares.iter().enumerate() {
            assert!(*share >= Ratio::ZERO && shares[..index].iter().all(|(other, _)| other != name), "{shares:?}");
            assert!(*name == Name::NONE || rig.position::<Camera>(*name).is_some(), "the rig lacks one of {shares:?}");
        }
        let sum: f64 = shares.iter().map(|(_, share)| share.to_number().0.to_num::<f64>()).sum();
        assert!((sum - 1.0).abs() < 1e-4, "the shares sum to {sum}: {shares:?}");
    }

    fn check_events(&mut self, view: &View) {
        for event in view.report.events() {
            assert_eq!((event.tick, event.sequence), (view.tick, self.next_event));
            self.next_event += 1;
        }
        let Some((last, _)) = self.last.as_ref().filter(|_| !view.report.warnings.has(Warnings::LIST_FULL)) else {
            return;
        };
        assert_eq!(view.cuts - last.cuts, u32::from(tells_of(view, Happening::Cut)), "{:?}", view.report);
        assert!(view.camera == last.camera || tells_of(view, Happening::Activated), "{:?}", view.report);
    }

    /// The live camera is the first of the list that the player state, the last camera and its sight allow, or else the
    /// last one.
    fn check_choice(&self, rig: &Rig<'_>, state: Name, last: Name, view: &View) {
        let list = self.director.submissions();
        // These overrule the list, or change it once the choice is made.
        let overruled = !rig.contents().sequence.is_empty()
            || rig.items(rig.contents().camera).any(|camera| camera.handover.is_some())
            || tells_of(view, Happening::Finished)
            || view.report.warnings.has(Warnings::LIST_FULL);
        if overruled || list.is_empty() {
            return;
        }
        let from = rig.find::<Camera>(last).unwrap();
        let allowed = |entry: &&Submission| {
            let to = rig.find::<Camera>(entry.camera).unwrap();
            let suits = (to.states.is_empty() || rig.lists(to.states, state)) && !rig.lists(to.not_states, state);
            let follows = from.leads_to.is_empty() || rig.lists(from.leads_to, entry.camera);
            suits && (entry.camera == last || follows && !rig.lists(from.never_to, entry.camera))
        };
        let allowed = list.iter().filter(allowed);
        let sighted = allowed.clone().find(|entry| !entry.lacks_sight());
        let best = sighted.or(allowed.clone().find(|entry| entry.camera == last)).or(allowed.clone().next());
        assert_eq!(view.camera, best.map_or(last, |entry| entry.camera), "{list:?}");
    }
}

fn tells_of(view: &View, what: Happening) -> bool {
    view.report.events().iter().any(|event| event.what == what)
}

/// A renderer can make its matrices from the view.
fn check_pose(view: &View) {
    let length =
        |parts: &[i32]| parts.iter().map(|part| (f64::from(*part) / 2f64.powi(30)).powi(2)).sum::<f64>().sqrt();
    assert!((length(&view.rotation.to_bits()) - 1.0).abs() < 1e-3, "the rotation is no unit: {view:?}");
    assert!((length(&view.aim.direction.to_bits()) - 1.0).abs() < 1e-3, "the aim is no unit: {view:?}");
    assert!(view.lens.near > Real::ZERO && Turn::ZERO < view.lens.fov_y && view.lens.fov_y < Turn::HALF, "{view:?}");
    assert!((Ratio::ZERO..=Ratio::ONE).contains(&view.hero_fade), "{view:?}");
}

struct Metered<'a> {
    world: &'a dyn World,
    queries: Cell<u32>,
}

impl World for Metered<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.queries.update(|count| count + 1);
        self.world.ray(from, delta, layers)
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.queries.update(|count| count + 1);
        self.world.sweep(from, delta, radius, layers)
    }
}
