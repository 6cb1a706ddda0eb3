//! Each rig of the manual's recipes does what the page says, when the game does what it asks.

use dollygrip::CameraPose;

use crate::studio::*;

const PAGE: &str = include_str!("../../../docs/guides/recipes.md");
const OGRE: DVec3 = dvec3(-6.0, 1.0, -14.0);

/// The hero runs 12 m down -Z.
fn run(shoot: &mut Shoot, targets: &[Target]) -> View {
    shoot.play(5.0, |t| Input::new(DVec3::NEG_Z * run_up(t, 3.0).min(12.0)).targets(targets))
}

fn shows(view: &View, point: DVec3) -> bool {
    project(view, point).abs().max_element() < 1.0
}

fn check(title: &str, shoot: &mut Shoot) {
    let (ogre, head) = ([Target::new("ogre", OGRE)], dvec3(0.0, 1.5, -12.0));
    let start = shoot.tick(&Input::new(DVec3::ZERO).poses(&[CameraPose::new("drone", OGRE, DQuat::IDENTITY)]));
    let standing = |_| Input::new(DVec3::ZERO);
    match title {
        "Third person" => assert_near(boom(&run(shoot, &[])), 5.0, 0.05),
        "Platformer" => {
            let top = shoot.play(0.4, |t| Input::new(DVec3::Y * t * 2.0).airborne(true));
            assert_near(eye(&top).y, eye(&start).y, 0.05);
        }
        "Over the shoulder" => assert!(project(&run(shoot, &[]), head).x < -0.1),
        "First person" => assert!(eye(&run(shoot, &[])).distance(head) < 0.4),
        "A car" => assert_near(yaw(&shoot.play(3.0, |t| Input::new(DVec3::X * 5.0 * t).facing(DVec3::X))), -90.0, 0.1),
        "A side-scroller" => {
            let view = shoot.play(9.0, |t| Input::new(DVec3::X * run_up(t, 5.0).min(39.0)).facing(DVec3::X));
            assert!(project(&view, dvec3(40.0, -2.0, 0.0)).distance(dvec2(1.0, -1.0)) < 0.01);
        }
        "Co-op" => {
            let players = [Target::new("a", OGRE), Target::new("b", DVec3::X * 30.0)];
            let view = shoot.play(4.0, |t| standing(t).targets(&players));
            assert!(shows(&view, OGRE) && shows(&view, DVec3::X * 30.0));
        }
        "A conversation" => {
            let guide = [Target::new("guide", [2.0, 1.5, 0.0])];
            shoot.camera.request("talk").unwrap();
            let view = shoot.play(2.0, |t| standing(t).targets(&guide));
            assert!(project(&view, dvec3(2.0, 1.5, 0.0)).distance(dvec2(0.35, 0.25)) < 0.01);
        }
        "A place in an open world" => {
            let (shrine, mut game) = (shoot.camera.rig().clone(), Shoot::new(&Set::floor(), Rig::third_person()));
            game.camera.set_chunks(&[game.camera.chunk("hill", &shrine, [0.0, 0.0, -12.0]).unwrap()]).unwrap();
            assert!(eye(&run(&mut game, &[])).distance(dvec3(5.0, 4.0, -9.0)) < 0.01);
        }
        "Top down, or isometric" => {
            let view = run(shoot, &[]);
            assert!(view.forward::<f64>()[1] < -0.9999 && shows(&view, head));
        }
        "A fixed angle, indoors" => {
            let view = run(shoot, &[]);
            assert!(turn(yaw(&view), 90.0).abs() < 0.1 && shows(&view, head));
        }
        "A fight" => {
            let view = run(shoot, &ogre);
            assert!(shows(&view, OGRE) && shows(&view, head));
        }
        "Lock-on" => {
            shoot.camera.lock("ogre");
            let view = run(shoot, &ogre);
            assert!(yaw(&view) > 45.0 && shows(&view, OGRE) && shows(&view, head));
        }
        "A fixed camera in a room" => {
            let view = run(shoot, &[]);
            assert!(eye(&view).distance(dvec3(4.0, 3.0, -16.0)) < 0.01 && view.cuts() == start.cuts() + 1);
        }
        "A rail" => {
            let view = run(shoot, &[]);
            assert!(eye(&view).truncate().distance(dvec2(5.0, 3.0)) < 0.01 && eye(&view).z < 0.0 && shows(&view, head));
        }
        "A squad" => {
            let view = shoot.play(6.0, |_| Input::new(OGRE.with_y(0.0)).hero("bravo"));
            assert!(boom(&view) < 5.0 && view.cuts() == start.cuts());
        }
        "A cutscene" => {
            shoot.camera.request("reveal").unwrap();
            assert!(eye(&shoot.play(2.9, standing)).distance(dvec3(6.0, 4.0, -2.0)) < 0.5);
            assert_eq!(shoot.play(1.0, standing).camera(), Name::of("play"));
        }
        "A finishing move" => {
            shoot.camera.request_combat("finisher").unwrap();
            let view = shoot.play(2.0, |t| standing(t).targets(&ogre));
            assert!(project(&view, OGRE + DVec3::Y).length() < 0.1 && eye(&view).distance(OGRE) < 4.0);
        }
        "Photo mode" => {
            shoot.camera.request("photo").unwrap();
            let input = Input::new(DVec3::ZERO).real_dt(0.02).movement([1.0, 0.0]);
            let views = (0..50).map(|_| shoot.camera.update(0.0, &input, &dollygrip::OpenSpace).unwrap());
            assert!(eye(&views.last().unwrap()).x > 1.0);
        }
        "A camera that the game places" => assert!(eye(&start).distance(OGRE) < 0.01),
        _ => panic!("this recipe has no test"),
    }
}

#[test]
fn every_recipe_does_what_it_says() {
    let recipes = Vec::from_iter(PAGE.split("\n## ").skip(1).filter(|section| section.contains("```toml")));
    assert_eq!(recipes.len(), 20);
    for recipe in recipes {
        let title = recipe.lines().next().unwrap();
        println!("{title}");
        assert!(recipe.contains("](../pictures/recipe-"), "this recipe has no picture");
        let text = recipe.split("```").nth(1).unwrap().strip_prefix("toml").unwrap();
        // Side on, the frame reaches below the floor, which must end short of the eye.
        let set = if title == "A side-scroller" {
            Set::void().block([-50.0, -1.0, -2.0], [50.0, 0.0, 2.0])
        } else {
            Set::floor()
        };
        let mut shoot = Shoot::new(&set, Rig::from_toml(text).unwrap());
        check(title, &mut shoot);
        assert!(!shoot.warned(Warnings::UNKNOWN_NAME | Warnings::CANNOT_FRAME));
        assert_clear(&shoot.figures());
    }
}
