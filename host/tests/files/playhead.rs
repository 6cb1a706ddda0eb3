use dollygrip_host_lib::files::walk::{Command, Playhead};
use glam::{DVec2, dvec2, dvec3};

use crate::fixture::walk;

fn playhead() -> Playhead {
    let text = "t,x,y,z,mouse_x,facing,grounded,state,command,a.b.x,a.b.y,a.b.z,a.b.yaw\n\
                10,0,0,0,0,170,1,run,first,,,,\n\
                12,4,2,0,30,-170,FALSE,,second,0,0,0,350\n\
                12,50,0,0,0,,,aim,third,0,0,0,350\n\
                13,50,0,0,60,,,,,8,0,0,30\n\
                14,50,0,0,0,,,,,,,,\n";
    Playhead::new(walk(text).unwrap()).unwrap()
}

#[test]
fn numbers_are_interpolated_and_words_hold() {
    let mut playhead = playhead();
    let early = playhead.advance_to(10.5).unwrap();
    assert_eq!((early.feet, early.facing, early.mouse), (dvec3(1.0, 0.5, 0.0), Some(175.0), dvec2(7.5, 0.0)));
    assert_eq!((early.grounded, early.state.as_deref(), early.tracks[0].is_some()), (Some(true), Some("run"), false));
    let late = playhead.advance_to(12.25).unwrap();
    assert_eq!((late.feet.x, late.grounded, late.state.as_deref()), (50.0, Some(false), Some("aim")));
    let point = late.tracks[0].as_ref().unwrap();
    assert_eq!((point.position.x, point.fields[0]), (2.0, Some(360.0)));
    assert_eq!(playhead.advance_to(13.9).unwrap().tracks[0].as_ref().unwrap().position.x, 8.0);
    assert_eq!((playhead.start(), playhead.end()), (10.0, None));
    assert_eq!((playhead.advance_to(99.0).unwrap().t, playhead.end()), (14.0, Some(14.0)));
}

#[test]
fn mouse_and_commands_arrive_once_at_any_rate() {
    for rate in [0.3, 1.0, 30.0, 144.0] {
        let (mut playhead, mut mouse, mut commands) = (playhead(), DVec2::ZERO, vec![]);
        for frame in 0..1000 {
            // Each time is asked for twice, as when frames and ticks share a playhead.
            let t = 10.0 + f64::from(frame / 2) / rate;
            let sample = playhead.advance_to(t).unwrap();
            assert!(sample.commands.iter().all(|command| command.t <= t && t < command.t + 1.0 / rate));
            mouse += sample.mouse;
            commands.extend(sample.commands);
        }
        mouse += playhead.advance_to(14.0).unwrap().mouse;
        assert!(mouse.distance(dvec2(90.0, 0.0)) < 1e-10, "{mouse} at {rate} Hz");
        let command = |text: &str, line, t| Command { text: text.into(), line, t };
        assert_eq!(commands, [command("first", 2, 10.0), command("second", 3, 12.0), command("third", 4, 12.0)]);
    }
}
