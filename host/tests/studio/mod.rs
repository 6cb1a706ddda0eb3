//! Sets built of boxes, and a camera that is ticked in them, drawn at 144 fps and scored.
#![allow(dead_code, unused_imports, reason = "each test binary uses a part")]

use dollygrip::core::math::{Coord, Ratio};
pub use dollygrip::{Camera, Input, Name, Rig, Target, View, Warnings};
use dollygrip_host::scenes;
use dollygrip_host_lib::files::level::{Layer, Level, Part, Triangle};
use dollygrip_host_lib::scoring::{self, Figures, Frame, Scorer};
use dollygrip_host_lib::simulation::scene::Scene;
use dollygrip_host_lib::simulation::world::{Backend, Counted, LevelWorld, float, pose};
use dollygrip_host_lib::simulation::{self, Cues, Settings, Watcher};
pub use glam::{DQuat, DVec2, DVec3, dvec2, dvec3};

pub const FPS: f64 = 144.0;

/// A rig from the text of a rig file, less its `version` line.
pub fn rig(text: &str) -> Rig {
    Rig::from_toml(&format!("version = 1\n{text}")).unwrap_or_else(|error| panic!("{error}"))
}

/// A level under construction. A surface's id is the number of boxes added before it.
#[derive(Clone, Default)]
pub struct Set(pub Vec<Part>);

impl Set {
    /// Nothing at all.
    pub fn void() -> Self {
        Self::default()
    }

    /// 400 m square, with its top at y = 0.
    pub fn floor() -> Self {
        Self::void().block([-200.0, -1.0, -200.0], [200.0, 0.0, 200.0])
    }

    pub fn block(self, min: [f64; 3], max: [f64; 3]) -> Self {
        self.part(min, max, Layer::Solid, false)
    }

    pub fn thin(self, min: [f64; 3], max: [f64; 3]) -> Self {
        self.part(min, max, Layer::Thin, false)
    }

    pub fn character(self, min: [f64; 3], max: [f64; 3]) -> Self {
        self.part(min, max, Layer::Character, false)
    }

    /// A solid box that [`Shoot::place`] moves.
    pub fn mover(self, min: [f64; 3], max: [f64; 3]) -> Self {
        self.part(min, max, Layer::Solid, true)
    }

    fn part(mut self, min: [f64; 3], max: [f64; 3], layer: Layer, mover: bool) -> Self {
        let corner = |bits: usize| DVec3::from_array([0, 1, 2].map(|axis| [min, max][bits >> axis & 1][axis]));
        // Wound outwards, so that the scorer knows it for a solid.
        let faces = [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]];
        let triangles = faces.iter().flat_map(|&[a, b, c, d]| [[a, c, b].map(corner), [a, d, c].map(corner)]).collect();
        self.0.push(Part { name: format!("box{}", self.0.len()), triangles, layer, mover, origin: DVec3::ZERO });
        self
    }

    pub fn level(&self) -> Level {
        Level::from_parts(self.0.clone())
    }

    pub fn stage(&self) -> LevelWorld {
        LevelWorld::new(&self.level(), Backend::Mesh).unwrap()
    }
}

pub struct Shoot {
    pub camera: Camera,
    /// Ticks a second.
    pub hz: f64,
    /// The time at which the next tick ends.
    pub t: f64,
    /// One for each tick.
    pub views: Vec<View>,
    /// Sweeps and rays in each tick.
    pub queries: Vec<(u32, u32)>,
    pub stage: LevelWorld,
    level: Level,
    scorer: Scorer,
    frames: u64,
    /// Each part's offset, in the last tick and in the next.
    offsets: Vec<[DVec3; 2]>,
}

impl Shoot {
    pub fn new(set: &Set, rig: Rig) -> Self {
        let level = set.level();
        let solid = level.parts.iter().filter(|part| !part.mover && part.layer != Layer::Character);
        let scorer = Scorer::new(&solid.flat_map(|part| part.triangles.clone()).collect::<Vec<_>>());
        let (camera, stage, offsets) = (Camera::new(rig), set.stage(), vec![[DVec3::ZERO; 2]; set.0.len()]);
        Self {
            camera,
            hz: 60.0,
            t: 0.0,
            views: Vec::new(),
            queries: Vec::new(),
            stage,
            level,
            scorer,
            frames: 0,
            offsets,
        }
    }

    pub fn at_hz(self, hz: f64) -> Self {
        Self { hz, ..self }
    }

    /// Moves a mover, by the end of the next tick, to `offset` from where it was built.
    pub fn place(&mut self, id: usize, offset: DVec3) {
        self.offsets[id][1] = offset;
        self.stage.place(id, pose(offset, 0.0).unwrap());
    }

    /// Puts the movers `alpha` of the way through the tick.
    fn place_movers(&mut self, alpha: f64) {
        for (id, [from, to]) in self.offsets.iter().enumerate().filter(|(id, _)| self.level.parts[*id].mover) {
            self.stage.place(id, pose(from.lerp(*to, alpha), 0.0).unwrap());
        }
    }

    /// Runs one tick, and scores the frames that fall in it.
    pub fn tick(&mut self, input: &Input<'_>) -> View {
        let view = self.stage.with(|world| {
            let counted = Counted::new(world);
            let view = self.camera.update(1.0 / self.hz, input, &counted).unwrap();
            self.queries.push((counted.sweeps.get(), counted.rays.get()));
            view
        });
        let reading = input.reading(1.0 / self.hz, &dollygrip::Space::GLTF).unwrap();
        let mouse = DVec2::from(reading.controls.mouse.map(|turn| float(turn.to_bits()) * 360.0));
        // A tick's mouse movement is shown whole from its start.
        let start = self.t - 1.0 / self.hz + 1e-8;
        [DVec2::ZERO, mouse].into_iter().for_each(|degrees| self.scorer.push_mouse(start, degrees));
        let stature = scoring::stature(reading.hero.pivot_height.map(number));
        while self.frames as f64 / FPS <= self.t + 1e-9 {
            let t = self.frames as f64 / FPS;
            let alpha = 1.0 - (self.t - t) * self.hz;
            self.place_movers(alpha);
            let drawn = self.stage.with(|world| self.camera.sample_as_drawn(alpha, world)).unwrap();
            let movers = self.level.parts.iter().zip(&self.offsets).filter(|(part, _)| part.mover);
            let moving: Vec<Triangle> =
                movers.flat_map(|(part, [from, to])| part.placed(from.lerp(*to, alpha), 0.0)).collect();
            self.scorer.push_with(&Frame { stature, ..simulation::frame(t, &drawn, 0.0) }, &moving).unwrap();
            self.frames += 1;
        }
        self.offsets.iter_mut().for_each(|offsets| offsets[0] = offsets[1]);
        self.place_movers(1.0);
        self.t += 1.0 / self.hz;
        self.views.push(view.clone());
        view
    }

    /// Ticks for so many seconds. `input` gets the time since the first tick of all. Gives the last view.
    pub fn play<'a>(&mut self, seconds: f64, mut input: impl FnMut(f64) -> Input<'a>) -> View {
        (0..(seconds * self.hz).round() as u32).map(|_| self.tick(&input(self.t))).last().unwrap()
    }

    /// Whether any tick raised one of these.
    pub fn warned(&self, warnings: Warnings) -> bool {
        self.views.iter().any(|view| view.warnings().has(warnings))
    }

    pub fn figures(self) -> Figures {
        self.scorer.finish()
    }
}

/// Runs a built-in scene with its own rig, drawn at 144 fps.
pub fn score_scene(name: &str) -> Figures {
    let scene = scenes::named(name).unwrap();
    let (rig, settings) = (scene.baked_rig().unwrap(), Settings { fps: FPS, ..Settings::default() });
    simulation::score(&scene.level, scene.walk(), &rig, &settings).unwrap().0
}

/// The view of each tick of a run, and its time.
#[derive(Default)]
pub struct Film(pub Vec<(f64, View)>);

impl Watcher for Film {
    fn tick(&mut self, t: f64, _: &Cues, view: &View, _: &mut Camera) -> anyhow::Result<()> {
        self.0.push((t, view.clone()));
        Ok(())
    }
}

/// Each tick's view of a scene, with another rig file.
pub fn views_of(scene: &Scene, rig: &str, tick_hz: f64) -> Vec<View> {
    let (mut film, settings) = (Film::default(), Settings { tick_hz, fps: 1.0, ..Settings::default() });
    simulation::run(&scene.level, scene.walk(), &Rig::from_toml(rig).unwrap(), &settings, &mut film).unwrap();
    film.0.into_iter().map(|(_, view)| view).collect()
}

/// No clipped frame, no tunnel, and no frame inside a solid.
#[track_caller]
pub fn assert_clear(figures: &Figures) {
    assert_eq!((figures.clipped_frames, figures.tunnels, figures.inside_frames), (0, 0, 0), "{:?}", figures.incidents);
}

/// No pop, no whip and no cut.
#[track_caller]
pub fn assert_smooth(figures: &Figures) {
    let rates = (figures.pops_per_min, figures.whips_per_min, figures.cuts_per_min);
    assert_eq!(rates, (0.0, 0.0, 0.0), "{:?}", figures.incidents);
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

/// The greatest of the values. It fails if there is none or one is NaN, so that no bound holds for want of a case.
#[track_caller]
pub fn most(values: impl IntoIterator<Item = f64>) -> f64 {
    let numbers = values.into_iter().inspect(|value| assert!(!value.is_nan(), "a measure is NaN"));
    numbers.reduce(f64::max).expect("nothing was measured")
}

/// The smallest of the values. It fails as [`most`] does.
#[track_caller]
pub fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    -most(values.into_iter().map(|value| -value))
}

/// It fails if there is no value.
#[track_caller]
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    assert!(!values.is_empty(), "nothing was measured");
    values.iter().sum::<f64>() / values.len() as f64
}

/// A figure from each tick's view of a scene.
pub type Measure = fn(&[View]) -> f64;

/// What a figure must be for an aid to have done its job.
#[derive(Clone, Copy, Debug)]
pub enum Bar {
    Above(f64),
    Below(f64),
}

/// Each aid's measure must clear its bar with the whole rig, and miss it without that aid. `views` runs the scene
/// without the aid that it is given.
#[track_caller]
pub fn assert_each_aid_is_needed(aids: &[(&str, Measure, Bar)], views: fn(Option<&str>) -> Vec<View>) {
    let (whole, mut faults) = (views(None), Vec::new());
    for &(aid, measure, bar) in aids {
        let (on, off) = (measure(&whole), measure(&views(Some(aid))));
        let line = format!("{aid}: {on:.3} with it and {off:.3} without, for a bar of {bar:?}");
        println!("{line}");
        let needed = match bar {
            Bar::Above(bar) => on > bar && off < bar,
            Bar::Below(bar) => on < bar && off > bar,
        };
        faults.extend((!needed).then_some(line));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The way covered `t` seconds after setting off at 20 m/s² for `speed`.
pub fn run_up(t: f64, speed: f64) -> f64 {
    let (t, ramp) = (t.max(0.0), speed / 20.0);
    if t < ramp { 10.0 * t * t } else { speed * (t - ramp / 2.0) }
}

pub fn eye(view: &View) -> DVec3 {
    view.position().into()
}

/// Degrees: 0 looks down -Z, and left is positive.
pub fn yaw(view: &View) -> f64 {
    let right = DVec3::from(view.right());
    (-right.z).atan2(right.x).to_degrees()
}

/// Degrees: down is negative.
pub fn pitch(view: &View) -> f64 {
    DVec3::from(view.forward()).y.asin().to_degrees()
}

/// The shortest turn from one yaw to another.
pub fn turn(from: f64, to: f64) -> f64 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

/// From the eye to the hero's pivot.
pub fn boom(view: &View) -> f64 {
    eye(view).distance(DVec3::from(view.hero()) + DVec3::Y * 1.5)
}

/// Where a point is on screen, -1 to 1 each way, in f64. Behind the eye it is infinitely far out.
pub fn project(view: &View, point: DVec3) -> DVec2 {
    let local = DQuat::from_array(view.rotation()).inverse() * (point - eye(view));
    let slope = (f64::from(view.fov_y_degrees()).to_radians() / 2.0).tan();
    if local.z >= 0.0 {
        return DVec2::INFINITY;
    }
    let half_height = view.orthographic_height().map_or(-local.z * slope, |height| f64::from(height) / 2.0);
    dvec2(local.x / f64::from(view.aspect()), local.y) / half_height
}

pub fn number(value: impl Into<Coord>) -> f64 {
    value.into().0.to_num()
}

pub fn share(value: Ratio) -> f64 {
    value.0.to_num()
}
