//! Bytes that lack a struct's last field stand in for those of a release before that field was added.

use dollygrip::core::internal::{SNAPSHOT_FORMAT, Setting, Sink, Type, Wire};
use dollygrip::core::shots::{self, Follow};
use dollygrip::core::{real, rig};
use dollygrip::internal::outline;
use dollygrip::{Camera, Input, OpenSpace, Rig};

#[test]
fn a_rig_that_lacks_later_settings_gets_their_defaults() {
    let Type::Record(follow) = Follow::TYPE else { panic!("it is a struct") };
    assert!(follow.fields.len() > 1 && follow.fields[0].name == "distance");
    let mut bytes = [0; 2048];
    let mut builder = rig::RigBuilder::new(&mut bytes);
    let name = builder.label("old");
    let cameras = builder.list_with::<shots::Camera, _>(&[name], |name, sink| {
        let Type::Record(camera) = shots::Camera::TYPE else { panic!("it is a struct") };
        // It ends with its behaviour, of which it has only the first field.
        let behaviour = camera.fields.iter().position(|field| field.name == "behaviour").unwrap();
        sink.word(behaviour as u32 + 1);
        name.write(sink);
        camera.fields[1..behaviour].iter().for_each(|field| (field.default)(sink));
        ([1u32, 1], real!(2.5)).write(sink);
    });
    let rig = builder.finish_with(|sink| (1u32, cameras).write(sink)).unwrap();
    let expected = shots::Camera::new().name(name).behaviour(Follow::new().distance(real!(2.5)));
    assert_eq!(rig.find("old"), Some(expected));
    assert_eq!(*rig.contents(), rig::Contents::new().camera(cameras));

    let typed = Rig::from_toml("version = 1\ncamera = [{ name = 'old', behaviour.distance = 2.5 }]").unwrap();
    assert_eq!(outline(&rig.into(), ""), outline(&typed, ""));
}

/// The bytes of a director's fields before its report, which each tick makes anew, and how many fields those are.
#[derive(Default)]
struct BeforeReport {
    bytes: Vec<u8>,
    fields: u32,
    depth: u32,
    ended: bool,
}

impl Sink for BeforeReport {
    fn word(&mut self, word: u32) {
        if self.depth > 0 && !self.ended {
            self.bytes.extend(word.to_le_bytes());
        }
    }

    fn enter(&mut self, field: &'static str) {
        self.ended |= self.depth == 0 && field == "report";
        self.fields += u32::from(self.depth == 0 && !self.ended);
        self.depth += 1;
    }

    fn leave(&mut self) {
        self.depth -= 1;
    }
}

#[test]
fn a_snapshot_that_lacks_later_state_resumes() {
    let (mut camera, input) = (Camera::new(Rig::third_person()), Input::new([0.0; 3]).stick([1.0, 0.0]));
    (0..30).for_each(|_| drop(camera.update(0.02, &input, &OpenSpace).unwrap()));
    let mut older = BeforeReport::default();
    camera.director().write(&mut older);
    assert!(older.ended);
    let payload = [&older.fields.to_le_bytes(), older.bytes.as_slice()].concat();

    let mut resumed = Camera::new(Rig::third_person());
    resumed.restore(&[&SNAPSHOT_FORMAT.header(&payload), payload.as_slice()].concat()).unwrap();
    let [a, b] = [camera, resumed].map(|mut camera| camera.update(0.02, &input, &OpenSpace).unwrap());
    assert_eq!(a.fixed(), b.fixed());
}
