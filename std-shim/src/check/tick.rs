//! What the checks see of one tick.

use dollygrip_core::blend::BlendRule;
use dollygrip_core::math::{Dt, Turn};
use dollygrip_core::select::Zone;
use dollygrip_core::shots::{Behaviour, Camera};
use dollygrip_core::view::{Happening, Warnings};
use dollygrip_core::{Command, Director, Input, Name, Rig, View};

use super::metered::Metered;
use super::numbers::seconds;

/// A rig's cameras and zones, read once.
#[derive(Default)]
pub struct Settings {
    checksum: Option<u32>,
    base_checksum: Option<u32>,
    pub cameras: Vec<Camera>,
    pub zones: Vec<Zone>,
    /// Whether this rig or an earlier one has any. A timer can outlast the zone that started it.
    pub has_had_zones: bool,
}

impl Settings {
    /// True if this rig is an edit of the last one: it differs in more than chunks whose cameras are not `in_play`.
    pub fn adopt(&mut self, rig: &Rig<'_>, mut in_play: impl Iterator<Item = Name>) -> bool {
        if self.checksum.replace(rig.checksum()) == Some(rig.checksum()) {
            return false;
        }
        self.cameras = rig.items(rig.contents().camera).collect();
        self.zones = rig.items(rig.contents().zone).collect();
        self.has_had_zones |= !self.zones.is_empty();
        self.base_checksum.replace(rig.base_checksum()) != Some(rig.base_checksum())
            || in_play.any(|camera| camera != Name::NONE && self.camera(camera).is_none())
    }

    pub fn position(&self, camera: Name) -> Option<usize> {
        self.cameras.iter().position(|it| it.name.name() == camera)
    }

    pub fn camera(&self, name: Name) -> Option<&Camera> {
        self.cameras.get(self.position(name)?)
    }
}

/// A tick that has just run.
pub struct Tick<'a> {
    pub rig: &'a Rig<'a>,
    pub settings: &'a Settings,
    pub input: &'a Input<'a>,
    pub director: &'a Director,
    pub view: &'a View,
    /// The view before it, unless this is the first tick.
    pub last: Option<&'a View>,
    pub dt: f64,
    /// Whether the director has started afresh: in the first tick, or by a snap.
    pub restarted: bool,
    pub edited: bool,
    pub queries: u32,
    /// Whether a blend may have had to wait or go round: a query met something, or queries may have run short.
    pub hindered: bool,
}

impl<'a> Tick<'a> {
    pub fn new(
        rig: &'a Rig<'a>,
        settings: &'a Settings,
        input: &'a Input<'a>,
        director: &'a Director,
        (last, view): (Option<&'a View>, &'a View),
        world: &Metered<'_>,
        edited: bool,
    ) -> Self {
        let (budget, queries) = (rig.contents().budget, world.queries.get());
        let dt = seconds(input.reading.dt.clamp(Dt::ZERO, Dt::LONGEST).seconds());
        let restarted = last.is_none() || input.commands.iter().any(|command| matches!(command, Command::Snap(_)));
        let hindered = world.has_met_walls.get() || budget.tick_cap.is_some() || queries > budget.per_tick;
        Self { rig, settings, input, director, view, last, dt, restarted, edited, queries, hindered }
    }

    /// The live camera of the last tick, unless the director has started afresh.
    pub fn was_live(&self) -> Option<Name> {
        self.last.filter(|_| !self.restarted).map(|last| last.camera)
    }

    /// Whether the hero has changed, in a rig that blends to a new one.
    pub fn blends_to_new_hero(&self) -> bool {
        self.director.subjects().hero.switched && seconds(self.rig.contents().hero.blend_time) > 0.0
    }

    pub fn has_cut(&self) -> bool {
        self.last.is_some_and(|last| last.cuts != self.view.cuts)
    }

    pub fn warns(&self, warning: Warnings) -> bool {
        self.view.report.warnings.has(warning)
    }

    pub fn tells_of(&self, what: Happening) -> bool {
        self.view.report.events().iter().any(|event| event.what == what)
    }

    pub fn has_mouse(&self) -> bool {
        self.input.reading.controls.mouse != [Turn::ZERO; 2]
    }

    /// Whether the player may be steering the live camera, so that a blend may hand it their aim.
    pub fn is_live_steerable(&self) -> bool {
        use Behaviour::{Custom, FirstPerson, Follow, Free, LockOn, Shoulder, Vehicle};
        let behaviour = self.settings.camera(self.view.camera).map(|camera| &camera.behaviour);
        matches!(
            behaviour,
            Some(Custom(_) | FirstPerson(_) | Follow(_) | Free(_) | LockOn(_) | Shoulder(_) | Vehicle(_))
        )
    }

    /// The most particular of the rig's rules for a change of camera.
    pub fn blend_rule(&self, from: Name, to: Name) -> Option<BlendRule> {
        let is_for = |rule: &BlendRule, pair| (rule.from.map(Name::from), rule.to.map(Name::from)) == pair;
        let pairs = [(Some(from), Some(to)), (None, Some(to)), (Some(from), None), (None, None)];
        pairs.into_iter().find_map(|pair| self.rig.items(self.rig.contents().blend).find(|rule| is_for(rule, pair)))
    }

    /// Whether the rig has a change of camera cut, whatever time the game may ask for.
    pub fn rig_cuts(&self, from: Name, to: Name) -> bool {
        let time = self.blend_rule(from, to).map(|rule| rule.time).or(self.settings.camera(to).map(|it| it.blend_time));
        time.is_some_and(|time| seconds(time) == 0.0)
    }

    /// A camera's name, for a message.
    pub fn named(&self, camera: Name) -> String {
        self.rig.text_of::<Camera>(camera).map_or_else(|| format!("{:#010x}", camera.0), |text| format!("{text:?}"))
    }

    /// The same for several.
    pub fn listed(&self, cameras: impl IntoIterator<Item = Name>) -> String {
        format!("[{}]", Vec::from_iter(cameras.into_iter().map(|camera| self.named(camera))).join(", "))
    }
}
