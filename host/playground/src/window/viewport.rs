//! The picture of the level.

use std::sync::Arc;

use dollygrip::View;
use dollygrip::debug::{Figure, Tone, Topic};
use eframe::egui::{self, Color32, Rect, Sense, Ui};
use eframe::egui_glow::CallbackFn;
use glam::DVec3;

use super::lens::Lens;
use super::meshes::Vertex;
use super::renderer::{Draw, Picture, Style};
use super::{ACCENT, App, BAD, GOOD, Viewpoint, probe};
use crate::TargetRole;
use dollygrip_host_lib::yaw;

const HERO: [f32; 3] = [1.0, 0.6, 0.15];

/// What a frame was drawn from.
pub struct Shown {
    pub game: View,
    pub lens: Lens,
    pub rect: Rect,
    pub lines: usize,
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
        if other.is_none() && self.viewpoint != Viewpoint::Free {
            self.viewpoint = Viewpoint::Game;
        }
        let room = ui.available_rect_before_wrap();
        let height = room.height().min(room.width() / game.aspect());
        let rect = Rect::from_center_size(room.center(), egui::vec2(height * game.aspect(), height));
        let response = probe::spot("view", ui.allocate_rect(rect, Sense::CLICK));
        if response.clicked() {
            self.capture(ui.ctx(), true);
        }
        let free = self.viewpoint == Viewpoint::Free;
        if free && (self.captured || response.hovered()) {
            self.free.zoom(ui.input(|input| input.smooth_scroll_delta.y).into());
        }
        let view = other.as_ref().unwrap_or(&game);
        let lens = if free { self.free.lens(game.hero().into(), game.aspect().into()) } else { Lens::of(view) };
        let mut picture = self.picture(lens, view, free);
        picture.lines = self.lines(&game);
        if free && !self.free.shows_ceilings {
            picture.ceiling = DVec3::from(game.hero()).y as f32 + 2.15;
        }
        let (shown, renderer) = (Shown { game, lens, rect, lines: picture.lines.len() / 2 }, self.renderer.clone());
        let callback = Arc::new(CallbackFn::new(move |_, painter| renderer.paint(painter.gl(), &picture)));
        ui.painter_at(rect).add(egui::PaintCallback { rect, callback });
        self.overlay(&ui.painter_at(rect), &shown);
        shown
    }

    fn picture(&self, lens: Lens, view: &View, free: bool) -> Picture {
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
        // From outside, a hero who has faded away must still be found.
        let hero_fade = view.hero_fade().min(if free { 0.6 } else { 1.0 });
        draws.push(Draw { range, position: view.hero().into(), rotation, tint: HERO, fade: hero_fade, ..pawn.clone() });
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
        Picture { lens, draws, lines: Vec::new(), shadows, ceiling: f32::MAX }
    }

    /// The debug layers and, from anywhere else, the game's frustum with its screen in it.
    fn lines(&self, game: &View) -> Vec<Vertex> {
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
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        for pair in corners.windows(2).filter(|_| outside) {
            line([0.0, SCREEN].map(|depth| lens.through(pair[0], depth)), ACCENT);
            for depth in [lens.near, SCREEN] {
                line([lens.through(pair[0], depth), lens.through(pair[1], depth)], ACCENT);
            }
        }
        lines
    }
}
