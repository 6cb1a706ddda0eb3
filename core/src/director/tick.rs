//! The tick: a call for each stage, in order.

use super::DirectorOf;
use super::finish::Results;
use crate::debug::Stage;
use crate::input::Input;
use crate::query::World;
use crate::rig::Rig;
use crate::shots::Extensions;
use crate::view::View;

impl<const C: usize, const T: usize, const K: usize, const B: usize, const O: usize, const R: usize, const H: usize>
    DirectorOf<C, T, K, B, O, R, H>
{
    /// Runs one tick. It always gives a view, with warnings for whatever it had to drop.
    ///
    /// Hand it a rig that differs from the last one and it blends to what that shows.
    pub fn tick(&mut self, rig: &Rig<'_>, input: &Input<'_>, world: &dyn World) -> View {
        self.tick_with(rig, input, world, &())
    }

    /// The same, with the game's own stages.
    pub fn tick_with(
        &mut self,
        rig: &Rig<'_>,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
    ) -> View {
        self.tick_hooked(rig, input, world, extensions, |_| ())
    }

    /// The same, calling `begin` as each stage begins, for a profiler. The other two compile its calls away.
    ///
    /// In a tick in which the guard cuts to a better viewpoint, its stage also begins ahead of selection.
    pub fn tick_hooked(
        &mut self,
        rig: &Rig<'_>,
        input: &Input<'_>,
        world: &dyn World,
        extensions: &dyn Extensions,
        mut begin: impl FnMut(Stage),
    ) -> View {
        begin(Stage::Subjects);
        let Some(tick) = &mut self.start(rig, input, world, extensions) else { return self.paused_view(rig) };
        self.run_subjects(tick);

        if self.guard_wants_viewpoint(tick) {
            begin(Stage::Guard);
            tick.viewpoint_turn = self.find_viewpoint(tick);
        }

        begin(Stage::Select);
        let selected = self.run_select(tick);

        begin(Stage::Shots);
        let shots = self.run_shots(&selected, tick);

        begin(Stage::Blend);
        let blended = self.run_blend(&selected, tick);

        begin(Stage::Guard);
        let guarded = self.run_guard(&blended, tick);

        begin(Stage::Overlay);
        let overlaid = self.run_overlay(&blended, &guarded, tick);

        begin(Stage::View);
        self.finish(
            &Results { selected: &selected, shots: &shots, blended: &blended, guarded: &guarded, overlaid: &overlaid },
            tick,
        );
        self.view(rig)
    }
}
