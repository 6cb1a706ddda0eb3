//! The playground's window.

mod controls;
mod editing;
#[cfg(feature = "gamepad")]
mod gamepad;
mod inspector;
mod knobs;
mod meshes;
mod overlay;
mod panels;
mod plots;
mod probe;
mod renderer;
mod timeline;
mod viewpoint;
mod viewport;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use dollygrip::debug::Topic;
use eframe::egui::{self, Color32, Ui, ViewportCommand};
use glam::DVec3;

use self::editing::Editor;
use self::renderer::Renderer;
use self::viewpoint::{FreeCamera, Viewpoint};
use super::Session;
use dollygrip_host_lib::layout::Lens;

const GOOD: Color32 = Color32::from_rgb(90, 235, 130);
const BAD: Color32 = Color32::from_rgb(255, 105, 95);
const ACCENT: Color32 = Color32::from_rgb(255, 210, 90);
/// Between looks at the rig's and the level's files.
const POLL: Duration = Duration::from_millis(250);
const NOTICE: Duration = Duration::from_secs(6);

/// How the window is opened.
#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Samples a pixel, to smooth edges; 0 is faster without a GPU
    #[arg(long, default_value_t = 4, value_name = "N", value_parser = samples)]
    msaa: u16,
    /// Open in the editor. A --rig that does not exist yet is started
    #[arg(long)]
    pub edit: bool,
    /// Print a line of JSON for each frame, for a script that drives the window
    #[arg(long)]
    probe: bool,
}

fn samples(text: &str) -> Result<u16, &'static str> {
    text.parse().ok().filter(|count| [0, 2, 4, 8].contains(count)).ok_or("it is 0, 2, 4 or 8")
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Camera,
    Edit,
    Tuning,
    Keys,
}

struct Notice {
    text: String,
    bad: bool,
    since: Instant,
}

struct App {
    session: Session,
    renderer: Arc<Renderer>,
    viewpoint: Viewpoint,
    free: FreeCamera,
    editor: Editor,
    /// Whether a view from above keeps the roofs.
    shows_ceilings: bool,
    /// What the last frame was seen through.
    shown_lens: Lens,
    /// The debug layers that are shown.
    layers: Vec<Topic>,
    tab: Tab,
    /// Whether the mouse turns the camera.
    captured: bool,
    controls: super::Controls,
    notice: Option<Notice>,
    console: String,
    filter: String,
    /// Of the setting that the pointer was last over.
    help: Option<dollygrip::internal::Knob>,
    last_frame: Instant,
    last_poll: Instant,
    warned_unsaved: bool,
    probe: bool,
    #[cfg(feature = "gamepad")]
    gamepad: gamepad::Gamepad,
}

/// Plays until the window is closed. A `warning` is shown at first.
pub fn open(session: Session, options: &Options, warning: Option<String>) -> Result<()> {
    let title = format!("dollygrip: {}", session.play_level.name);
    let window = egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([1100.0, 600.0]);
    let native = eframe::NativeOptions {
        viewport: window.with_title(title),
        depth_buffer: 24,
        multisampling: options.msaa,
        ..Default::default()
    };
    let create = |context: &eframe::CreationContext<'_>| {
        context.egui_ctx.set_theme(egui::Theme::Dark);
        context.egui_ctx.all_styles_mut(|style| {
            style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(200);
            style.interaction.selectable_labels = false;
            style.spacing.indent = 13.0;
        });
        let renderer =
            Renderer::new(context.gl.as_ref().ok_or("there is no OpenGL")?, &meshes::build(&session.play_level))?;
        // Out of doors there is no roof to cut away, and a cut would only take the tops off hills.
        let head = session.moments().1.sample.feet + DVec3::Y * 1.5;
        let shows_ceilings = !session.play_level.tree.blocks(head, head + DVec3::Y * 1000.0);
        let mut app = App {
            shown_lens: Lens::of(&session.camera().view()),
            editor: Editor::default(),
            shows_ceilings,
            session,
            renderer: Arc::new(renderer),
            viewpoint: Viewpoint::Game,
            free: FreeCamera::default(),
            layers: Vec::new(),
            tab: Tab::Camera,
            captured: false,
            controls: Default::default(),
            notice: None,
            console: String::new(),
            filter: String::new(),
            help: None,
            last_frame: Instant::now(),
            last_poll: Instant::now(),
            warned_unsaved: false,
            probe: options.probe,
            #[cfg(feature = "gamepad")]
            gamepad: gamepad::Gamepad::new(),
        };
        if options.edit {
            app.start_editing();
        }
        warning.into_iter().for_each(|text| app.say(text, true));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("dollygrip", native, Box::new(create)).map_err(|error| {
        // The cause comes after the place in the library's source that met it.
        let cause = error.to_string();
        let cause = cause.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(&*cause, |it| it.1);
        anyhow!("cannot open a window, which needs a display and OpenGL 3.2: {cause}")
    })
}

impl App {
    fn say(&mut self, text: impl Into<String>, bad: bool) {
        self.notice = Some(Notice { text: text.into(), bad, since: Instant::now() });
    }

    /// Does something to the session, and shows any error.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Option<T> {
        work(&mut self.session).map_err(|error| self.say(format!("{error:#}"), true)).ok()
    }

    fn save_rig(&mut self) {
        if let Some(path) = self.attempt(Session::save_rig) {
            self.say(format!("saved {}", path.display()), false);
        }
    }

    fn save_walk(&mut self) {
        if let Some(path) = self.attempt(Session::save_walk) {
            let rig = self.session.tuning.path().map(|path| path.display().to_string()).unwrap_or_default();
            self.say(format!("saved {}; run it with the rig {rig}", path.display()), false);
        }
    }

    fn toggle_layer(&mut self, topic: Topic) {
        match self.layers.iter().position(|shown| *shown == topic) {
            Some(index) => drop(self.layers.remove(index)),
            None => self.layers.push(topic),
        }
    }

    fn watch_files(&mut self, frame: &eframe::Frame) {
        if self.last_poll.elapsed() >= POLL {
            self.last_poll = Instant::now();
            let unsaved = self.session.tuning.is_unsaved();
            if self.session.tuning.poll() {
                self.say(
                    if unsaved { "reloaded the rig; Undo brings back your changes" } else { "reloaded the rig" },
                    false,
                );
            }
            let has_new_nodes = self.session.tuning.poll_level();
            if self.attempt(Session::poll_level) == Some(true) || has_new_nodes {
                self.editor.laid_out_for = None;
                match frame.gl().map(|gl| self.renderer.replaced(gl, &meshes::build(&self.session.play_level))) {
                    Some(Ok(renderer)) => self.renderer = Arc::new(renderer),
                    Some(Err(error)) => return self.say(error, true),
                    None => {}
                }
                self.say("reloaded the level", false);
            }
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f64();
        self.notice.take_if(|notice| notice.since.elapsed() > NOTICE);
        self.watch_files(frame);
        self.session.tuning.hold_gesture(ui.input(|input| input.pointer.primary_down()));
        self.read_controls(ui.ctx(), seconds);
        let controls = self.controls;
        self.attempt(|session| session.advance(seconds, &controls));

        if self.is_editing() {
            self.update_editor(seconds);
        }

        // While the mouse turns the camera, the hidden pointer must not press anything.
        let panel = |ui: &mut Ui, app: &mut Self, fill: fn(&mut Self, &mut Ui)| {
            if app.captured {
                ui.visuals_mut().disabled_alpha = 1.0;
                ui.disable();
            }
            fill(app, ui);
        };
        egui::Panel::right("side")
            .default_size(370.0)
            .max_size(400.0)
            .min_size(300.0)
            .show(ui, |ui| panel(ui, self, Self::sidebar));
        egui::Panel::top("top").show(ui, |ui| panel(ui, self, Self::toolbar));
        let timeline_height = if self.is_editing() { 84.0 } else { 185.0 };
        egui::Panel::bottom("timeline").exact_size(timeline_height).show(ui, |ui| panel(ui, self, Self::timeline));
        let shown = egui::CentralPanel::no_frame().show(ui, |ui| self.viewport(ui)).inner;

        let closing = ui.input(|input| input.viewport().close_requested());
        if closing && self.session.tuning.is_unsaved() && !std::mem::replace(&mut self.warned_unsaved, true) {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
            self.say("the rig has unsaved changes: Ctrl+S saves them, and closing again drops them", true);
        }
        if self.probe {
            self.report(ui.ctx(), &shown);
        }
        // Otherwise only input or a file can change the picture.
        let is_moving = !self.session.paused || self.session.is_rerunning() || self.is_editor_busy();
        let busy = is_moving || cfg!(feature = "gamepad") || ui.input(|input| !input.keys_down.is_empty());
        ui.ctx().request_repaint_after(if busy { Duration::ZERO } else { POLL });
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        [0.05, 0.05, 0.06, 1.0]
    }
}
