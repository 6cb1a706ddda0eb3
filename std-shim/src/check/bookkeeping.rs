//! What must hold of any tick, with no model to compare it with.

use dollygrip_core::Name;
use dollygrip_core::guard::MOST_HARD_QUERIES;
use dollygrip_core::math::{Ratio, Real, Turn};
use dollygrip_core::view::{Happening, Warnings};

use super::Finding;
use super::finding::require;
use super::numbers::share;
use super::tick::Tick;

pub fn check(tick: &Tick<'_>, next_event: &mut u32) -> Result<(), Finding> {
    let most = tick.rig.contents().budget.per_tick + MOST_HARD_QUERIES;
    require!(
        tick,
        Bookkeeping,
        tick.queries <= most,
        "there were {} queries, and at most {most} are allowed",
        tick.queries
    );
    check_view(tick)?;
    check_cast(tick)?;
    check_events(tick, next_event)
}

/// A renderer can make its matrices from the view.
fn check_view(tick: &Tick<'_>) -> Result<(), Finding> {
    let (view, lens) = (tick.view, tick.view.lens);
    let is_unit = |parts: &[i32]| {
        (parts.iter().map(|part| share(Ratio::from_bits(*part)).powi(2)).sum::<f64>() - 1.0).abs() < 2e-3
    };
    require!(tick, Bookkeeping, is_unit(&view.rotation.to_bits()), "the view's rotation is not a unit");
    require!(tick, Bookkeeping, is_unit(&view.aim.direction.to_bits()), "the aim is not a unit");
    require!(
        tick,
        Bookkeeping,
        lens.near > Real::ZERO && Turn::ZERO < lens.fov_y && lens.fov_y < Turn::HALF,
        "the lens is {lens:?}"
    );
    require!(
        tick,
        Bookkeeping,
        (Ratio::ZERO..=Ratio::ONE).contains(&view.hero_fade),
        "the hero's fade is {:?}",
        view.hero_fade
    );
    Ok(())
}

fn check_cast(tick: &Tick<'_>) -> Result<(), Finding> {
    let (director, live) = (tick.director, tick.view.camera);
    let newest = director.timers().last().map(|timer| timer.camera());
    require!(
        tick,
        Bookkeeping,
        newest == Some(live),
        "the newest timer is not that of the live camera, {}",
        tick.named(live)
    );
    require!(tick, Bookkeeping, director.shot(live).is_some(), "the live camera, {}, has no shot", tick.named(live));
    for (index, (name, _)) in director.shares().enumerate() {
        let is_first = director.shares().take(index).all(|(other, _)| other != name);
        require!(tick, Bookkeeping, is_first, "{} is in play twice", tick.named(name));
        let exists = name == Name::NONE || tick.settings.camera(name).is_some();
        require!(tick, Bookkeeping, exists, "{} is in play, and is not in the rig", tick.named(name));
    }
    Ok(())
}

fn check_events(tick: &Tick<'_>, next_event: &mut u32) -> Result<(), Finding> {
    for event in tick.view.report.events() {
        require!(
            tick,
            Bookkeeping,
            (event.tick, event.sequence) == (tick.view.tick, *next_event),
            "{event:?} should be event {next_event}"
        );
        *next_event += 1;
    }
    if let Some(last) = tick.last.filter(|_| !tick.warns(Warnings::LIST_FULL)) {
        let cuts = tick.view.cuts.wrapping_sub(last.cuts);
        require!(
            tick,
            Bookkeeping,
            cuts == u32::from(tick.tells_of(Happening::Cut)),
            "the events do not tell of {cuts} cuts"
        );
        let is_told = tick.view.camera == last.camera || tick.tells_of(Happening::Activated);
        require!(tick, Bookkeeping, is_told, "no event tells that {} has become live", tick.named(tick.view.camera));
    }
    Ok(())
}
