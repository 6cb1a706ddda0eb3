//! The game: heroes, enemies and doors. Each tick of it is a moment of a walk.

use anyhow::{Context, Result, ensure};
use dollygrip::collision::RapierLevel;
use dollygrip::collision::rapier3d::prelude::ColliderHandle;
use dollygrip::{Layers, Surface, View, rig_file};
use glam::{DVec2, DVec3};

use super::body::Body;
use super::car::Car;
use super::door::Door;
use super::genre::Genre;
use super::play_level::{FIRST_HERO, PlayLevel, SECOND_HERO, TargetRole};
use super::player::{Action, Controls};
use super::tuning::Tuning;
use dollygrip_host_lib::files::level::Triangle;
use dollygrip_host_lib::files::walk::{Columns, Command, Sample, Track, TrackPoint};
use dollygrip_host_lib::simulation::fight::{self, BODY_HEIGHT, BODY_RADIUS};
use dollygrip_host_lib::simulation::quoted_name;
use dollygrip_host_lib::simulation::scene::tidy;
use dollygrip_host_lib::simulation::world::pose;
use dollygrip_host_lib::yaw::{self, turned};

/// In m/s.
const WALK: f64 = 3.0;
const RUN: f64 = 6.0;
/// A jump of 1.2 m, and side on one of 3 m.
const JUMP: f64 = 7.0;
const LEAP: f64 = 11.0;
/// How near a door must be, in metres.
const REACH: f64 = 3.5;
/// Round the feet, so that it takes in the whole body.
const MATE_RADIUS: f64 = 1.8;
const MOST_SPAWNED: usize = 8;

struct Actor {
    track: Track,
    fields: Vec<Option<f64>>,
    role: TargetRole,
    /// Whether the player spawns it.
    chases: bool,
    body: Option<Body>,
}

pub struct Game {
    physics: RapierLevel,
    doors: Vec<(Door, ColliderHandle)>,
    /// In order of name, as a walk's tracks are.
    actors: Vec<Actor>,
    /// The actor that is played. Its body is `hero` meanwhile.
    played: usize,
    hero: Body,
    start: Body,
    /// The hero's, while the rig is one for driving.
    car: Option<Car>,
    /// The commands by which the scene's walk loads its chunks, which are all loaded for play.
    loads: Vec<String>,
    /// Below this, a body has fallen out of the level.
    abyss: f64,
    locked: Option<usize>,
    /// The cameras that locking on and aiming have requested.
    requested: [Option<String>; 2],
    jump: bool,
    state: String,
    commands: Vec<String>,
}

impl Game {
    pub fn new(play_level: &PlayLevel) -> Result<Self> {
        let (mut physics, mut doors) = (RapierLevel::new(), Vec::<(Door, _)>::new());
        let (parts, surface) =
            (&play_level.level.parts[..play_level.first_body], Surface { layers: Layers::SOLID, id: 0 });
        let tracks = play_level.scene.as_ref().map(|scene| scene.walk().columns.tracks).unwrap_or_default();
        let corners = |triangle: &Triangle, origin: DVec3| triangle.map(|corner| (corner - origin).to_array());
        let mut still = Vec::<&Triangle>::new();
        for part in parts {
            let track = tracks.iter().position(|track| track.kind == "mover" && track.name == part.name);
            let points = play_level.rows.iter().filter_map(|row| row.tracks[track?].as_ref());
            let poses = points.map(|point| (point.position, point.fields[0].unwrap_or(0.0)));
            // A walk can name only the first mover of a name.
            let is_first = |door: &Door| doors.iter().all(|(other, _)| other.name != door.name);
            match part.mover.then(|| Door::new(part, poses)).flatten().filter(is_first) {
                Some(door) => {
                    let handle = physics.add(part.triangles.iter().map(|it| corners(it, part.origin)), surface)?;
                    physics.place(handle, pose(part.origin, 0.0)?);
                    doors.push((door, handle));
                }
                None => still.extend(&part.triangles),
            }
        }
        if !still.is_empty() {
            physics.add(still.into_iter().map(|triangle| corners(triangle, DVec3::ZERO)), surface)?;
        }
        doors.sort_by(|a, b| a.0.name.cmp(&b.0.name));

        let hero = Body::new(play_level.start.0, play_level.start.1);
        let target = |name: &str, fields: &[&str]| Track {
            kind: "target".into(),
            name: name.into(),
            fields: fields.iter().map(|field| String::from(*field)).collect(),
        };
        // Mates weigh nothing unless the view is shared, so no other camera frames them.
        let mate = |name: &str, body| {
            let (track, fields) = (target(name, &["radius", "weight", "yaw"]), vec![Some(0.0); 3]);
            Actor { track, fields, role: TargetRole::Mate, chases: false, body }
        };
        let mut actors = vec![mate(FIRST_HERO, None)];
        for (track, point) in tracks.iter().zip(play_level.rows.iter().take(1).flat_map(|row| &row.tracks)) {
            let Some(point) = point.as_ref().filter(|_| track.kind == "target") else { continue };
            let body = Some(Body::new(point.position, hero.facing));
            actors.push(match play_level.role(&track.name, track.field(point, "weight")) {
                TargetRole::Mate => mate(&track.name, body),
                role => Actor { track: track.clone(), fields: point.fields.clone(), role, chases: false, body },
            });
        }
        if actors.iter().all(|actor| actor.track.name != SECOND_HERO) {
            let ahead = turned(DVec3::new(-2.5, 0.0, -2.0), hero.facing);
            actors.push(mate(SECOND_HERO, Some(hero.beside(ahead, &physics))));
        }
        actors.extend((1..=MOST_SPAWNED).map(|count| {
            let track = target(&format!("enemy{count}"), &["radius"]);
            Actor { track, fields: vec![Some(BODY_RADIUS)], role: TargetRole::Enemy, chases: true, body: None }
        }));
        actors.sort_by(|a, b| a.track.name.cmp(&b.track.name));
        Ok(Self {
            played: actors.iter().position(|actor| actor.track.name == FIRST_HERO).unwrap_or(0),
            abyss: play_level.level.bounds().map_or(0.0, |bounds| bounds.min.y) - 20.0,
            physics,
            doors,
            actors,
            hero,
            start: hero,
            car: None,
            loads: play_level.loads(),
            locked: None,
            requested: [None, None],
            jump: false,
            state: "walk".into(),
            commands: Vec::new(),
        })
    }

    pub fn columns(&self, genre: Genre) -> Columns {
        let mover = |door: &Door| Track { kind: "mover".into(), name: door.name.clone(), fields: vec!["yaw".into()] };
        let doors = self.doors.iter().map(|(door, _)| mover(door));
        let tracks = doors.chain(self.actors.iter().map(|actor| actor.track.clone())).collect();
        Columns {
            stick: true,
            mouse: true,
            movement: true,
            facing: true,
            tilt: genre == Genre::Driving,
            grounded: true,
            state: true,
            command: true,
            tracks,
            ..Columns::default()
        }
    }

    /// Takes the level of a game that was made for a new export of it. Everyone stays where they are.
    pub fn move_to(&mut self, Self { physics, mut doors, abyss, .. }: Self) {
        for (door, _) in &mut doors {
            door.moved = self.doors.iter().any(|(old, _)| old.name == door.name && old.moved);
        }
        (self.physics, self.doors, self.abyss) = (physics, doors, abyss);
    }

    pub fn put_hero(&mut self, feet: DVec3) {
        (self.hero, self.car) = (Body::new(feet, self.hero.facing), None);
    }

    /// Forgets what an earlier camera was told.
    pub fn new_camera(&mut self) {
        (self.locked, self.requested, self.commands) = (None, [None, None], self.loads.clone());
    }

    /// The track of the enemy that is locked on to.
    pub fn locked(&self) -> Option<usize> {
        self.locked.map(|actor| self.doors.len() + actor)
    }

    /// The error says why nothing happened, or why the camera will not show it.
    pub fn act(&mut self, action: &Action, view: &View, tuning: &Tuning) -> Result<()> {
        let (eye, forward, feet): (DVec3, DVec3, _) = (view.position().into(), view.forward().into(), self.hero.feet);
        match action {
            Action::Jump => self.jump = true,
            Action::Teleport(feet) => {
                // A little above the floor, since a body that starts in a slope sticks there.
                self.put_hero(*feet + DVec3::Y * 0.1);
                self.commands.push("snap".into());
            }
            Action::SwitchTeam => {
                let mut others = (1..self.actors.len()).map(|step| (self.played + step) % self.actors.len());
                let next = others
                    .find(|index| self.actors[*index].role == TargetRole::Mate)
                    .context("there is no other team")?;
                self.actors[self.played].body = Some(self.hero);
                (self.played, self.hero) = (next, self.actors[next].body.take().unwrap_or(self.hero));
                self.commands.push(format!("hero {}", self.actors[next].track.name));
            }
            Action::Lock if self.locked.is_some() => self.unlock(),
            Action::Lock => {
                let enemy = self.best_enemy(|at| (at - eye).angle_between(forward))?;
                self.locked = Some(enemy);
                self.commands.push(format!("lock {}", self.actors[enemy].track.name));
                tuning.camera_with("lock_on").context("locked on, but no camera has the lock_on behaviour")?;
            }
            Action::Spawn => {
                let free = self.actors.iter().position(|actor| actor.chases && actor.body.is_none());
                let free = free.with_context(|| format!("there are {MOST_SPAWNED} enemies already"))?;
                let ahead = turned(DVec3::NEG_Z * 7.0, yaw::of(forward) + (free * 2 % 5) as f64 * 15.0 - 35.0);
                self.actors[free].body = Some(self.hero.beside(ahead, &self.physics));
            }
            Action::Defeat => {
                let enemy = self.locked.map_or_else(|| self.best_enemy(|at| at.distance(feet)), Ok)?;
                self.actors[enemy].body = None;
                self.unlock();
            }
            Action::Reorient => {
                self.commands.push("reorient".into());
                tuning.camera_with("reorient").context("no camera has the reorient constraint")?;
            }
            Action::Door => {
                let gap = |door: &Door| feet.distance(feet.clamp(door.bounds.min, door.bounds.max));
                let nearest = self.doors.iter_mut().map(|(door, _)| door).min_by(|a, b| gap(a).total_cmp(&gap(b)));
                let door =
                    nearest.context("this level has no doors; --mover makes them, and the scene house has one")?;
                ensure!(gap(door) <= REACH, "the nearest door is {:.0} m away", gap(door));
                door.moved = !door.moved;
            }
            Action::Command(text) => match text.trim().strip_prefix("state ") {
                Some(state) => self.state = state.trim().into(),
                None => {
                    rig_file::parse_commands_for(text, tuning.rig())?;
                    self.commands.push(text.trim().into());
                }
            },
        }
        Ok(())
    }

    fn best_enemy(&self, cost: impl Fn(DVec3) -> f64) -> Result<usize> {
        let enemies = self.actors.iter().enumerate().filter(|(_, actor)| actor.role == TargetRole::Enemy);
        let costs = enemies.filter_map(|(index, actor)| Some((index, cost(actor.body?.feet))));
        Ok(costs.min_by(|a, b| a.1.total_cmp(&b.1)).context("there is no enemy; N spawns one")?.0)
    }

    fn unlock(&mut self) {
        self.commands.extend(self.locked.take().map(|_| "lock".into()));
    }

    /// One tick. `view` is the last, which says where the movement stick leads.
    pub fn step(&mut self, t: f64, controls: &Controls, view: Option<&View>, tuning: &Tuning) -> Result<Sample> {
        let mut tracks = Vec::new();
        for (door, handle) in &mut self.doors {
            let point = door.step();
            self.physics.place(*handle, pose(point.position, point.fields[0].unwrap_or(0.0))?);
            tracks.push(Some(point));
        }
        let genre = Genre::of(tuning.rig());
        let tilt = (genre == Genre::Driving).then(|| self.drive(controls));
        if tilt.is_none() {
            self.car = None;
            self.walk(controls, view, genre);
        }
        if self.hero.feet.y < self.abyss {
            (self.hero, self.car) = (self.start, None);
            self.commands.push("snap".into());
        }
        self.move_others(t);
        self.request_cameras(controls.aim, tuning);
        let is_shared = genre == Genre::Shared;
        tracks.extend(self.actors.iter().enumerate().map(|(index, actor)| {
            let body = actor.body.or(Some(self.hero).filter(|_| is_shared && index == self.played))?;
            let as_mate = || vec![Some(MATE_RADIUS), Some(is_shared.into()), Some(body.facing)];
            let fields = if actor.role == TargetRole::Mate { as_mate() } else { actor.fields.clone() };
            // A scene's own enemies have their targets in their bodies already.
            let height = if actor.chases { BODY_HEIGHT } else { 0.0 };
            Some(TrackPoint { position: body.feet + DVec3::Y * height, fields })
        }));
        // An edit may have taken away what a command names.
        let known = |text: &String| {
            text.starts_with("hero ")
                || self.loads.contains(text)
                || rig_file::parse_commands_for(text, tuning.rig()).is_ok()
        };
        Ok(Sample {
            t,
            feet: self.hero.feet,
            stick: controls.stick,
            mouse: controls.mouse,
            movement: controls.movement,
            facing: Some(self.hero.facing),
            tilt,
            grounded: Some(self.hero.grounded),
            state: Some(if controls.aim { "aim".into() } else { self.state.clone() }),
            commands: self.commands.drain(..).filter(known).map(|text| Command { text, line: 0, t }).collect(),
            tracks,
            ..Sample::default()
        })
    }

    /// Gives the car's pitch and roll. Running makes it slide.
    fn drive(&mut self, controls: &Controls) -> DVec2 {
        let car = self.car.get_or_insert(Car::new(self.hero.feet, self.hero.facing));
        car.step(controls.movement, controls.run, &self.physics);
        let [facing, pitch, roll] = yaw::angles(car.rotation).map(tidy);
        self.hero = Body::new(car.place.map(tidy), facing);
        self.hero.grounded = car.grounded;
        DVec2::new(pitch, roll)
    }

    fn walk(&mut self, controls: &Controls, view: Option<&View>, genre: Genre) {
        let speed = if controls.run && !controls.aim { RUN } else { WALK };
        let wish = view.map_or(DVec3::ZERO, |view| match DVec3::from(view.movement()).clamp_length_max(1.0) {
            way if genre == Genre::SideOn => way.project_onto(view.right().into()),
            way => way,
        });
        let enemy = self.locked.and_then(|enemy| Some(self.actors[enemy].body?.feet - self.hero.feet));
        let look = view.filter(|_| controls.aim).map(|view| DVec3::from(view.forward())).or(enemy);
        let jump = std::mem::take(&mut self.jump).then_some(if genre == Genre::SideOn { LEAP } else { JUMP });
        self.hero.step(wish * speed, look, jump, &self.physics);
    }

    fn move_others(&mut self, t: f64) {
        let crowd = Vec::from_iter(self.actors.iter().filter_map(|actor| Some(actor.body?.feet)));
        let movers = self.actors.iter_mut().filter(|actor| actor.chases || actor.role == TargetRole::Mate);
        for (number, actor) in movers.enumerate() {
            let Some(body) = actor.body.as_mut().filter(|body| actor.chases || !body.grounded) else { continue };
            let chase = fight::wish(number, t, body.feet, self.hero.feet);
            let gaps = crowd.iter().map(|other| (body.feet - *other).with_y(0.0));
            let apart: DVec3 = gaps.map(|gap| gap.normalize_or_zero() * (1.2 - gap.length()).max(0.0) * 4.0).sum();
            body.step(if actor.chases { chase + apart } else { DVec3::ZERO }, None, None, &self.physics);
            if body.feet.y < self.abyss {
                *body = self.start;
            }
        }
    }

    fn request_cameras(&mut self, aiming: bool, tuning: &Tuning) {
        let wanted = [self.locked.and(fight::lock_on_camera(tuning.rig())), tuning.aim_camera().filter(|_| aiming)];
        for (requested, wanted) in self.requested.iter_mut().zip(wanted) {
            if requested.as_deref() != wanted {
                self.commands.extend(requested.take().map(|camera| format!("release {}", quoted_name(&camera))));
                self.commands.extend(wanted.map(|camera| format!("request {}", quoted_name(camera))));
                *requested = wanted.map(String::from);
            }
        }
    }
}
