//! Collision layers of one camera's own.

use crate::studio::*;

/// The water's surface is the one part on the character layer.
const DIVING: &str = "
    default_camera = 'walk'
    [[camera]]
    name = 'walk'
    look.pitch = -50
    constraints = ['anticipate']
    [[camera]]
    name = 'swim'
    constraints = ['anticipate']
    solid_layers = ['solid', 'character']
    sight_layers = ['solid', 'character']
";

#[test]
fn water_is_solid_for_the_swimming_camera_alone() {
    for mouse in [0.0, 0.01] {
        let mut shoot = Shoot::new(&Set::floor().character([-30.0, 3.0, -30.0], [30.0, 3.01, 30.0]), rig(DIVING));
        let input = |_| Input::new(DVec3::ZERO).mouse([mouse, 0.0]);
        let above = 1.5 + 4.0 * 50f64.to_radians().sin();
        assert_near(eye(&shoot.play(1.0, input)).y, above, 0.01);
        shoot.camera.request("swim").unwrap();
        let under = eye(&shoot.play(3.0, input)).y;
        assert!((2.6..2.9).contains(&under), "{under}");
        shoot.camera.release("swim").unwrap();
        let view = shoot.play(6.0, input);
        assert_near(eye(&view).y, above, 0.01);
        assert_eq!(view.cuts(), 0, "with {mouse} degrees of mouse a tick");
    }
}
