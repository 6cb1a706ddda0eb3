//! What is written and drawn flat over the picture.

use dollygrip::debug::Figure;
use dollygrip::{Name, Warnings};
use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Stroke, vec2};
use glam::DVec3;

use super::viewport::{Screen, Shown, colour};
use super::{ACCENT, App, BAD, GOOD, Viewpoint};

/// Text on a dark plate. Returns its height.
pub fn caption(painter: &Painter, at: Pos2, anchor: Align2, text: String, size: f32, colour: Color32) -> f32 {
    let galley = painter.layout(text, FontId::proportional(size), colour, painter.clip_rect().width() - 40.0);
    let rect = anchor.anchor_size(at, galley.size());
    painter.rect_filled(rect.expand2(vec2(5.0, 2.0)), 3.0, Color32::from_black_alpha(190));
    painter.galley(rect.min, galley, colour);
    rect.height() + 8.0
}

impl App {
    /// The text of a name in the rig, or of a target.
    pub(super) fn text_of(&self, name: Name) -> &str {
        let tables = ["camera", "zone", "rail", "field", "room", "doorway", "flow", "sequence"];
        let entries = tables.into_iter().flat_map(|table| self.session.tuning.names(table));
        let targets = self.session.take().columns.tracks.iter().map(|track| track.name.as_str());
        let in_chunk = || self.session.camera().rig().text_of(name);
        entries.chain(targets).find(|text| Name::of(text) == name).or_else(in_chunk).unwrap_or("(earlier blends)")
    }

    pub(super) fn overlay(&self, painter: &Painter, Shown { game, screen, .. }: &Shown) {
        let (Screen { lens, rect }, on_screen) = (screen, |place| screen.at(place));
        let (in_game, (_, now, _)) = (self.viewpoint == Viewpoint::Game, self.session.moments());
        let mut labelled = Vec::<Pos2>::new();
        for mark in self.session.marks().iter().filter(|mark| self.layers.contains(&mark.topic)) {
            match mark.figure {
                Figure::ScreenLine(ends) if in_game => {
                    painter.line_segment(ends.map(on_screen), Stroke::new(1.5, colour(mark.tone)));
                }
                Figure::Label { at, name, value } if let Some(place) = lens.project(at.into()) => {
                    let mut at = on_screen(place);
                    while labelled.iter().any(|it| (it.x - at.x).abs() < 80.0 && (it.y - at.y).abs() < 17.0) {
                        at.y -= 18.0;
                    }
                    labelled.push(at);
                    let text = if name == Name::NONE { "" } else { self.text_of(name) };
                    caption(painter, at, Align2::CENTER_BOTTOM, format!("{text} {value:.2}"), 12.0, colour(mark.tone));
                }
                _ => {}
            }
        }
        let locked = now.targets.iter().find(|target| Some(target.track) == now.locked);
        if let Some(place) = locked.and_then(|enemy| lens.project(enemy.feet + DVec3::Y * 1.2)) {
            painter.circle_stroke(on_screen(place), 12.0, Stroke::new(2.5, Color32::WHITE));
        }
        let aiming = now.sample.state.as_deref() == Some("aim");
        if aiming && in_game {
            for arm in [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)] {
                painter
                    .line_segment([4.0, 12.0].map(|gap| rect.center() + arm * gap), Stroke::new(2.0, Color32::WHITE));
            }
        }

        let mut at = rect.left_top() + vec2(14.0, 10.0);
        let mut status = |text: String, colour| at.y += caption(painter, at, Align2::LEFT_TOP, text, 14.0, colour);
        let live = self.text_of(game.camera());
        match in_game {
            true => status(format!("Camera: {live}"), Color32::WHITE),
            false if self.is_editing() => {}
            false => {
                status(format!("Seen from {}. The yellow frustum is the game's: {live}", self.viewpoint.name()), ACCENT)
            }
        }
        match (self.session.paused, self.session.is_live()) {
            _ if self.is_editing() => {}
            (true, _) => status("Paused: P goes on".into(), ACCENT),
            (false, false) => status("Playing back".into(), ACCENT),
            (false, true) => {}
        }
        let warnings = self.session.take().recent_warnings(self.session.cursor());
        for (warning, reason) in [
            (Warnings::BLEND_BLOCKED, "It cut, because the blend had no clear way past the walls"),
            (Warnings::FORCED_CUT, "It cut, because the hero was hidden or the eye was stuck"),
        ] {
            if warnings.has(warning) && in_game {
                status(reason.into(), BAD);
            }
        }
        if aiming && self.session.tuning.aim_camera().is_none() {
            status("No camera is named aim, or has the shoulder behaviour".into(), BAD);
        }
        if let Some(fault) = self.session.tuning.fault() {
            status(format!("{fault}\nThe last good rig is still in use."), BAD);
        }
        let hint = match self.captured {
            true => "Esc frees the mouse",
            false if self.is_editing() => {
                "Right drag looks, W A S D Q E fly, the wheel zooms. Click a thing, or the floor"
            }
            false => "Click to look with the mouse. W A S D walks, F2 edits, and the Keys tab has the rest",
        };
        let (text, colour) = match &self.notice {
            Some(notice) => (notice.text.as_str(), if notice.bad { BAD } else { GOOD }),
            None => (hint, Color32::from_gray(215)),
        };
        caption(painter, rect.center_bottom() - vec2(0.0, 10.0), Align2::CENTER_BOTTOM, text.into(), 14.0, colour);
    }
}
