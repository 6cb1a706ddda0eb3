//! A rig that is being tuned: its text, its file, and what both the panel and an editor do to it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use dollygrip::Rig;
use dollygrip::internal;
use dollygrip::internal::{Control, Knob};
use encoding_rs::Encoding;
use toml_edit::DocumentMut;

use super::edit::{Edit, Step, edit};
use super::history::History;
use super::unbake::unbake;
use super::watch::Watch;
use dollygrip_host_lib::files::import::Nodes;
use dollygrip_host_lib::files::level::LoadOptions;
use dollygrip_host_lib::files::output;
use dollygrip_host_lib::files::paths::unused_path;
use dollygrip_host_lib::files::rigs;

/// The text is the truth: each edit changes it, and the rig is loaded from it again.
pub struct Tuning {
    text: String,
    rig: Rig,
    knobs: Rc<[Knob]>,
    path: Option<PathBuf>,
    /// The text when it was last loaded or saved.
    saved: String,
    /// What the file held at the last look, and why that was refused.
    seen: String,
    fault: Option<String>,
    history: History,
    options: LoadOptions,
    /// The level that the rig names, which is too slow to read for each edit.
    nodes: Option<(String, Nodes)>,
    /// That level's files, and why the rig does not fit their latest export.
    level_watch: Watch,
    level_fault: Option<String>,
}

impl Tuning {
    /// A rig with no file: this text, or one that follows, aims and locks on.
    pub fn built_in(text: Option<&str>) -> Result<Self> {
        Self::new(text.unwrap_or(include_str!("starter.toml")).into(), None, &LoadOptions::default())
    }

    /// A rig file, which is then watched; or a baked rig or a preset, which is saved as a new file.
    pub fn open(path: &Path, options: &LoadOptions) -> Result<Self> {
        let (rig, _) = rigs::load(path, options)?;
        match internal::read_text(path).ok().filter(|text| internal::level_of(text).is_ok()) {
            Some(text) => Self::new(text, Some(path.into()), options),
            None => Self::of_baked(&rig).with_context(|| path.display().to_string()),
        }
    }

    /// A rig with one camera that follows the hero, which will be saved as `path`.
    pub fn create(path: &Path, options: &LoadOptions) -> Result<Self> {
        let tuning = Self::new(include_str!("new_rig.toml").into(), Some(path.into()), options)?;
        Ok(Self { saved: String::new(), seen: String::new(), ..tuning })
    }

    /// A rig that came baked, as from a recording.
    pub fn of_baked(rig: &Rig) -> Result<Self> {
        Self::new(unbake(rig)?, None, &LoadOptions::default())
    }

    fn new(text: String, path: Option<PathBuf>, options: &LoadOptions) -> Result<Self> {
        let mut tuning = Self {
            rig: Rig::third_person(),
            knobs: Rc::new([]),
            path,
            saved: text.clone(),
            seen: text.clone(),
            text: text.clone(),
            fault: None,
            history: History::default(),
            options: options.clone(),
            nodes: None,
            level_watch: Watch::default(),
            level_fault: None,
        };
        tuning.adopt(text)?;
        Ok(tuning)
    }

    fn load(&mut self, text: &str) -> Result<Rig> {
        let Some((level, path)) = internal::level_of(text)?.zip(self.path.as_ref()) else {
            return Ok(Rig::from_toml(text)?);
        };
        let nodes = match self.nodes.take().filter(|(name, _)| *name == level) {
            Some((_, nodes)) => nodes,
            None => {
                Nodes::of_rig(path, &level, &self.options).inspect(|it| self.level_watch = Watch::new(it.files()))?
            }
        };
        Ok(Rig::from_toml_with(text, &self.nodes.insert((level, nodes)).1)?)
    }

    /// Returns the text that it replaces. A bad one changes nothing.
    fn adopt(&mut self, text: String) -> Result<String> {
        self.rig = self.load(&text)?;
        (self.knobs, self.level_fault) = (internal::outline(&self.rig, &text).into(), None);
        Ok(std::mem::replace(&mut self.text, text))
    }

    fn document(&self) -> Result<DocumentMut> {
        Ok(self.text.replace("\r\n", "\n").replace('\r', "\n").parse()?)
    }

    /// Sets a setting from the TOML in `value`. `None` restores its default, or removes an item of a list.
    pub fn set(&mut self, path: &[Step], value: Option<&str>) -> Result<()> {
        self.apply(&[(path.into(), value.map(String::from))])
    }

    /// Makes several edits as one. The rig must be valid only after the last.
    pub fn apply(&mut self, edits: &[Edit]) -> Result<()> {
        let mut document = self.document()?;
        edits.iter().try_for_each(|(path, value)| edit(&mut document, path, value.as_deref()))?;
        let ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let before = self.adopt(document.to_string().replace('\n', ending))?;
        if before != self.text {
            self.history.changed(before);
        }
        Ok(())
    }

    /// Makes all of `work`'s edits one step to undo. If it fails, none is made.
    pub fn as_one_step<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (history, before) = (std::mem::take(&mut self.history), self.text.clone());
        let result = work(self);
        self.history = history;
        match result {
            Ok(_) if before != self.text => self.history.changed(before),
            Ok(_) => {}
            Err(_) => drop(self.adopt(before)?),
        }
        result
    }

    /// While `held`, as through a drag, all edits make one step to undo.
    pub fn hold_gesture(&mut self, held: bool) {
        self.history.hold_gesture(held);
    }

    /// Takes back the last change, whether the editor or the file made it.
    pub fn undo(&mut self) -> Result<()> {
        let undone = self.adopt(self.history.undo.last().context("there is nothing to undo")?.clone())?;
        self.history.undo.pop();
        self.history.redo.push(undone);
        Ok(())
    }

    /// Makes the change that was last taken back.
    pub fn redo(&mut self) -> Result<()> {
        let before = self.adopt(self.history.redo.last().context("there is nothing to redo")?.clone())?;
        self.history.redo.pop();
        self.history.undo.push(before);
        Ok(())
    }

    /// Looks at the level that the rig names, and says whether it has taken a new export's nodes.
    pub fn poll_level(&mut self) -> bool {
        if !self.level_watch.has_changed() {
            return false;
        }
        self.nodes = None;
        self.level_fault = self.adopt(self.text.clone()).err().map(|error| format!("{error:#}"));
        self.level_fault.is_none()
    }

    /// Looks at the file, and says whether it has loaded a change. A bad file is a [`fault`](Self::fault).
    pub fn poll(&mut self) -> bool {
        let Some(path) = self.path.clone() else { return false };
        let text = match internal::read_text(&path) {
            Ok(text) if text == self.seen => return false,
            Ok(text) => text,
            // A new rig has no file until it is saved.
            Err(_) if self.saved.is_empty() => return false,
            Err(error) => {
                // No text that could be read is this, so whatever comes back is looked at.
                (self.fault, self.seen) = (Some(error.to_string()), "\0".into());
                return false;
            }
        };
        (self.seen, self.fault) = (text.clone(), None);
        if text == self.saved {
            return false;
        }
        self.nodes = None;
        match self.adopt(text) {
            Ok(before) => {
                self.history.changed(before);
                self.saved.clone_from(&self.text);
            }
            Err(error) => self.fault = Some(format!("{}: {error:#}", path.display())),
        }
        self.fault.is_none()
    }

    /// Writes the file whole, or a new one in `folder`. It never replaces an edit that has not been loaded.
    pub(super) fn save(&mut self, folder: &Path) -> Result<PathBuf> {
        let path = self.path.clone().unwrap_or_else(|| unused_path(folder, "rig", "toml"));
        ensure!(!self.poll(), "not saved: {} had changed, and was loaded; Undo brings back yours", path.display());
        ensure!(self.fault.is_none() || !path.exists(), "not saved: mend the edit in {} first", path.display());
        // It is saved as UTF-8. An editor that wrote a byte-order mark may need one to see that.
        let was_marked = std::fs::read(&path).is_ok_and(|bytes| Encoding::for_bom(&bytes).is_some());
        let mark = if was_marked { "\u{feff}" } else { "" };
        output::write(&path, &[], |out| Ok(write!(out, "{mark}{}", self.text)?))?;
        (self.saved, self.seen, self.fault) = (self.text.clone(), self.text.clone(), None);
        Ok(self.path.insert(path).clone())
    }

    /// Each entry of one of the rig's tables, with its name.
    fn entries(&self, table: &str) -> impl Iterator<Item = (&str, &[Knob])> {
        let items = self.knobs.iter().find_map(|knob| match &knob.control {
            Control::List { items, .. } if knob.key == table => Some(items),
            _ => None,
        });
        items.into_iter().flatten().filter_map(|item| match &item.control {
            Control::Table(fields) if let Control::Word { word, .. } = &fields.first()?.control => {
                Some((word.as_str(), fields.as_slice()))
            }
            _ => None,
        })
    }

    /// The names in one of the rig's tables.
    pub fn names(&self, table: &str) -> impl Iterator<Item = &str> {
        self.entries(table).map(|(name, _)| name)
    }

    /// The first camera that has a behaviour or a constraint of this kind.
    pub(super) fn camera_with(&self, wanted: &str) -> Option<&str> {
        fn has(knobs: &[Knob], wanted: &str) -> bool {
            knobs.iter().any(|knob| match &knob.control {
                Control::Kind { kind, .. } => *kind == wanted,
                Control::List { items, .. } => has(items, wanted),
                _ => false,
            })
        }
        self.entries("camera").find(|(_, fields)| has(fields, wanted)).map(|(name, _)| name)
    }

    /// The camera named `aim`, or else the first over the shoulder.
    pub fn aim_camera(&self) -> Option<&str> {
        self.names("camera").find(|name| *name == "aim").or_else(|| self.camera_with("shoulder"))
    }

    /// The last good rig.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its settings.
    pub fn knobs(&self) -> Rc<[Knob]> {
        self.knobs.clone()
    }

    /// Its file.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The level that it names.
    pub fn level(&self) -> Option<&Path> {
        rigs::level(self.nodes.as_ref()?.1.files())
    }

    /// What is wrong with the file as it stands, or with the level that it names.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref().or(self.level_fault.as_deref())
    }

    /// Whether there are changes to save.
    pub fn is_unsaved(&self) -> bool {
        self.text != self.saved
    }
}
