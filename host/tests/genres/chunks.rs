//! Rigs that come and go with parts of a level.

use dollygrip::core::math::Point;
use dollygrip::core::rig::{Features, RigError};
use dollygrip::recording::{self, Recorder};
use dollygrip::{Chunk, Space};
use dollygrip_host::scenes;
use dollygrip_host_lib::simulation::{self, Settings};

use crate::*;

fn village() -> Rig {
    Rig::from_toml(include_str!("../../scenes/villages/village.toml")).unwrap()
}

fn at(place: DVec3) -> Point {
    Space::GLTF.to_point(place).unwrap()
}

#[test]
fn a_distant_chunk_that_comes_and_goes_in_every_tick_changes_no_bit_of_any_view() {
    let village = village();
    for name in ["tour", "gallery", "house", "cutscene", "squad", "arena", "range", "spiral"] {
        let scene = scenes::named(name).unwrap();
        let (base, settings) = (scene.baked_rig().unwrap(), Settings { fps: 1.0, ..Settings::default() });
        let chunk = |name| Chunk::new(name, village.fixed(), at(DVec3::X * 5000.0));
        let [one, two] = [&[chunk("a")][..], &[chunk("b"), chunk("a")]].map(|chunks| base.with_chunks(chunks).unwrap());
        let [mut steady, mut streaming] = [(); 2].map(|()| Camera::new(base.clone()));
        let mut rigs = [&one, &base, &two, &one, &two].into_iter().cycle();
        simulation::run_by(&scene.level, scene.walk(), &base, &settings, &mut (), |camera, input, world| {
            streaming.set_rig(rigs.next().unwrap().clone());
            assert_eq!(streaming.update_fixed(input, world, &())?, steady.update_fixed(input, world, &())?, "{name}");
            camera.update_fixed(input, world, &())
        })
        .unwrap();
    }
}

#[test]
fn a_chunk_shows_what_its_rig_would_where_it_is_placed() {
    for name in ["gallery", "house", "spiral", "platforms"] {
        let scene = scenes::named(name).unwrap();
        let text = scene.rig.clone().unwrap();
        let (whole, origin) = (scene.baked_rig().unwrap(), dvec3(4096.0, -64.0, 512.0));
        // The base keeps only what a chunk cannot bring.
        let mut base: toml::Table = text.parse().unwrap();
        base.retain(|key, _| !["zone", "rail", "field", "doorway", "flow", "sequence", "blend", "room"].contains(&key));
        base.remove("default_camera");
        base.insert("camera".into(), toml::Value::Array(vec![toml::toml!(name = "idle").into()]));
        let base = Rig::from_toml(&base.to_string()).unwrap();
        let film = |origin: DVec3| {
            let mut camera = Camera::new(base.with_chunks(&[Chunk::new("part", whole.fixed(), at(origin))]).unwrap());
            let mut views = Vec::new();
            for camera_name in whole
                .fixed()
                .labels::<dollygrip::core::shots::Camera>()
                .map(|label| whole.text_of(label.name()).unwrap())
            {
                camera.request(format!("part/{camera_name}").as_str()).unwrap();
                let rows = scene.walk().rows.take(400).map(Result::unwrap);
                views.extend(rows.map(|row| camera.update(DT, &Input::new(row.feet + origin), &OpenSpace).unwrap()));
            }
            views
        };
        let (home, away) = (film(DVec3::ZERO), film(origin));
        assert!(home.iter().all(|view| !view.warnings().has(Warnings::UNKNOWN_NAME)), "{name}");
        assert!(home.iter().zip(&away).all(|(home, away)| home.camera() == away.camera()), "{name}");
        assert!(
            most(home.iter().zip(&away).map(|(home, away)| (eye(home) + origin).distance(eye(away)))) < 1e-3,
            "{name}"
        );
    }
}

#[test]
fn one_rig_serves_two_chunks_and_a_camera_that_leaves_is_blended_from() {
    let scene = scenes::named("villages").unwrap();
    let views = views_of(&scene, scene.rig.as_ref().unwrap(), 60.0);
    let mut shown = Vec::from_iter(views.iter().map(View::camera));
    shown.dedup();
    let expected = ["explore", "first/street", "first/square", "explore", "second/street", "second/square", "explore"];
    assert_eq!(shown, expected.map(Name::of));
    for (t, place) in [(8.4, dvec3(5.0, 4.0, -27.0)), (23.0, dvec3(11.0, 4.0, -82.0))] {
        assert!(eye(&views[(t * 60.0) as usize]).distance(place) < 0.01);
    }
    assert!(views.iter().all(|view| view.cuts() == 0) && hardest_push(&views[23 * 60..]) < 120.0);
}

#[test]
fn snapshots_and_recordings_cover_chunks() {
    let (village, mut camera) =
        (village(), Camera::new(rig("default_camera = 'explore'\ncamera = [{ name = 'explore' }]")));
    let (mut recorder, mut restored) = (Recorder::start(&camera, Vec::new()), camera.clone());
    for tick in 0..300 {
        let chunks =
            [("near", 0.0), ("far", 900.0)].map(|(name, x)| camera.chunk(name, &village, [x, 0.0, -20.0]).unwrap());
        restored.restore(&camera.snapshot()).unwrap();
        [&mut camera, &mut restored].iter_mut().for_each(|camera| camera.set_chunks(&chunks[..1 + tick % 2]).unwrap());
        let input = Input::new(DVec3::NEG_Z * 0.1 * tick as f64).stick([0.3, 0.0]);
        assert_eq!(recorder.update(&mut camera, DT, &input, &OpenSpace), restored.update(DT, &input, &OpenSpace));
    }
    assert_eq!(camera.view().camera(), Name::of("near/square"));
    let verified = recording::verify(recorder.finish().unwrap().as_slice(), &()).unwrap();
    assert_eq!((verified.ticks, verified.difference), (300, None));
}

#[test]
fn what_rides_on_a_target_is_not_moved_and_a_chunks_catch_all_blend_is_left_out() {
    let chunk = rig(
        "camera = [{ name = 'c' }]\nblend = [{ time = 9 }]\nfield = [{ name = 'a', rides = 'boss' }, { name = 'b' }]",
    );
    let joined = Rig::third_person().with_chunks(&[Chunk::new("x", chunk.fixed(), at(DVec3::X))]).unwrap();
    let joined = joined.fixed();
    assert_eq!(
        Vec::from_iter(joined.items(joined.contents().field).map(|field| field.centre)),
        [Point::ORIGIN, at(DVec3::X)]
    );
    assert!(joined.contents().blend.is_empty());
}

#[test]
fn a_chunk_that_cannot_be_joined_is_refused_with_the_cause() {
    let (base, village) = (Rig::third_person(), village());
    let refusal = |chunks: &[(&str, &Rig)]| {
        let chunks = Vec::from_iter(chunks.iter().map(|(name, rig)| Chunk::new(name, rig.fixed(), Point::ORIGIN)));
        base.with_chunks(&chunks).unwrap_err().to_string()
    };
    assert_eq!(refusal(&[("a", &village), ("a", &village)]), "chunk 1 has the name of an earlier one");
    assert_eq!(refusal(&[("", &village)]), "chunk 0 must have a name");
    assert!(refusal(&[("a", &rig("camera = [{ name = 'c' }]\nroom = [{ name = 'r' }]"))]).contains("has rooms"));
    let dim = rig("camera = [{ name = 'c' }]\nmodifier = [{ name = 'm' }]\nzone = [{ name = 'z', modifiers = 'm' }]");
    assert!(refusal(&[("a", &dim)]).contains("names no modifier"));

    let (chunks, mut bytes) = ([Chunk::new("a", village.fixed(), Point::ORIGIN)], [0; 8192]);
    let Err(RigError::NoRoom { needed }) = base.fixed().with_chunks(&chunks, &mut bytes[..99]) else { panic!() };
    assert_eq!(base.fixed().with_chunks(&chunks, &mut bytes[..needed]).unwrap().bytes().len(), needed);
    static LEAN: Features = Features::NONE.follow().whiskers().anticipate().direct().guard().fades();
    let lean = dollygrip::core::Rig::load_with(base.bytes(), &LEAN).unwrap();
    assert_eq!(lean.with_chunks(&chunks, &mut bytes).unwrap_err(), RigError::NotLinked("chunks"));
}

#[test]
fn a_request_that_is_waiting_leaves_with_its_chunk() {
    let (village, mut camera) =
        (village(), Camera::new(rig("camera = [{ name = 'explore' }, { name = 'map', priority = 9 }]")));
    camera.set_chunks(&[camera.chunk("a", &village, [900.0, 0.0, 0.0]).unwrap()]).unwrap();
    ["map", "a/square"].into_iter().for_each(|name| camera.request(name).unwrap());
    play(&mut camera, 0.1, |_| Input::new(DVec3::ZERO));
    camera.set_chunks(&[]).unwrap();
    play(&mut camera, DT, |_| Input::new(DVec3::ZERO));
    assert_eq!(Vec::from_iter(camera.director().submissions().iter().map(|entry| entry.camera)), [Name::of("map")]);
}
