//! The combat camera, after God of War: keys about a synch joint.

use super::animated::{Timeline, in_order};
use super::{Ending, Key};
use crate::math::{Angle, Point, Quat, Ratio, Real, Rigid, Seconds, Turn, Vec3, YawPitch};
use crate::rig::CameraHeader;
use crate::schema::{List, Name, choice, settings, state};
use crate::shots::{Environment, Scene, ShotStage, Take};
use crate::view::Warnings;

choice! {
    /// Where a combat camera stands.
    pub enum Stance {
        /// Where its keys put it.
        Keys = "keys",
        /// Where the camera is that would otherwise be shown, which goes on running. It faces the keys' aim point, with
        /// the field of view that shows it at the same size.
        Environment = "environment",
    }
}

settings! {
    /// A close shot of a move that can happen anywhere: its keys are measured from a joint that the fighters share.
    pub struct Combat {
        /// The target that is the synch joint. Unset, the hero's feet and facing. If it goes, its last place is kept.
        joint: Option<Name> = None;
        /// In order of time, and in the joint's own space: -Z is ahead.
        keys: List<Key> = List::EMPTY;
        /// What it does after the last key.
        end: Ending = Ending::Finish;
        /// Where it stands.
        stance: Stance = Stance::Keys;
        /// Over how long it reports the turn that shows the fighters, from where the view was, as the first key
        /// would. With too little their feet slide. Unset, it reports none.
        line_up: Option<Seconds> = Some(crate::seconds!(0.4)), 0..=60 "s";
        /// In the environment stance: the widest vertical field of view that it opens to, unless a key's is wider. From
        /// nearer than that allows, the fighters look larger than keyed. Above about 80 the frame's edges stretch.
        widest_fov: Turn = crate::degrees!(75), 1..=170 "degrees";
    }
    rules |it, rig| {
        !it.keys.is_empty() => keys "must have at least one entry";
        in_order(it.keys, rig) => keys "must each come later than the one before and its hold; only a cut may come at once";
        rig.items(it.keys).all(|key| key.preset.is_none()) => keys "cannot have presets, which are not measured from the joint";
    }
}

state! {
    /// The way from one environment camera's place to the next one's, which arcs round the aim point.
    struct Glide {
        /// From the new shot to the old one, when it began: yaw, pitch and distance.
        turn: YawPitch<Angle>,
        length: Real,
        /// The share of its time that is still to come.
        left: Ratio,
    }

    pub(crate) struct CombatState {
        time: Seconds,
        joint: Rigid,
        /// From the joint to the environment camera, or else to where the view last was. Zero with neither.
        vantage: Vec3,
        /// The whole turn that lines the fighters up, and how far through its time it is.
        turn: Angle,
        turned: Ratio,
        /// The environment camera of the last tick.
        environment: Name,
        glide: Glide,
    }
}

impl ShotStage for Combat {
    type State = CombatState;

    fn step(&self, state: &mut CombatState, take: &mut Take<'_>, scene: &mut Scene<'_>) {
        let timeline = Timeline { keys: self.keys, end: self.end, camera: take.camera };
        let restart = timeline.restarts(state.time, take, scene);
        let joint = self.joint.and_then(|name| scene.target(name));
        scene.warn_unless(!restart || joint.is_some() == self.joint.is_some(), Warnings::UNKNOWN_NAME);
        let (hero, before) = (&scene.subjects.hero, state.joint.position);
        if let Some(joint) = joint {
            state.joint = Rigid { position: joint.position, rotation: joint.rotation };
        } else if restart || self.joint.is_none() {
            let facing = hero.facing.unwrap_or(scene.frame.yaw(Turn::ZERO));
            state.joint = Rigid { position: hero.feet, rotation: Quat::from_angles(facing, Turn::ZERO, Turn::ZERO) };
        }
        if restart {
            state.begin(timeline.still(Seconds::ZERO, scene).map(|still| still.eye).unwrap_or_default(), scene);
        } else if state.vantage != Vec3::ZERO {
            state.vantage -= state.joint.position - before;
        }
        if let Some(time) = self.line_up {
            scene.report.line_up += state.line_up(time, scene.dt.seconds());
        }

        timeline.play(&mut state.time, restart, take, scene);
        let (Some(still), shot) = (timeline.still(state.time, scene), &mut take.shot) else { return };
        still.show(&state.joint, shot);
        // The keys know nothing of the level, and may lie behind a wall.
        shot.sight = if still.aim.is_some() { Ratio::ONE } else { Ratio::ZERO };
        if self.stance == Stance::Environment {
            self.stand_in_environment(state, restart, take, scene);
        }
    }
}

impl Combat {
    /// Moves the keyed shot to the environment camera's place, and keeps the aim point's size on screen.
    fn stand_in_environment(&self, state: &mut CombatState, restart: bool, take: &mut Take<'_>, scene: &Scene<'_>) {
        let (keyed, height) = (take.shot.lens, take.shot.distance * take.shot.lens.slope());
        if !state.follow_environment(restart, take, scene) {
            return;
        }
        // The guard may be showing it from nearer than it asks for.
        let shortened = take.last.zip(scene.shown).filter(|_| !restart && !take.cut);
        let shortening = shortened.map_or(Real::ZERO, |(last, shown)| last.distance - shown.eye.distance(last.target));
        let lens = keyed.framing(height, (take.shot.distance - shortening.max(Real::ZERO)).max(Real::ZERO));
        take.shot.lens = lens.with_fov(lens.fov_y.min(self.widest_fov.max(keyed.fov_y)));
    }
}

impl CombatState {
    /// False if there is no place to stand in.
    fn follow_environment(&mut self, restart: bool, take: &mut Take<'_>, scene: &Scene<'_>) -> bool {
        let (Environment { camera, unseen, eye, cut }, was) = (scene.environment, self.joint.position + self.vantage);
        let time = || CameraHeader::of(camera, scene.rig).map_or(Seconds::ZERO, |it| it.blend_time);
        // While it fades out, it does not chase another camera that has taken over.
        let eye = eye.filter(|_| camera != take.camera.name.name() && (unseen || camera == self.environment));
        let Some(place) = eye.or((self.vantage != Vec3::ZERO).then_some(was)) else { return false };
        let (shot, glide) = (&mut take.shot, &mut self.glide);
        shot.look_from(place);

        let changed = eye.is_some() && core::mem::replace(&mut self.environment, camera) != camera;
        let cuts = if changed { time() == Seconds::ZERO } else { cut && eye.is_some() };
        take.cut |= cuts && !restart;
        if restart || take.cut || eye.is_none() {
            *glide = Glide::default();
        } else if changed {
            let turn = shot.turn_between(shot.target - place, shot.target - was).map(Turn::angle);
            *glide = Glide { turn, length: shot.target.distance(was) - shot.distance, left: Ratio::ONE };
        }
        if glide.left > Ratio::ZERO {
            glide.left = (glide.left - scene.dt.seconds().ramp(Seconds::ZERO, time())).unit();
            shot.swing(glide.turn.map(|turn| turn.signed() * glide.left.smooth()));
            shot.distance = (shot.distance + glide.length * glide.left.smooth()).max(Real::ZERO);
        }
        self.vantage = shot.eye() - self.joint.position;
        true
    }

    fn begin(&mut self, first_eye: Point, scene: &Scene<'_>) {
        let keyed = self.joint.rotation * (first_eye - Point::ORIGIN);
        self.vantage = scene.shown.map_or(Vec3::ZERO, |shown| shown.eye - self.joint.position);
        // Seen from right above, no turn is better than another.
        let level = [keyed, self.vantage].iter().all(|offset| offset.flat().exceeds(crate::real!(0.01)));
        let turn = if level { self.vantage.yaw() - keyed.yaw() } else { Turn::ZERO };
        (self.turn, self.turned) = (turn.angle(), Ratio::ZERO);
    }

    /// This tick's part of the turn. The parts add up to the whole exactly.
    fn line_up(&mut self, time: Seconds, dt: Seconds) -> Turn {
        let (whole, before) = (self.turn.signed(), self.turned);
        self.turned = if dt >= time { Ratio::ONE } else { (before + dt.share_of(time)).unit() };
        whole * self.turned.smooth() - whole * before.smooth()
    }
}
