//! A folder to run the program in, and levels to run it on.

use std::path::PathBuf;
use std::process::Command;

use dollygrip_host_lib::files::level::Level;
use dollygrip_host_lib::simulation::scene::Scene;

pub const PLANE: &str = "plane.shape.box = { min = [-16, -0.3, -6], max = [8, 0, 6] }\n";

/// From lines of a scene's `parts`.
pub fn level(parts: &str) -> Level {
    let text =
        format!("about = ''\nscript.hero = {{ start = [0, 0, 0], floats = true, route = [] }}\n[parts]\n{parts}");
    Scene::parse("test", &text).unwrap().level
}

pub struct Bench(tempfile::TempDir);

impl Bench {
    /// With `level.obj` in it.
    pub fn new(parts: &str) -> Self {
        let (bench, mut obj) = (Self(tempfile::tempdir().unwrap()), Vec::new());
        level(parts).write_obj(&mut obj).unwrap();
        bench.write("level.obj", obj);
        bench
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The exit status, the output and the errors. The arguments are split as a shell would.
    pub fn run(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dollygrip"));
        let output = command.current_dir(self.0.path()).args(shlex::split(arguments).unwrap()).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, errors)
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        let (status, out, errors) = self.run(&format!("{arguments} --json"));
        assert_eq!((status, errors.as_str()), (0, ""));
        serde_json::from_str(&out).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, arguments: &str, status: i32, message: &str) {
        let (actual, _, errors) = self.run(arguments);
        assert!(actual == status && errors.contains(message), "{arguments}: status {actual}, {errors}");
    }
}
