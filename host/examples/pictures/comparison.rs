//! A spring arm beside the default rig, on the same walk: each one's view, over a map of its whole path.

use anyhow::{Context, Result};
use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::reports::picture::{Picture, Sight};
use dollygrip_host_lib::scoring::{Frame, Scorer, Trouble, chest_distance};
use dollygrip_host_lib::simulation::scene::Scene;
use glam::DVec3;
use noto_sans_mono_bitmap::RasterHeight::Size24;

use crate::canvas::{Canvas, Colour, PAPER, WHITE, blank, text_width};
use crate::footage::Footage;
use crate::map::{EYE, HERO, Map, Side};
use crate::{arm, film};

const RED: Colour = [0xf0, 0x32, 0x46];
const PINK: Colour = [0xff, 0x7a, 0x85];
const GREEN: Colour = [0x5f, 0xd9, 0x9a];

/// The cameras are scored at 60 frames a second, and every third is shown, for 5/100 s.
const STRIDE: usize = 3;
const DELAY: u16 = 5;
/// How long the end of the walk stays.
const HOLD: u16 = 120;
/// How long the view is ringed after a snap, in seconds.
const FLASH: f64 = 0.25;

const GAP: usize = 8;
const TITLE_HEIGHT: usize = 36;
const VIEW: [usize; 2] = [368, 207];
const MAP: [usize; 2] = [368, 132];

/// One camera's half of the picture.
struct Panel {
    name: &'static str,
    frames: Vec<Frame>,
    /// When the scorer finds that the eye jumps toward the hero or away.
    snaps: Vec<f64>,
    map: Map,
}

impl Panel {
    fn new(name: &'static str, level: &Level, frames: Vec<Frame>, mut map: Map) -> Result<Self> {
        let mut scorer = Scorer::new(&level.still_triangles());
        frames.iter().try_for_each(|frame| scorer.push(frame))?;
        let incidents = scorer.finish().incidents;
        let times = |kind: Trouble| incidents.iter().filter(|it| it.kind == kind).map(|it| it.start_s).collect();
        let snaps: Vec<f64> = times(Trouble::Snap);
        println!("{name}: {:?}", Vec::from_iter(incidents.iter().map(|incident| incident.kind.name())));

        map.paths(&frames, 2.5);
        for pair in frames.windows(2).filter(|pair| snaps.iter().any(|t| (pair[1].t - t).abs() < 0.02)) {
            map.line([pair[0].eye, pair[1].eye], 4.0, RED);
        }
        Ok(Self { name, frames, snaps, map })
    }

    fn draw(&self, level: &Level, index: usize) -> Picture {
        let frame = self.frames[index];
        let mut picture = blank(VIEW[0], TITLE_HEIGHT + VIEW[1] + GAP + MAP[1] + GAP, PAPER);
        picture.write(self.name, [2, 6], Size24, WHITE);
        let count = format!("{} snaps", self.snaps.len());
        let left = text_width(self.name, Size24) + 24;
        picture.write(&count, [left, 6], Size24, if self.snaps.is_empty() { GREEN } else { PINK });

        let mut view = Sight::of(frame).draw(level, VIEW[0], VIEW[1]);
        if self.snaps.iter().any(|t| (0.0..FLASH).contains(&(frame.t - t))) {
            let inside = view.cropped([4, 4], VIEW.map(|side| side - 8));
            view = blank(VIEW[0], VIEW[1], RED);
            view.paste(&inside, [4, 4]);
        }
        picture.paste(&view, [0, TITLE_HEIGHT]);

        let mut map = self.map.clone();
        map.line([frame.hero, frame.eye], 1.5, PAPER);
        map.line([frame.hero; 2], 10.0, HERO);
        map.line([frame.eye; 2], 10.0, EYE);
        picture.paste(&map.picture, [0, TITLE_HEIGHT + VIEW[1] + GAP]);
        picture
    }
}

/// The GIF file, for the text of a scene.
pub fn film(scene: &str) -> Result<Vec<u8>> {
    let scene = Scene::parse("comparison", scene)?;
    let (level, ours) = (&scene.level, Footage::shoot(&scene)?.frames);
    let theirs = arm::frames(level, &ours)?;
    let places: Vec<DVec3> = ours.iter().chain(&theirs).flat_map(|frame| [frame.hero, frame.eye]).collect();
    let map = Map::new(level, Side::Above, &places, MAP, 10.0);

    // Where a GIF does not play, only its first picture shows. So the loop starts where the two differ most.
    let mut shown: Vec<usize> = (0..ours.len()).step_by(STRIDE).collect();
    let difference =
        |place: &usize| (chest_distance(&ours[shown[*place]]) - chest_distance(&theirs[shown[*place]])).abs();
    let first = (0..shown.len()).max_by(|a, b| difference(a).total_cmp(&difference(b))).context("it has no frames")?;
    shown.rotate_left(first);

    let panels = [Panel::new("spring arm", level, theirs, map.clone())?, Panel::new("dollygrip", level, ours, map)?];
    let draw = |index: &usize| {
        let [left, right] = panels.each_ref().map(|panel| panel.draw(level, *index));
        let mut picture = blank(2 * left.width + 3 * GAP, left.height, PAPER);
        picture.paste(&left, [GAP, 0]);
        picture.paste(&right, [2 * GAP + left.width, 0]);
        picture
    };
    let pictures: Vec<Picture> = shown.iter().map(draw).collect();
    film::encode(&pictures, |place| if shown[(place + 1) % shown.len()] == 0 { HOLD } else { DELAY })
}
