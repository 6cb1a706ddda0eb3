//! Rigs as assets.

use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetLoader, AssetServer, Assets, Handle, LoadContext};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use dollygrip::Rig;

use crate::DollyCamera;

/// A rig file or a baked rig.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct RigAsset(pub Rig);

/// Gives the [`DollyCamera`] on the same entity its rig, and each later version of it.
///
/// A new camera waits while the asset loads. If that fails, the camera runs on the rig that it has.
#[derive(Component, Clone, Debug)]
pub struct RigHandle(pub Handle<RigAsset>);

#[derive(TypePath)]
pub(crate) struct RigLoader;

impl AssetLoader for RigLoader {
    type Asset = RigAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<RigAsset> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(RigAsset(Rig::from_file_contents(&bytes).map_err(|error| error.in_file(context.path().path()))?))
    }

    fn extensions(&self) -> &[&str] {
        &["rig.toml", "dgr"]
    }
}

pub(crate) fn take_loaded(
    mut cameras: Query<(&mut DollyCamera, Option<&RigHandle>)>,
    rigs: Res<Assets<RigAsset>>,
    server: Res<AssetServer>,
) {
    for (mut camera, handle) in &mut cameras {
        let id = handle.map(|handle| handle.0.id());
        let loaded = id.and_then(|id| rigs.get(id));
        camera.awaits_rig =
            camera.followed.is_none() && loaded.is_none() && id.is_some_and(|id| server.load_state(id).is_loading());
        // Clones of a rig share their bytes, so this notices an edit, another handle and a rollback alike.
        if let Some(RigAsset(rig)) = loaded.filter(|asset| !std::ptr::eq(asset.0.bytes(), camera.rig().bytes())) {
            camera.set_rig(rig.clone());
        }
    }
}
