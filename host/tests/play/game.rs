use dollygrip_host_lib::files::level::Level;
use dollygrip_playground::{Action, TargetRole};

use crate::*;

#[test]
fn the_hero_walks_at_three_metres_a_second_and_runs_at_six() {
    let (mut session, _folder) = open(yard(""));
    for (run, speed) in [(false, 3.0), (true, 6.0)] {
        hold(&mut session, 0.3, Controls { run, ..forward() });
        let from = feet(&session);
        hold(&mut session, 1.0, Controls { run, ..forward() });
        assert!((feet(&session) - from).distance(DVec3::NEG_Z * speed) < 0.1, "{from} to {}", feet(&session));
    }
}

#[test]
fn a_jump_rises_and_lands() {
    let (mut session, _folder) = open(yard(""));
    session.act(&Action::Jump).unwrap();
    wait(&mut session, 1.0);
    let top = session.take().moments.iter().map(|moment| moment.sample.feet.y).fold(0.0, f64::max);
    assert!((1.1..1.3).contains(&top), "{top}");
    assert!(feet(&session).y.abs() < 0.03 && session.moments().1.sample.grounded == Some(true));
}

#[test]
fn the_hero_climbs_steps_and_stops_at_a_wall() {
    let steps = "[parts.steps]\nshape.box = { min = [-2, 0, -6], max = [2, 0.2, -1] }\n\
                 repeat = { count = 5, step = [0, 0.2, -0.3] }\n\
                 [parts.wall]\nshape.box = { min = [-2, 0, -6], max = [2, 4, -5] }";
    let (mut session, _folder) = open(yard(steps));
    hold(&mut session, 2.5, forward());
    assert!(feet(&session).distance(DVec3::new(0.0, 1.0, -4.65)) < 0.1, "{}", feet(&session));
}

#[test]
fn a_door_bars_the_way_until_it_is_opened() {
    let (mut session, _folder) =
        open(yard("[parts.gate]\nshape.box = { min = [-1, 0, -5.1], max = [1, 2.5, -5] }\nmover = true"));
    assert_eq!(session.act(&Action::Door).unwrap_err().to_string(), "the nearest door is 5 m away");
    hold(&mut session, 2.0, forward());
    assert!(feet(&session).z > -4.7);
    session.act(&Action::Door).unwrap();
    hold(&mut session, 1.2, forward());
    assert!(feet(&session).z < -6.0, "{}", feet(&session));
}

#[test]
fn a_hero_who_falls_out_of_the_level_comes_back() {
    let play_level = PlayLevel::of_level("yard", yard("").level, Some(DVec3::new(0.0, 0.0, -29.0))).unwrap();
    let mut session = Session::new(play_level, Tuning::built_in(None).unwrap(), ASPECT, ".".into()).unwrap();
    session.act(&Action::Command("set_look yaw=0".into())).unwrap();
    hold(&mut session, 1.0, forward());
    wait(&mut session, 2.0);
    assert!(session.take().moments.iter().any(|moment| moment.sample.feet.y < -15.0));
    assert!(feet(&session).distance(DVec3::new(0.0, 0.0, -29.0)) < 0.5);
}

#[test]
fn a_level_with_no_floor_is_refused() {
    let error = PlayLevel::of_level("nothing", Level::default(), None).err().unwrap();
    assert_eq!(error.to_string(), "the level has no triangles");
}

#[test]
fn switching_teams_takes_the_camera_to_the_other_hero() {
    let (mut session, _folder) = open(scenes::named("squad").unwrap());
    session.act(&Action::SwitchTeam).unwrap();
    wait(&mut session, 4.0);
    assert!(feet(&session).distance(DVec3::new(0.0, 0.0, -44.0)) < 0.1);
    assert!(session.moments().1.distance < 6.0);
}

#[test]
fn locking_on_frames_a_spawned_enemy_until_it_is_defeated() {
    let (mut session, _folder) = open(yard(""));
    assert!(session.act(&Action::Lock).unwrap_err().to_string().starts_with("there is no enemy"));
    session.act(&Action::Spawn).unwrap();
    session.act(&Action::Lock).unwrap();
    wait(&mut session, 2.5);
    let now = session.moments().1;
    let enemy = now.targets.iter().find(|target| target.role == TargetRole::Enemy).unwrap();
    assert!(enemy.feet.length() < 4.5 && now.locked == Some(enemy.track));
    assert!((enemy.feet + DVec3::Y - now.eye).angle_between(now.forward).to_degrees() < 20.0);
    assert_eq!(live(&session), "duel");
    session.act(&Action::Defeat).unwrap();
    wait(&mut session, 0.1);
    assert_eq!((live(&session).as_str(), session.moments().1.targets.len()), ("third_person", 1));
}

#[test]
fn an_enemy_is_framed_by_its_body_and_circles_and_closes_in() {
    let (mut session, _folder) = open(yard(""));
    session.act(&Action::Spawn).unwrap();
    wait(&mut session, 14.0);
    let enemy = |moment: &dollygrip_playground::Moment| {
        moment.targets.iter().find(|it| it.role == TargetRole::Enemy).unwrap().feet
    };
    let path = Vec::from_iter(session.take().moments[180..].iter().map(enemy));
    let swept: f64 = path.windows(2).map(|pair| pair[0].angle_between(pair[1]).to_degrees()).sum();
    let distances = || path.iter().map(|feet| feet.length());
    assert!(swept > 120.0 && distances().any(|it| it < 1.8) && distances().any(|it| it > 3.2), "{swept}");
    assert!(path.iter().all(|feet| feet.y.abs() < 0.05));
    let input = session.moments().1.cues.input();
    let target = input.targets.iter().find(|target| target.name == "enemy1".into()).unwrap();
    let (height, radius) = (target.position.y.0.to_num::<f64>(), target.radius.0.to_num::<f64>());
    assert!(height - radius < 0.3 && height + radius > 1.75, "{height} {radius}");
}

#[test]
fn aiming_holds_the_aim_camera_and_reorienting_swings_back() {
    let (mut session, _folder) = open(yard(""));
    hold(&mut session, 0.6, Controls { aim: true, ..Controls::default() });
    assert_eq!((live(&session).as_str(), session.view().unwrap().fov_y_degrees().round()), ("aim", 50.0));
    wait(&mut session, 0.8);
    hold(&mut session, DT, Controls { mouse: DVec2::X * 90.0, ..Controls::default() });
    assert!(live(&session) == "third_person" && session.moments().1.forward.x > 0.9);
    session.act(&Action::Reorient).unwrap();
    wait(&mut session, 1.5);
    assert!(session.moments().1.forward.z < -0.9);
}

#[test]
fn a_mate_who_blocks_the_view_is_faded() {
    let (mut session, _folder) = open(yard(""));
    let mate = session.moments().1.targets[0].clone();
    let yaw = mate.feet.x.atan2(mate.feet.z).to_degrees();
    assert_eq!(session.view().unwrap().occluders().count(), 0);
    session.act(&Action::Command(format!("set_look yaw={yaw:.2} pitch=0"))).unwrap();
    wait(&mut session, 1.0);
    let faded = Vec::from_iter(session.view().unwrap().occluders());
    assert!(matches!(faded[..], [(id, 0.3..)] if Some(id as usize) == mate.body), "{faded:?}");
}
