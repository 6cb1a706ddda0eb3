//! The game that a release's fixtures are taken from.

use dollygrip::collision::MeshBuilder;
use dollygrip::recording::Recorder;
use dollygrip::{Camera, CameraPose, Input, Layers, ModifierWeight, Rig, Surface, Target, World, rig_file};

use crate::{fields, settings};

pub const RIG: &str = include_str!("rig.toml");

const CHUNK: &str = "version = 2
    camera = [{ name = 'square', priority = 5, behaviour = { kind = 'fixed', position = [5, 4, 3] } }]
    zone = [{ name = 'square', shape = { centre = [0, 2, 0], size = [16, 6, 10] }, cameras = 'square' }]";
pub const CHUNK_ORIGIN: [f64; 3] = [0.0, 0.0, -300.0];

/// The commands of each tick. Between them they show every camera, and use every kind of command.
const SCRIPT: &[&str] = &[
    "options invert_y=true fov=65; look_hint [9, 1, -9]; zoom 1.5; shake quake strength=0.5",
    "reorient; impulse [2, 0, -3]; fov_kick 8; recoil 2 yaw=1; swap_shoulder",
    "next_blend 0; request feel; set_look 20 pitch=-10",
    "",
    "next_blend 0; request tripod duration=9",
    "request aim; release feel",
    "next_blend 0; request arena; release tripod; release aim",
    "request gallery",
    "request finisher combat=true",
    "play intro",
    "request duel; lock ogre",
    "request eyes; stop",
    "request photo; switch_modifier indoors",
    "request drone; stop_shake",
    "request kart",
    "request side",
    "request party",
    "request talk",
    "request own; switch_zone yard on=false",
    "snap; request roam",
    "shift_origin [0, 0.5, 0]; warp [0, 0, 0] to=[0, -0.5, 0]",
    "",
    "",
];
/// The snapshot is taken after this many ticks, in the middle of a blend.
pub const SAVED_AT: usize = 10;

/// A floor, a wall behind the hero, a thin pole, and a far wall too long for the narrow form of a triangle.
pub fn triangles() -> Vec<([[f64; 3]; 3], Surface)> {
    let solid = |id| Surface { layers: Layers::SOLID, id };
    let tiles = (0..12).map(|tile| f64::from(tile) * 2.0 - 12.0);
    let floor = tiles.flat_map(|x| {
        let [a, b, c, d] = [[x, 0.0, -9.0], [x + 2.0, 0.0, -9.0], [x + 2.0, 0.0, 9.0], [x, 0.0, 9.0]];
        [([a, b, c], solid(1)), ([a, c, d], solid(1))]
    });
    let upright = [
        ([[-7.0, 0.0, 2.0], [7.0, 0.0, 2.0], [0.0, 9.0, 2.0]], solid(2)),
        ([[0.0, 0.0, 1.0], [0.5, 0.0, 1.0], [0.25, 4.0, 1.0]], Surface { layers: Layers::THIN, id: 3 }),
        ([[-200.0, 0.0, -30.0], [200.0, 0.0, -30.0], [0.0, 20.0, -30.0]], solid(4)),
    ];
    floor.chain(upright).collect()
}

fn play(rig: &Rig, level: &dyn World) -> (Vec<u8>, Vec<u8>) {
    let mut camera = Camera::new(rig.clone());
    let (mut recorder, mut snapshot) = (Recorder::start(&camera, Vec::new()).checkpoint_every(1), Vec::new());
    for (tick, commands) in SCRIPT.iter().enumerate() {
        for command in rig_file::parse_commands_for(commands, rig).unwrap() {
            camera.command(command).unwrap();
        }
        let (along, is_last) = (tick as f64 * 0.05, tick + 2 >= SCRIPT.len());
        let targets = [
            Target::new("ogre", [2.0 - along, 1.0, -4.0]).tier(1).joint(0.2, 0.6),
            Target::new("elf", [-2.0, 1.0, -5.0]),
        ];
        let poses = [CameraPose::new("drone", [1.0, 5.0, -2.0], [0.0, 0.0, 0.0, 1.0]).fov_y_degrees(40.0)];
        let modifiers = [ModifierWeight::new("sprint", 0.5)];
        let stick = if tick == 2 { [0.5, 0.25] } else { [0.0; 2] };
        let input = Input::new([if is_last { 0.5 } else { along }, 0.0, if is_last { 6.0 } else { -along }])
            .hero(if is_last { "bravo" } else { "alpha" })
            .facing([0.6, 0.0, -0.8])
            .stick(stick)
            .mouse(stick)
            .movement([0.3, 0.9])
            .airborne(tick == 6)
            .state("run")
            .aspect(1.6)
            .real_dt(0.12)
            .up([0.0, 1.0, 0.0])
            .pivot_height(if tick == 3 { 1.25 } else { 1.5 })
            .boom_length(3.25)
            .modifiers(&modifiers)
            .platform("deck", [0.0, 0.0, 0.5], [0.0, 0.0, 0.0, 1.0]);
        recorder.update(&mut camera, 0.1, &input.targets(&targets).poses(&poses), level).unwrap();
        if tick + 1 == SAVED_AT {
            snapshot = camera.snapshot();
        }
    }
    (snapshot, recorder.finish().unwrap())
}

/// What this build stores.
pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let (rig, mut builder) = (Rig::from_toml(RIG).unwrap(), MeshBuilder::new());
    triangles().into_iter().for_each(|(corners, surface)| builder.add_all([corners], surface).unwrap());
    let level = builder.bake().unwrap();
    let (snapshot, recording) = play(&rig, &level);
    let village = Rig::from_toml(CHUNK).unwrap();
    let north = Camera::new(rig.clone()).chunk("north", &village, CHUNK_ORIGIN).unwrap();
    vec![
        ("rig.toml", RIG.into()),
        ("rig.dgr", rig.bytes().into()),
        ("chunked.dgr", rig.with_chunks(&[north]).unwrap().bytes().into()),
        ("level.dgl", level.bytes().into()),
        ("snapshot.dgs", snapshot),
        ("fields.txt", fields::listing(&recording).into()),
        ("recording.dgp", recording),
        ("settings.txt", settings::listing().into()),
    ]
}
