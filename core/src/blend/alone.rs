//! What stands in for selection and blending in a program that links neither: the rig's first camera, alone.

use heapless::VecView;

use super::{Blended, Change, Timer};
use crate::math::Ratio;
use crate::rig::Rig;
use crate::schema::Name;
use crate::select::Member;
use crate::shots::{Camera, Cast};
use crate::view::{Happening, Report};

/// Brings that camera into play, at the start or after an edit of the rig.
pub(crate) fn show_alone(
    timers: &mut VecView<Timer>,
    cast: &mut Cast<'_>,
    rig: &Rig<'_>,
    report: &mut Report,
) -> Change {
    let (was, camera) = (timers.last().map(Timer::camera), rig.labels::<Camera>().next().unwrap_or_default().name());
    let mut timer = Timer::default();
    let _ = timer.group.push(Member { weight: Ratio::ONE, ..Member::alone(camera) });
    timers.clear();
    let _ = timers.push(timer);

    let activated = was != Some(camera);
    cast.keep_only(|name| name == camera);
    cast.bring_in(camera);
    if activated {
        cast.activate(Some(camera));
        report.announce(Happening::Activated, camera);
    }
    Change { activated, cut: was.is_some() }
}

/// Its shot, as the result of the stage. `cuts` is set if the view jumps whatever the camera does.
pub(crate) fn blend_alone(cast: &mut Cast<'_>, cuts: bool) -> Blended {
    let camera = cast.first().map_or(Name::NONE, |live| live.name);
    cast.clear_shares();
    cast.add_share(camera, Ratio::ONE);
    let Some((live, shot)) = cast.first().and_then(|live| Some((live, live.shot.as_ref()?))) else {
        return Blended::default();
    };
    Blended {
        shot: *shot,
        cut: cuts || live.cut,
        direct: live.orbit.direct(),
        held: live.orbit.holds_aim().then_some(Ratio::ONE),
        authored: live.authored,
        chases: live.chases,
        walled: live.squeezed,
        blending: false,
        obstacles: live.obstacles,
        live_sight: live.obstacles.sight,
        zoomed: live.zoomed,
    }
}
