//! The stages of a tick, in order.
//!
//! None is inlined, so that a tick needs the stack of its deepest stage and not of them all.

use heapless::VecView;

use super::DirectorOf;
use super::basis::Heading;
use super::sample::Span;
use crate::blend::{Blended, Change, Tree};
use crate::debug::Stage;
use crate::fields::Doorway;
use crate::guard::{Guard, Guarded, KEPT_FOR_GUARD, MOST_HARD_QUERIES};
use crate::input::{Input, Steering};
use crate::math::{Dt, Ratio, Real, Turn, Vec3};
use crate::overlay::{Jolt, Overlay};
use crate::probe::Probe;
use crate::query::{Layers, World};
use crate::rig::Rig;
use crate::scene::Scene;
use crate::schema::Name;
use crate::select::{Cameras, Group, Selection};
use crate::shots::{Camera, Extensions, Modifiers, Slot};
use crate::view::{Happening, Warnings};

/// What is known of a tick before its stages run.
pub(super) struct Start {
    pub dt: Dt,
    pub real_dt: Dt,
    pub aspect: Real,
    pub steering: Steering,
    /// Whether the rig differs from the last tick's.
    pub edited: bool,
    /// Whether the director starts afresh.
    pub restarted: bool,
    /// Whether the game has snapped the view, or teleported the hero.
    pub cut: bool,
}

impl<const CAMERAS: usize, const TIMERS: usize, const CONSTRAINTS: usize> DirectorOf<CAMERAS, TIMERS, CONSTRAINTS> {
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        start: &Start,
        rig: &Rig<'_>,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
        mut begin: impl FnMut(Stage),
    ) {
        let (&Start { dt, real_dt, aspect, steering, .. }, contents) = (start, rig.contents());
        let eye_dt = dt.max(real_dt);
        let steering = self.span.as_ref().map_or(steering, |span| steering.slowed(span.slowed));
        let most_queries = contents.budget.per_tick.saturating_add(MOST_HARD_QUERIES);
        let mut probe = Probe::new(world, self.frame.placement(), eye_dt).limited_to(most_queries);
        probe.keep_back(KEPT_FOR_GUARD);
        self.subjects.update(input, rig, &self.frame, &mut probe, dt);
        let obstacles = self.span.as_ref().map_or(contents.guard.obstacles(), |span| span.obstacles(&contents.guard));
        let watching = self.span.as_ref().filter(|span| span.keeps_sight && !start.cut);
        let cut_turn = watching.map_or(Turn::ZERO, |span| {
            self.guard.turn_for_cut((span.radius, obstacles.sight), &contents.guard, &mut probe, eye_dt)
        });
        let scene = &mut Scene {
            dt,
            real_dt,
            aspect,
            rig,
            input,
            options: &self.options,
            frame: &self.frame,
            subjects: &self.subjects,
            shown: self.span.as_ref().map(|span| span.now.pose),
            history: &self.history,
            focus: &self.focus,
            wishes: &self.wishes,
            route: &mut self.route,
            probe,
            reaimed: self.guard.aim,
            steering,
            obstacles,
            cut_turn,
            environment: Default::default(),
            report: &mut self.report,
            extensions,
        };

        begin(Stage::Select);
        let tree = &mut Tree { blend: &mut self.blend, timers: &mut self.timers, cast: &mut self.cast };
        scene.probe.open_budget(&contents.guard.leaves(contents.budget), self.demand);
        let change = select(tree, &mut self.selection, &self.modifiers, start.edited, self.tick, scene);

        begin(Stage::Shots);
        self.modifiers.update(&self.selection, start.restarted, scene);
        let mut room = None;
        let excess_lag = shoot(tree, &mut self.selection, &mut self.constraints, &self.modifiers, &mut room, scene);
        let seen_through = tree.cast.iter().filter(|live| live.sees_through);
        self.fades.update(seen_through.fold(Layers::NONE, |layers, live| layers | live.obstacles.sight), scene);
        scene.probe.close_budget();

        let outlet = Outlet { guard: &mut self.guard, overlay: &mut self.overlay, heading: &mut self.heading };
        let span = outlet.run(tree, (change, start.cut), &mut self.span, scene, begin);
        let live = tree.cast.iter().find(|live| live.name == span.camera);
        span.steered = room.as_ref().zip(live).map(|(room, live)| (*room, live.share + tree.blend.base_share));

        self.demand = scene.probe.demand();
        let (warnings, cut, camera) = (scene.probe.warnings, span.cut, span.camera);
        self.history.record(&span.now.pose, cut, dt);
        self.subjects.take_in(excess_lag);
        self.close_report(warnings, cut, camera);
    }

    fn close_report(&mut self, warnings: Warnings, cut: bool, camera: Name) {
        self.report.warnings |= warnings;
        if cut {
            self.cuts = self.cuts.wrapping_add(1);
            self.report.announce(Happening::Cut, camera);
        }
        for event in &mut self.report.events {
            (event.tick, event.sequence) = (self.tick, self.events);
            self.events = self.events.wrapping_add(1);
        }
    }
}

/// The state of the stages between the cameras' shots and the view.
struct Outlet<'a> {
    guard: &'a mut Guard,
    overlay: &'a mut Overlay,
    heading: &'a mut Heading,
}

impl Outlet<'_> {
    /// `cut` is set if the view jumps whatever the cameras do.
    #[inline(never)]
    fn run<'a>(
        self,
        tree: &mut Tree<'_>,
        (change, cut): (Change, bool),
        last: &'a mut Option<Span>,
        scene: &mut Scene<'_>,
        mut begin: impl FnMut(Stage),
    ) -> &'a mut Span {
        begin(Stage::Blend);
        let mut blended = Blended::default();
        tree.reduce(change, &mut blended, scene);
        blended.cut |= cut;

        begin(Stage::Guard);
        let (dt, pace) = (scene.dt, scene.pace());
        scene.dt = scene.eye_dt();
        let mut guarded = self.guard.run(&blended, pace, scene);
        tree.blend.note_view(guarded.cut, scene.dt);
        scene.dt = dt;
        if !scene.rig.contents().doorway.is_empty() {
            scene.report.doorway = Doorway::between(guarded.pose.eye, scene);
        }

        begin(Stage::Overlay);
        let mut jolt = self.overlay.run(&guarded, blended.zoomed.frame.rest(), scene);
        fit(&mut guarded, &mut jolt, last.as_ref(), scene);

        begin(Stage::View);
        let camera = tree.live().unwrap_or_default();
        let settled = tree.timers.len() == 1 && tree.blend.base_share == Ratio::ZERO;
        let (swinging, [mouse, _]) =
            (tree.cast.iter().any(|live| live.name == camera && live.orbit.swinging), blended.direct);
        self.heading.update(guarded.pose.heading().0, change.activated || guarded.cut, swinging, settled, mouse, scene);
        let span = Span::next(last, &blended, &guarded, &jolt, scene);
        span.camera = camera;
        span
    }
}

#[inline(never)]
fn select(
    tree: &mut Tree<'_>,
    selection: &mut Selection,
    modifiers: &Modifiers,
    edited: bool,
    tick: u32,
    scene: &mut Scene<'_>,
) -> Change {
    let was = tree.live();
    if edited {
        selection.submissions.rerank(scene);
        tree.adopt_rig(scene);
    }
    let mut winners = Group::new();
    let time = selection.choose(&mut winners, tree.live(), Cameras { in_play: tree.cast, modifiers }, tick, scene);
    tree.update(&mut winners, was, time, scene)
}

/// Runs each camera in play. `room` is set to how far the player could still turn the live one. Gives the share of
/// the hero's lag that is beyond the bound of them all.
#[inline(never)]
fn shoot(
    tree: &mut Tree<'_>,
    selection: &mut Selection,
    slots: &mut VecView<Slot>,
    modifiers: &Modifiers,
    room: &mut Option<[[Turn; 2]; 2]>,
    scene: &mut Scene<'_>,
) -> Ratio {
    let in_play = |slot: &Slot| tree.cast.iter().any(|live| live.name == slot.camera);
    if !slots.iter().all(in_play) {
        slots.retain(in_play);
    }
    let (rig, name, mut excess_lag) = (scene.rig, tree.live(), Ratio::ONE);
    // One camera alone has nobody to read its place.
    scene.environment.camera = if tree.cast.len() > 1 { scene.environment.camera } else { Name::NONE };
    tree.cast.iter().for_each(|live| scene.environment.note(live));
    for live in tree.cast.iter_mut() {
        let (Some(position), was_finished) = (rig.position::<Camera>(live.name), live.finished) else { continue };
        let room = (Some(live.name) == name).then_some(&mut *room);
        let excess = live.shoot(&rig.item_words(rig.contents().camera, position).read(), slots, modifiers, room, scene);
        excess_lag = excess_lag.min(excess);
        scene.environment.note(live);
        if live.finished && !was_finished {
            selection.submissions.release(live.name);
            scene.report.announce(Happening::Finished, live.name);
        }
    }
    excess_lag
}

/// Keeps the jolt, and the near plane of the jolted view, out of walls.
#[inline(never)]
fn fit(guarded: &mut Guarded, jolt: &mut Jolt, last: Option<&Span>, scene: &mut Scene<'_>) {
    jolt.sweep(&mut scene.probe, guarded.pose.eye, guarded.radius, scene.obstacles.solid);
    let before = last.filter(|_| !guarded.cut).map_or(&*jolt, |span| &span.now.jolt);
    let (kicked, shaken) = (jolt.fov.max(before.fov), jolt.offset != Vec3::ZERO || before.offset != Vec3::ZERO);
    let lens = guarded.pose.lens;
    guarded.pose.lens.near = guarded.fit_near(lens.with_fov(lens.fov_y + kicked), shaken, scene);
}
