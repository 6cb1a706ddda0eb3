//! Changes a rig so that it shows one of its cameras alone.

use dollygrip_core::Name;
use dollygrip_core::internal::HEADER_LEN;
use dollygrip_core::rig::{List, Ref};
use dollygrip_core::shots::Camera;

use super::ReplayError;
use crate::Rig;
use crate::words::pour;

/// The rig with one camera always submitted, allowed and above all others, and with zones that submit none.
#[allow(clippy::result_large_err)]
pub fn favouring(rig: &Rig, favourite: Name) -> Result<Rig, ReplayError> {
    let rig = rig.fixed();
    rig.position::<Camera>(favourite).ok_or(ReplayError::UnknownCamera)?;
    let cameras = Vec::from_iter(rig.items(rig.contents().camera).map(|mut camera| {
        camera.priority = if camera.name.name() == favourite { i32::MAX } else { i32::MIN };
        (camera.states, camera.not_states) = (List::EMPTY, List::EMPTY);
        (camera.leads_to, camera.never_to, camera.handover) = (List::EMPTY, List::EMPTY, None);
        camera
    }));
    let zones = Vec::from_iter(rig.items(rig.contents().zone).map(|zone| zone.cameras(List::EMPTY)));
    let contents = rig.contents().default_camera(Ref::to(favourite)).sequence(List::EMPTY);
    Ok(Rig::built(|mut builder| {
        // The old words go first and unchanged, so that every handle into them holds.
        for words in rig.bytes()[HEADER_LEN..].as_chunks::<4>().0.chunks(u16::MAX.into()) {
            builder.list_with::<u32, _>(words, |word, sink| pour(word, sink));
        }
        let contents = contents.camera(builder.list(&cameras)).zone(builder.list(&zones));
        builder.finish(&contents)
    })?)
}
