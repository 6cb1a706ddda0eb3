//! The editor's buttons that place things.

use anyhow::{Context, Result, bail};
use glam::DVec3;

use super::fresh::{Maker, ZONE_SIZE, lines};
use super::outline::{all, inside, kind_at, word};
use super::{Here, field, point, quoted, row};
use crate::{Step, Tuning};
use dollygrip_host_lib::yaw;

const FIGHT_SIZE: DVec3 = DVec3::new(10.0, ZONE_SIZE.y, 10.0);

/// Something to place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A fixed camera that shows this view.
    Camera,
    /// An animated camera whose first key is this view.
    Cutscene,
    /// This view as the next key of the selected camera.
    Key,
    /// Moves the selected camera or key to this view.
    TakeView,
    /// A zone round the spot, for the selected camera.
    Zone,
    /// A round zone with a camera that frames a fight from this side.
    FightZone,
    /// A rail over the last two spots, with a camera on it.
    RailCamera,
    /// A knot over the spot, at the end of the selected rail.
    Knot,
}

impl Tool {
    /// Does it as one step to undo, and gives what should be selected next.
    pub fn apply(self, tuning: &mut Tuning, selected: &[Step], here: Here<'_>) -> Result<Vec<Step>> {
        tuning.as_one_step(|tuning| {
            let camera = camera_of(tuning, selected).map(|index| vec![Step::Key("camera"), Step::Item(index)]);
            let mut maker = Maker { tuning, here };
            match self {
                Self::Camera => maker.add(&[Step::Key("camera")]),
                Self::Cutscene => {
                    let behaviour = format!("{{ kind = \"animated\", keys = {} }}", lines(&[maker.key(0.0, false)]));
                    maker.add_camera("cutscene", "priority = 10,", &behaviour)
                }
                Self::Key => match camera.map(|camera| field(&camera, "behaviour")) {
                    Some(behaviour)
                        if matches!(kind_at(&maker.tuning.knobs(), &behaviour), Some("animated" | "combat")) =>
                    {
                        Ok(field(&maker.add(&field(&behaviour, "keys"))?, "position"))
                    }
                    _ => bail!("select a cutscene first, or make one"),
                },
                Self::TakeView => maker.take_view(selected),
                Self::Zone => maker.add_zone(camera.as_deref(), &maker.shape("box", maker.middle(), ZONE_SIZE)),
                Self::FightZone => maker.add_fight(),
                Self::RailCamera => {
                    let rail = maker.add(&[Step::Key("rail")])?;
                    let name = quoted(&maker.entry_name(&rail).unwrap_or_default());
                    let band = "distance_band = { min = 3, max = 5 }";
                    maker.add_camera("dolly", "", &format!("{{ kind = \"rail\", rail = {name}, {band} }}"))?;
                    Ok([rail.as_slice(), &[Step::Key("knots"), Step::Item(1), Step::Key("position")]].concat())
                }
                Self::Knot => {
                    let rail = rail_of(maker.tuning, selected).context("select a rail first, or make a rail camera")?;
                    Ok(field(&maker.add(&[Step::Key("rail"), Step::Item(rail), Step::Key("knots")])?, "position"))
                }
            }
        })
    }
}

impl Maker<'_> {
    /// It is named after its camera, if it has one and the name is free.
    fn add_zone(&mut self, camera: Option<&[Step]>, shape: &str) -> Result<Vec<Step>> {
        // With no default camera, the first zone's would stay on after the hero had left it.
        if self.tuning.names("zone").next().is_none() && word(&self.tuning.knobs(), "default_camera").is_none() {
            let first = quoted(self.tuning.names("camera").next().unwrap_or_default());
            self.tuning.set(&[Step::Key("default_camera")], Some(&first))?;
        }
        let camera = camera.and_then(|camera| self.entry_name(camera));
        let own = camera
            .as_ref()
            .map(|name| format!("{name}_zone"))
            .filter(|own| self.tuning.names("zone").all(|it| it != own));
        let name = own.map_or_else(|| self.unused_name("zone", "zone"), |own| quoted(&own));
        let zone = format!(
            "{{ name = {name}, cameras = [{}], shape = {shape} }}",
            camera.as_deref().map(quoted).unwrap_or_default()
        );
        self.push(&[Step::Key("zone")], &zone)
    }

    fn add_fight(&mut self) -> Result<Vec<Step>> {
        let heading = yaw::of(self.here.view.forward()).round();
        let bands = format!(
            "distance_band = {{ min = 4, max = 9 }}, orientation_band = {{ yaw = {}, pitch = [-40, -20] }}",
            row([heading - 20.0, heading + 20.0])
        );
        let safe_zone = "safe_zone = { x = [-0.8, 0.8], y = [-0.7, 0.7], cushion = 0.15 }";
        let behaviour =
            format!("{{ kind = \"dynamic\", fit = 2, half_life = 0.15, acceleration = 30, {bands}, {safe_zone} }}");
        let camera = self.add_camera("fight", "tracking = { targets = 0.7, jump_correction = true },", &behaviour)?;
        self.add_zone(Some(&camera), &self.shape("cylinder", self.middle(), FIGHT_SIZE))
    }

    fn take_view(&mut self, selected: &[Step]) -> Result<Vec<Step>> {
        let knobs = self.tuning.knobs();
        let posed = all(&knobs).into_iter().map(|(path, _)| path).find(|path| {
            let is_posed = ["position", "yaw"].iter().all(|key| inside(&knobs, path).iter().any(|it| it.key == *key));
            is_posed && !selected.is_empty() && (selected.starts_with(path) || path.starts_with(selected))
        });
        let table = posed.context("select a fixed camera or a key first")?;
        let origin = if self.is_in_combat_keys(&table) { self.here.spot } else { DVec3::ZERO };
        let [yaw, pitch] = self.angles();
        let pose = [("position", Some(point(self.here.view.eye - origin))), ("yaw", Some(yaw)), ("pitch", Some(pitch))];
        let rivals = ["look_at", "rotation", "preset"].map(|key| (key, None));
        self.tuning
            .apply(&Vec::from_iter(pose.into_iter().chain(rivals).map(|(key, value)| (field(&table, key), value))))?;
        Ok(field(&table, "position"))
    }
}

/// The index of the camera that is selected, or that the selected zone or rail is for.
pub fn camera_of(tuning: &Tuning, selected: &[Step]) -> Option<usize> {
    let (knobs, entry) = (tuning.knobs(), selected.get(..2)?);
    let named = |name: &str| tuning.names("camera").position(|it| it == name);
    match *entry {
        [Step::Key("camera"), Step::Item(index)] => Some(index),
        [Step::Key("zone"), _] => named(word(inside(&knobs, &field(entry, "cameras")), "cameras")?),
        [Step::Key("rail"), Step::Item(rail)] => (0..tuning.names("camera").count())
            .find(|it| rail_of(tuning, &[Step::Key("camera"), Step::Item(*it)]) == Some(rail)),
        _ => None,
    }
}

/// The index of the rail that is selected, or that the selected camera rides or is driven by.
fn rail_of(tuning: &Tuning, selected: &[Step]) -> Option<usize> {
    match *selected.get(..2)? {
        [Step::Key("rail"), Step::Item(index)] => Some(index),
        ref entry => {
            let (knobs, behaviour) = (tuning.knobs(), field(entry, "behaviour"));
            let name =
                [field(&behaviour, "drive"), behaviour].iter().find_map(|path| word(inside(&knobs, path), "rail"))?;
            tuning.names("rail").position(|it| it == name)
        }
    }
}
