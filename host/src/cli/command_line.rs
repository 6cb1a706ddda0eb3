//! Writes the shell command that runs or opens the same thing again.

use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;

use dollygrip_host_lib::files::level::LoadOptions;
use dollygrip_host_lib::simulation::Settings;

/// A command of this program. Flags that have their default are left out.
pub struct CommandLine(Vec<String>);

impl CommandLine {
    pub fn new(subcommand: &str) -> Self {
        Self(vec!["dollygrip".into(), subcommand.into()])
    }

    pub fn flag(mut self, name: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        for value in values.into_iter().map(|value| value.to_string()) {
            match value.starts_with('-') {
                true => self.0.push(format!("--{name}={value}")),
                false => self.0.extend([format!("--{name}"), value]),
            }
        }
        self
    }

    pub fn switch(mut self, name: &str, is_on: bool) -> Self {
        self.0.extend(is_on.then(|| format!("--{name}")));
        self
    }

    pub fn file(self, name: &str, path: Option<impl AsRef<Path>>) -> Self {
        self.flag(name, path.map(|path| path.as_ref().display().to_string()))
    }

    fn number(self, name: &str, value: f64, usual: f64) -> Self {
        self.flag(name, (value != usual).then_some(value))
    }

    /// With the flags that say how the level is read.
    pub fn loading(self, options: &LoadOptions) -> Self {
        let LoadOptions { scale, z_up, exclude, thin, character, mover } = options;
        let patterns =
            self.flag("exclude", exclude).flag("thin", thin).flag("character", character).flag("mover", mover);
        patterns.number("scale", *scale, 1.0).switch("z-up", *z_up)
    }

    /// With the settings that `play` shares with `run`.
    pub fn ticking(self, settings: &Settings) -> Self {
        let usual = Settings::default();
        let rate = self.number("tick-hz", settings.tick_hz, usual.tick_hz);
        rate.number("aspect", settings.aspect, usual.aspect).flag("fov", settings.fov)
    }

    /// With all of `run`'s settings.
    pub fn running(self, settings: &Settings) -> Self {
        let usual = Settings::default();
        let backend = settings.backend.to_possible_value().filter(|_| settings.backend != usual.backend);
        let rates = self.ticking(settings).number("fps", settings.fps, usual.fps);
        rates.flag("backend", backend.as_ref().map(|backend| backend.get_name()))
    }

    /// Quoted for a shell.
    pub fn text(&self) -> Result<String> {
        Ok(shlex::try_join(self.0.iter().map(String::as_str))?)
    }
}
