//! One camera's half of the picture: its name, its count of pops, its view and a plot of its distance.

use anyhow::Result;
use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::reports::picture::{Picture, Sight};
use dollygrip_host_lib::scoring::{Frame, Scorer, Trouble, chest_distance};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

pub type Colour = [u8; 3];

pub const PAPER: Colour = [0x1e, 0x27, 0x33];
const WHITE: Colour = [0xff, 0xff, 0xff];
const GREY: Colour = [0x9a, 0xa5, 0xb4];
const WELL: Colour = [0x2b, 0x36, 0x45];
const RED: Colour = [0xff, 0x5a, 0x66];
const GREEN: Colour = [0x5f, 0xd9, 0x9a];

pub const WIDTH: usize = 352;
const VIEW: (usize, usize) = (38, 198);
const PLOT: (usize, usize) = (VIEW.0 + VIEW.1 + 8, 70);
pub const HEIGHT: usize = PLOT.0 + PLOT.1 + 8;
/// The distance at the top of the plot, in metres.
const FURTHEST: f64 = 4.6;
/// How long the view is ringed after a pop.
const FLASH_S: f64 = 0.25;

pub struct Panel {
    pub name: &'static str,
    frames: Vec<Frame>,
    /// The times at which the scorer found one.
    pub pops: Vec<f64>,
}

impl Panel {
    pub fn new(name: &'static str, level: &Level, frames: Vec<Frame>) -> Result<Self> {
        let mut scorer = Scorer::new(&level.still_triangles());
        frames.iter().try_for_each(|frame| scorer.push(frame))?;
        let pops = scorer.finish().incidents.into_iter().filter(|incident| incident.kind == Trouble::Pop);
        Ok(Self { name, frames, pops: pops.map(|pop| pop.start_s).collect() })
    }

    /// As it is at a frame.
    pub fn draw(&self, level: &Level, index: usize) -> Picture {
        let frame = self.frames[index];
        let pops = &self.pops[..self.pops.partition_point(|t| *t <= frame.t + 1e-3)];
        let mut picture = Picture { width: WIDTH, height: HEIGHT, pixels: vec![PAPER; WIDTH * HEIGHT] };
        paste(&mut picture, &Sight::of(frame).draw(level, WIDTH, VIEW.1), 0, VIEW.0);
        if pops.last().is_some_and(|t| frame.t - t < FLASH_S) {
            for (x, y, width, height) in
                [(0, 0, WIDTH, 4), (0, VIEW.1 - 4, WIDTH, 4), (0, 0, 4, VIEW.1), (WIDTH - 4, 0, 4, VIEW.1)]
            {
                fill(&mut picture, [x, VIEW.0 + y, width, height], RED);
            }
        }
        write(&mut picture, self.name, [2, 7], RasterHeight::Size24, WHITE);
        let count = format!("{} {}", pops.len(), if pops.len() == 1 { "pop" } else { "pops" });
        let left = 2 + (self.name.len() + 2) * get_raster_width(FontWeight::Bold, RasterHeight::Size24);
        write(&mut picture, &count, [left, 7], RasterHeight::Size24, if pops.is_empty() { GREEN } else { RED });
        self.plot(&mut picture, index, pops);
        picture
    }

    fn plot(&self, picture: &mut Picture, index: usize, pops: &[f64]) {
        let end = self.frames[self.frames.len() - 1].t;
        let column = |t: f64| (t / end * (WIDTH - 2) as f64) as usize;
        let row = |frame: &Frame| PLOT.0 + ((1.0 - chest_distance(frame) / FURTHEST) * (PLOT.1 - 16) as f64) as usize;
        fill(picture, [0, PLOT.0, WIDTH, PLOT.1], WELL);
        write(picture, "distance to the hero", [6, PLOT.0 + PLOT.1 - 18], RasterHeight::Size16, GREY);
        for pair in self.frames[..=index].windows(2) {
            let popping = pops.iter().any(|t| (-0.001..0.03).contains(&(pair[1].t - t)));
            let (from, to) = (row(&pair[0]), row(&pair[1]));
            fill(
                picture,
                [column(pair[1].t), from.min(to), 2, from.abs_diff(to) + 2],
                if popping { RED } else { WHITE },
            );
        }
    }
}

pub fn paste(picture: &mut Picture, patch: &Picture, x: usize, y: usize) {
    for (row, pixels) in patch.pixels.chunks(patch.width).enumerate() {
        picture.pixels[(y + row) * picture.width + x..][..patch.width].copy_from_slice(pixels);
    }
}

fn fill(picture: &mut Picture, [x, y, width, height]: [usize; 4], colour: Colour) {
    paste(picture, &Picture { width, height, pixels: vec![colour; width * height] }, x, y);
}

fn write(picture: &mut Picture, text: &str, [x, y]: [usize; 2], size: RasterHeight, colour: Colour) {
    for (place, glyph) in text.chars().filter_map(|letter| get_raster(letter, FontWeight::Bold, size)).enumerate() {
        for (row, inks) in glyph.rows().enumerate() {
            let pixels = &mut picture.pixels[(y + row) * picture.width + x + place * glyph.width()..];
            for (pixel, ink) in pixels.iter_mut().zip(inks.iter().map(|ink| u32::from(*ink))) {
                let mix = |n: usize| (u32::from(pixel[n]) * (255 - ink) + u32::from(colour[n]) * ink) / 255;
                *pixel = [0, 1, 2].map(|n| mix(n) as u8);
            }
        }
    }
}
