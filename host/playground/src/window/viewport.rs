//! The picture of the level.

use std::sync::Arc;

use dollygrip::View;
use dollygrip::debug::{Figure, Tone, Topic};
use eframe::egui::{self, Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use eframe::egui_glow::CallbackFn;
use glam::DVec3;

use super::meshes::Vertex;
use super::overlay::caption;
use super::renderer::{Draw, Picture, Style};
use super::{ACCENT, App, BAD, GOOD, Viewpoint, probe};
use crate::TargetRole;
use crate::editor::Ray;
use dollygrip_host_lib::layout::Lens;
use dollygrip_host_lib::yaw;

const HERO: [f32; 3] = [1.0, 0.6, 0.15];
/// The level's tint in the editor, against which the rig's lines show.
const DIMMED: [f32; 3] = [0.72, 0.72, 0.76];
/// The inset's size, as a share of the picture's.
const INSET: f32 = 0.3;
/// The haze becomes thick this many metres off, and so many more for each metre from the eye to the hero.
const HAZE: [f64; 2] = [130.0, 12.0];

/// A lens, and the part of the window that its picture fills.
#[derive(Clone, Copy)]
pub struct Screen {
    pub lens: Lens,
    pub rect: Rect,
}

impl Screen {
    /// Where a place on screen, from -1 to 1, is in the window.
    pub fn at(&self, [x, y]: [f64; 2]) -> Pos2 {
        self.rect.center() + vec2(x as f32, -y as f32) * self.rect.size() / 2.0
    }

    /// Where a point of the world is in the window, if it is in front.
    pub fn place(&self, point: DVec3) -> Option<Pos2> {
        self.lens.project(point).map(|place| self.at(place))
    }

    /// Where the editor's inset is.
    pub fn inset(&self) -> Rect {
        Align2::RIGHT_BOTTOM.anchor_size(self.rect.right_bottom() - vec2(8.0, 38.0), self.rect.size() * INSET)
    }

    pub fn ray(&self, pointer: Pos2) -> Ray {
        let place = (pointer - self.rect.center()) * 2.0 / self.rect.size();
        Ray::through(&self.lens, [place.x.into(), (-place.y).into()])
    }

    /// Draws lines of the world over the picture.
    pub fn lines(&self, painter: &Painter, lines: impl Iterator<Item = [DVec3; 2]>, stroke: Stroke) {
        for (from, to) in lines.filter_map(|[from, to]| self.place(from).zip(self.place(to))) {
            painter.line_segment([from, to], stroke);
        }
    }
}

/// What a frame was drawn from.
pub struct Shown {
    pub game: View,
    pub screen: Screen,
    pub lines: usize,
    /// What the editor's inset was seen through.
    pub inset: Option<Lens>,
}

pub fn colour(tone: Tone) -> Color32 {
    match tone {
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Plain => Color32::from_rgb(110, 225, 255),
        _ => Color32::from_gray(235),
    }
}

impl App {
    pub(super) fn viewport(&mut self, ui: &mut Ui) -> Shown {
        let game = self.attempt(|session| session.view()).unwrap_or_else(|| self.session.camera().view());
        let other = match self.viewpoint.clone() {
            Viewpoint::Camera(name) => self.attempt(|session| session.view_from(&name)),
            _ => None,
        };
        if other.is_none() && matches!(self.viewpoint, Viewpoint::Camera(_)) {
            self.viewpoint = Viewpoint::Game;
        }
        let room = ui.available_rect_before_wrap();
        let height = room.height().min(room.width() / game.aspect());
        let rect = Rect::from_center_size(room.center(), egui::vec2(height * game.aspect(), height));
        let (free, editing) = (self.viewpoint == Viewpoint::Free, self.is_editing());
        let sense = if editing { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
        let response = probe::spot("view", ui.allocate_rect(rect, sense));
        let (view, aspect) = (other.as_ref().unwrap_or(&game), f64::from(game.aspect()));
        if editing {
            self.point_in_editor(ui, &response, &Screen { lens: self.editor.lens(aspect), rect });
            self.update_editor(0.0);
        } else if response.clicked() {
            self.capture(ui.ctx(), true);
        }
        if free && (self.captured || response.hovered()) {
            self.free.zoom(ui.input(|input| input.smooth_scroll_delta.y).into());
        }
        let lens = match self.viewpoint {
            Viewpoint::Free => self.free.lens(game.hero().into(), aspect),
            Viewpoint::Editor => self.editor.lens(aspect),
            _ => Lens::of(view),
        };
        // From outside, a hero who has faded away must still be found.
        let hero_fade = view.hero_fade().min(if free || editing { 0.6 } else { 1.0 });
        let mut picture = self.picture(lens, view, view.hero().into(), hero_fade);
        (picture.lines, self.shown_lens) = (self.lines(&game, &lens), lens);
        if editing {
            picture.draws.iter_mut().filter(|draw| draw.style == Style::Level).for_each(|draw| draw.tint = DIMMED);
        }
        picture.ceiling = self.cut_height().map_or(f32::MAX, |height| height as f32);
        let (screen, lines, painter) = (Screen { lens, rect }, picture.lines.len() / 2, ui.painter_at(rect));
        self.paint(&painter, picture);
        let inset = editing.then(|| {
            self.editor_overlay(&painter, &screen);
            self.inset(ui, &screen, &game)
        });
        let shown = Shown { game, screen, lines, inset };
        self.overlay(&painter, &shown);
        shown
    }

    /// Fills all that the painter may draw on.
    fn paint(&self, painter: &Painter, picture: Picture) {
        let renderer = self.renderer.clone();
        let callback = Arc::new(CallbackFn::new(move |_, painter| renderer.paint(painter.gl(), &picture)));
        painter.add(egui::PaintCallback { rect: painter.clip_rect(), callback });
    }

    /// In a corner of the editor's picture: the selected camera's view of a hero at the spot, or else the game's view.
    fn inset(&self, ui: &Ui, around: &Screen, game: &View) -> Lens {
        let rect = around.inset();
        let (lens, hero, fade, title) = match self.selected_view() {
            Some((lens, name)) => (lens, self.editor.spot, 0.0, format!("{name}, with the hero at the spot")),
            None => (
                Lens::of(game),
                game.hero().into(),
                game.hero_fade(),
                format!("The game: {}", self.text_of(game.camera())),
            ),
        };
        self.paint(&ui.painter_at(rect), self.picture(lens, game, hero, fade));
        let painter = ui.painter_at(around.rect);
        painter.rect_stroke(rect, 0.0, Stroke::new(1.5, ACCENT), StrokeKind::Outside);
        caption(&painter, rect.right_top() - vec2(4.0, 4.0), Align2::RIGHT_BOTTOM, title, 12.0, ACCENT);
        lens
    }

    fn picture(&self, lens: Lens, view: &View, hero: DVec3, hero_fade: f32) -> Picture {
        let (ranges, (before, now, alpha)) = (&self.renderer.ranges, self.session.moments());
        let fade = |part| view.occluders().find(|(id, _)| Some(*id as usize) == part).map_or(0.0, |(_, fade)| fade);
        let turn = |from: f64, to: f64| yaw::orientation([yaw::between(from, to, alpha), 0.0, 0.0]);
        let mut draws = vec![Draw::new(ranges.solid.clone(), Style::Level)];
        for (part, range) in &ranges.parts {
            let rest = (*part, self.session.play_level.level.parts[*part].origin, 0.0);
            let [from, to] = [before, now].map(|it| *it.cues.movers.iter().find(|it| it.0 == *part).unwrap_or(&rest));
            let (position, rotation) = (from.1.lerp(to.1, alpha), turn(from.2, to.2));
            draws.push(Draw { position, rotation, fade: fade(Some(*part)), ..Draw::new(range.clone(), Style::Level) });
        }
        let pawn = Draw::new(ranges.pawn.clone(), Style::Character);
        let rotation = before.sample.orientation().lerp(now.sample.orientation(), alpha);
        let range = if now.sample.tilt.is_some() { &ranges.car } else { &ranges.pawn }.clone();
        draws.push(Draw { range, position: hero, rotation, tint: HERO, fade: hero_fade, ..pawn.clone() });
        for target in &now.targets {
            let from = before.targets.iter().find(|it| it.track == target.track).unwrap_or(target);
            let (range, tint) = match target.role {
                TargetRole::Mate => (&ranges.pawn, [0.25, 0.55, 1.0]),
                TargetRole::Enemy => (&ranges.pawn, [0.9, 0.2, 0.22]),
                TargetRole::Marker => (&ranges.marker, [1.0, 0.95, 0.4]),
            };
            let (position, rotation) = (from.feet.lerp(target.feet, alpha), turn(from.yaw, target.yaw));
            draws.push(Draw {
                range: range.clone(),
                position,
                rotation,
                tint,
                fade: fade(target.body),
                ..pawn.clone()
            });
        }
        let shadows = draws
            .iter()
            .filter(|draw| [&ranges.pawn, &ranges.car].contains(&&draw.range))
            .map(|draw| draw.position)
            .collect();
        let haze = (HAZE[0] + HAZE[1] * lens.eye.distance(hero)) as f32;
        Picture { lens, draws, lines: Vec::new(), shadows, ceiling: f32::MAX, haze }
    }

    /// The debug layers and, from anywhere else, the game's frustum with its screen in it, or the editor's lines.
    fn lines(&self, game: &View, seen_through: &Lens) -> Vec<Vertex> {
        const SCREEN: f64 = 1.0;
        let (mut lines, lens, outside) = (Vec::new(), Lens::of(game), self.viewpoint != Viewpoint::Game);
        let mut line = |ends: [DVec3; 2], colour: Color32| {
            let colour = [colour.r(), colour.g(), colour.b()].map(|part| f32::from(part) / 255.0);
            lines.extend(ends.map(|end| [end.as_vec3().to_array(), [0.0; 3], colour]));
        };
        for mark in self.session.marks().iter().filter(|mark| self.layers.contains(&mark.topic)) {
            match mark.figure {
                // What is drawn round the eye would only be streaks across its own view.
                Figure::Line(ends)
                    if !outside
                        && matches!(mark.topic, Topic::Poses | Topic::Queries)
                        && ends.iter().all(|end| DVec3::from(*end).distance(lens.eye) < 1.2) => {}
                Figure::Line(ends) => line(ends.map(DVec3::from), colour(mark.tone)),
                Figure::ScreenLine(ends) if outside => {
                    line(ends.map(|end| lens.through(end, SCREEN)), colour(mark.tone))
                }
                _ => {}
            }
        }
        if self.is_editing() {
            self.editor_lines(seen_through).into_iter().for_each(|(ends, colour)| line(ends, colour));
        } else if outside {
            [lens.near, SCREEN].into_iter().flat_map(|depth| lens.frustum(depth)).for_each(|ends| line(ends, ACCENT));
        }
        lines
    }
}
