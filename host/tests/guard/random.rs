//! Seeded worlds of boxes, with movers and platforms at up to 40 m/s. The boxes are checked as volumes, in f64.

use dollygrip::collision::{Group, MeshBuilder, OwnedMesh, Placed};
use dollygrip::{Camera, Input, Layers, Rig, Space, Surface, View, Warnings, World};
use dollygrip_host_lib::simulation::world::Counted;
use fastrand::Rng;
use glam::{DVec2, DVec3, dvec2, dvec3};

const FPS: f64 = 144.0;
const SECONDS: f64 = 3.0;
const FASTEST: f64 = 40.0;
const PIVOT: DVec3 = dvec3(0.0, 1.5, 0.0);
const PRESETS: [&str; 4] = [
    include_str!("../../../core/presets/third_person.toml"),
    include_str!("../../../core/presets/shoulder.toml"),
    include_str!("../../../core/presets/squad.toml"),
    include_str!("../../../core/presets/arena.toml"),
];
const MOTIONS: [&str; 5] = ["direct", "proportional", "mpc", "average", "flyby"];

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

fn vector(rng: &mut Rng, size: DVec3) -> DVec3 {
    size.to_array().map(|size| between(rng, -size, size)).into()
}

/// A preset with another motion controller and boom, and whether the player steers it.
fn draw_rig(case: u64, rng: &mut Rng) -> (String, bool) {
    let mut rig: toml::Table = PRESETS[case as usize % PRESETS.len()].parse().unwrap();
    let (camera, boom) = (rig["camera"][0].as_table_mut().unwrap(), between(rng, 2.0, 12.0));
    camera.insert("motion".into(), MOTIONS[case as usize % MOTIONS.len()].into());
    let behaviour = camera["behaviour"].as_table_mut().unwrap();
    let steered = !behaviour.contains_key("distance_band");
    if steered {
        behaviour.insert("distance".into(), boom.into());
    } else {
        behaviour["distance_band"] = toml::toml! { min = boom max = 14 }.into();
    }
    (rig.to_string(), steered)
}

/// A box, and how far it has moved at each tick.
struct Solid {
    low: DVec3,
    high: DVec3,
    layers: Layers,
    offsets: Vec<DVec3>,
}

/// A place on a path, `alpha` of the way through the tick that ends at `tick`.
fn at(path: &[DVec3], tick: usize, alpha: f64) -> DVec3 {
    path[tick.saturating_sub(1)].lerp(path[tick], alpha)
}

impl Solid {
    /// It is 0 inside.
    fn distance(&self, point: DVec3, tick: usize, alpha: f64) -> f64 {
        let point = point - at(&self.offsets, tick, alpha);
        point.distance(point.clamp(self.low, self.high))
    }

    /// The game's side of the promise.
    fn leaves_room_for(&self, feet: &[DVec3]) -> bool {
        // Nothing closes in by more than 4 m in a tick.
        let near = (0..feet.len()).filter(|tick| self.distance(feet[*tick] + PIVOT, *tick, 1.0) < 4.0);
        let mut moments = near.flat_map(|tick| (1..=16).map(move |step| (tick, f64::from(step) / 16.0)));
        moments.all(|(tick, alpha)| self.distance(at(feet, tick, alpha) + PIVOT, tick, alpha) > 0.35)
    }

    fn mesh(&self, id: usize) -> OwnedMesh {
        let corner = |bits: usize| [0, 1, 2].map(|axis| [self.low, self.high][bits >> axis & 1][axis]);
        let faces = [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]];
        let triangles = faces.into_iter().flat_map(|[a, b, c, d]| [[a, b, c].map(corner), [a, c, d].map(corner)]);
        let mut builder = MeshBuilder::new();
        builder.add_all(triangles, Surface { layers: self.layers, id: id as u32 }).unwrap();
        builder.bake().unwrap()
    }
}

struct Play {
    hz: f64,
    /// Where the platform is at each tick, if the hero rides one.
    platform: Option<Vec<DVec3>>,
    feet: Vec<DVec3>,
    solids: Vec<Solid>,
    meshes: Vec<OwnedMesh>,
}

impl Play {
    fn draw(rng: &mut Rng) -> Self {
        let hz = *rng.choice(&[30.0, 50.0, 60.0, 120.0]).unwrap();
        let ticks = (SECONDS * hz) as usize;
        let times = || (0..ticks).map(move |tick| tick as f64 / hz);
        let ride = vector(rng, dvec3(1.0, 0.3, 1.0)).normalize() * between(rng, 1.0, FASTEST);
        let platform = rng.bool().then(|| times().map(|t| ride * t).collect::<Vec<_>>());
        let carried = platform.clone().unwrap_or(vec![DVec3::ZERO; ticks]);

        let (mut place, mut velocity, mut wanted) = (DVec3::ZERO, DVec3::ZERO, DVec3::ZERO);
        let mut step = |carried: &DVec3| {
            if rng.f64() < 2.0 / hz {
                wanted = vector(rng, dvec3(9.0, 4.0, 9.0));
            }
            velocity = velocity.move_towards(wanted, 40.0 / hz);
            place = (place + velocity / hz).max(dvec3(f64::MIN, 0.0, f64::MIN));
            place + *carried
        };
        let feet: Vec<DVec3> = carried.iter().map(&mut step).collect();

        let floor = Solid {
            low: dvec3(-30.0, -1.0, -30.0),
            high: dvec3(30.0, 0.0, 30.0),
            layers: Layers::SOLID,
            offsets: carried.clone(),
        };
        let mut solids = vec![floor];
        for _ in 0..rng.usize(10..50) {
            // Each is near the hero at some moment.
            let tick = rng.usize(..ticks);
            let offsets = match rng.u8(..4) {
                0 => carried.clone(),
                1 => {
                    let (way, speed) = (vector(rng, DVec3::ONE).normalize(), between(rng, 0.5, FASTEST));
                    let reach = between(rng, 2.0, 12.0);
                    times().map(|t| way * ((speed * t).rem_euclid(2.0 * reach) - reach).abs()).collect()
                }
                _ => vec![DVec3::ZERO; ticks],
            };
            let centre = feet[tick] + PIVOT + vector(rng, dvec3(6.0, 2.5, 6.0)) - offsets[tick];
            let half = DVec3::from_array(
                [(); 3].map(|()| if rng.u8(..3) == 0 { between(rng, 0.02, 0.2) } else { between(rng, 0.2, 3.0) }),
            );
            let layers = if rng.u8(..8) == 0 { Layers::THIN } else { Layers::SOLID };
            solids.push(Solid { low: centre - half, high: centre + half, layers, offsets });
        }
        solids.retain(|solid| solid.leaves_room_for(&feet));
        let meshes = solids.iter().enumerate().map(|(id, solid)| solid.mesh(id)).collect();
        Self { hz, platform, feet, solids, meshes }
    }

    fn with_world(&self, tick: usize, alpha: f64, look: impl FnOnce(&dyn World) -> View) -> View {
        let pose = |solid: &Solid| Space::GLTF.pose(at(&solid.offsets, tick, alpha), [0.0, 0.0, 0.0, 1.0]).unwrap();
        let placed = self.solids.iter().zip(&self.meshes).map(|(solid, mesh)| Placed::new(mesh.mesh(), pose(solid)));
        look(&Group(&placed.collect::<Vec<_>>()))
    }

    /// The first box that the eye is in, or that comes between it and the middle of the near plane.
    fn solid_round(&self, view: &View, tick: usize, alpha: f64) -> Option<usize> {
        let eye = DVec3::from(view.position());
        self.solids.iter().position(|solid| solid.distance(eye, tick, alpha) < f64::from(view.near()))
    }
}

/// Degrees to the right and up.
fn aim_of(view: &View) -> DVec2 {
    let forward = DVec3::from(view.forward());
    dvec2(forward.x.atan2(-forward.z).to_degrees(), forward.y.asin().to_degrees())
}

/// Plays one case. Gives the most queries of any tick, or what went wrong.
fn play(case: u64, budget: &str) -> Result<u32, String> {
    let rng = &mut Rng::with_seed(case);
    let ((rig, steered), play, by_mouse) = (draw_rig(case, rng), Play::draw(rng), rng.u8(..3) > 0);
    let mut camera = Camera::new(Rig::from_toml(&format!("{rig}\n{budget}")).unwrap());
    let (mut frame, mut hand, mut asked, mut most_queries) = (0.0, DVec2::ZERO, None, 0);
    for tick in 0..play.feet.len() {
        if rng.f64() < 4.0 / play.hz {
            let size = *rng.choice(&[0.0, 0.3, 1.0]).unwrap();
            hand = dvec2(between(rng, -size, size), between(rng, -size, size));
        }
        let mut input = Input::new(play.feet[tick]).stick(if by_mouse { DVec2::ZERO } else { hand });
        if let Some(platform) = &play.platform {
            input = input.platform("deck", platform[tick], [0.0, 0.0, 0.0, 1.0]);
        }
        if by_mouse && tick == 0 {
            input = input.mouse([0.1, 0.0]);
        }
        let view = play.with_world(tick, 1.0, |world| {
            let counted = Counted::new(world);
            let view = camera.update(1.0 / play.hz, &input, &counted).unwrap();
            most_queries = most_queries.max(counted.sweeps.get() + counted.rays.get());
            view
        });
        let fault = |what: String| Err(format!("case {case}, tick {tick} at {} Hz: {what}", play.hz));
        if let Some(solid) = play.solid_round(&view, tick, 1.0) {
            return fault(format!("the eye is in box {solid}"));
        }
        if view.warnings().has(Warnings::TRAPPED | Warnings::BAD_ANSWER) {
            return fault(format!("{:?}", view.warnings()));
        }

        let asked: &mut DVec2 = asked.get_or_insert(aim_of(&view));
        while frame / FPS * play.hz <= tick as f64 {
            if by_mouse {
                // Up to 900 degrees a second, and short of the pitch's limits.
                let moved = (*asked + hand * dvec2(900.0, 200.0) / FPS)
                    .clamp(dvec2(f64::MIN, -60.0), dvec2(f64::MAX, 30.0))
                    - *asked;
                camera.add_mouse(moved).unwrap();
                *asked += moved;
            }
            let alpha = frame / FPS * play.hz - tick as f64 + 1.0;
            let drawn = play.with_world(tick, alpha, |world| camera.sample_as_drawn(alpha, world).unwrap());
            if let Some(solid) = play.solid_round(&drawn, tick, alpha) {
                return fault(format!("the eye is drawn in box {solid}, {alpha:.2} of the way through"));
            }
            let error = (aim_of(&drawn) - *asked + 180.0).rem_euclid(DVec2::splat(360.0)) - 180.0;
            if by_mouse && steered && error.length() > 0.01 {
                return fault(format!("the aim is {error} degrees off"));
            }
            frame += 1.0;
        }
    }
    Ok(most_queries)
}

/// Plays every case with this added to its rig, and gives the most queries of any tick.
fn most_queries_with_no_fault(budget: &str) -> u32 {
    let cases = std::env::var("PROPTEST_CASES").map_or(200, |cases| cases.parse().unwrap());
    let results: Vec<_> = (0..cases).map(|case| play(case, budget)).collect();
    let faults: Vec<_> = results.iter().filter_map(|result| result.as_ref().err()).collect();
    assert!(faults.is_empty(), "{} of {cases}: {faults:#?}", faults.len());
    results.into_iter().flatten().max().unwrap()
}

#[test]
fn the_eye_is_never_in_a_solid_and_a_held_aim_is_exact() {
    let most = most_queries_with_no_fault("");
    assert!((17..=12 + dollygrip::core::guard::MOST_HARD_QUERIES).contains(&most), "{most} queries in one tick");
}

#[test]
fn neither_gives_way_to_a_cap_on_the_ticks_work() {
    for cap in [0, 5] {
        let most = most_queries_with_no_fault(&format!("[budget]\ntick_cap = {cap}"));
        assert!(most <= cap + 12, "{most} queries in one tick, under a cap of {cap}");
    }
}
