//! `--probe`: what the window shows, for a script that drives it.

use std::collections::BTreeMap;
use std::io::Write;

use eframe::egui::{Context, Id, Rect, Response};
use glam::DVec3;
use serde_json::json;

use super::App;
use super::viewport::Shown;
use crate::TargetRole;
use dollygrip_host_lib::layout::Lens;
use dollygrip_host_lib::yaw;

/// The left, top, right and bottom of some controls, in points.
type Spots = BTreeMap<String, [f32; 4]>;

/// Notes where the first control of this name is.
pub fn spot(name: impl Into<String>, response: Response) -> Response {
    note(&response.ctx, name.into(), response.rect);
    response
}

/// The same for anything that is drawn.
pub fn note(context: &Context, name: String, rect: Rect) {
    context.data_mut(|data| {
        let spots = data.get_temp_mut_or_default::<Spots>(Id::unique("spots"));
        spots.entry(name).or_insert([rect.left(), rect.top(), rect.right(), rect.bottom()]);
    });
}

impl App {
    pub(super) fn report(&self, context: &Context, shown: &Shown) {
        let (session, (_, now, _)) = (&self.session, self.session.moments());
        let lens = |it: Lens| {
            let axes = DVec3::AXES.map(|axis| (it.rotation * axis).to_array());
            json!({ "eye": it.eye.to_array(), "axes": axes, "half": it.half.to_array() })
        };
        let line = json!({
            "tick": session.cursor(),
            "ticks": session.take().moments.len(),
            "paused": session.paused,
            "speed": session.speed,
            "captured": self.captured,
            "typing": context.text_edit_focused(),
            "feet": now.sample.feet.to_array(),
            "facing": now.sample.facing,
            "enemies": now.targets.iter().filter(|target| target.role == TargetRole::Enemy).count(),
            "movers": Vec::from_iter(now.cues.movers.iter().map(|mover| mover.1.to_array())),
            "camera": self.text_of(shown.game.camera()),
            "eye": now.eye.to_array(),
            "yaw": yaw::of(DVec3::from(shown.game.forward())),
            "fov": shown.game.fov_y_degrees(),
            "viewpoint": self.viewpoint.name(),
            "seen_from": shown.screen.lens.eye.to_array(),
            "lens": lens(shown.screen.lens),
            "inset": shown.inset.map(lens),
            "spot": self.editor.spot.to_array(),
            "piece": self.editor.piece().map(|piece| piece.readout()),
            "rig": session.tuning.text(),
            "seconds": now.sample.t,
            "triangles": session.play_level.level.in_file.triangles,
            "lines": shown.lines,
            "unsaved": session.tuning.is_unsaved(),
            "fault": session.tuning.fault(),
            "notice": self.notice.as_ref().map(|notice| &notice.text),
            "spots": context.data_mut(|data| data.remove_temp::<Spots>(Id::unique("spots"))),
        });
        // A reader that has left is no reason to close the window.
        let _ = writeln!(std::io::stdout(), "{line}");
    }
}
