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

use super::edit::{Step, edit};
use super::unbake::unbake;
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
    /// Earlier texts, and the setting that was last changed, so that one drag is one step.
    undo: Vec<String>,
    last_edit: Vec<Step>,
    edited: bool,
    options: LoadOptions,
    /// The level that the rig names, which is too slow to read for each edit.
    nodes: Option<(String, Nodes)>,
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
            None => Self::new(unbake(&rig).with_context(|| path.display().to_string())?, None, options),
        }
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
            undo: Vec::new(),
            last_edit: Vec::new(),
            edited: false,
            options: options.clone(),
            nodes: None,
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
            None => Nodes::of_rig(path, &level, &self.options)?,
        };
        Ok(Rig::from_toml_with(text, &self.nodes.insert((level, nodes)).1)?)
    }

    /// Returns the text that it replaces. A bad one changes nothing.
    fn adopt(&mut self, text: String) -> Result<String> {
        self.rig = self.load(&text)?;
        (self.knobs, self.edited) = (internal::outline(&self.rig, &text).into(), true);
        Ok(std::mem::replace(&mut self.text, text))
    }

    fn document(&self) -> Result<DocumentMut> {
        Ok(self.text.replace("\r\n", "\n").replace('\r', "\n").parse()?)
    }

    /// Sets a setting from the TOML in `value`. `None` restores its default, or removes an item of a list.
    pub fn set(&mut self, path: &[Step], value: Option<&str>) -> Result<()> {
        let mut document = self.document()?;
        edit(&mut document, path, value)?;
        let ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let before = self.adopt(document.to_string().replace('\n', ending))?;
        if self.last_edit != path || value.is_none() {
            self.undo.push(before);
        }
        self.last_edit = path.into();
        Ok(())
    }

    /// Takes back the last change, whether the panel or the file made it.
    pub fn undo(&mut self) -> Result<()> {
        let text = self.undo.pop().context("there is nothing to undo")?;
        self.last_edit.clear();
        self.adopt(text).map(drop)
    }

    /// Looks at the file, and says whether it has loaded a change. A bad file is a [`fault`](Self::fault).
    pub fn poll(&mut self) -> bool {
        let Some(path) = self.path.clone() else { return false };
        let text = match internal::read_text(&path) {
            Ok(text) if text == self.seen => return false,
            Ok(text) => text,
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
                self.undo.push(before);
                self.last_edit.clear();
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

    /// Whether the rig has changed since this was last asked.
    pub(super) fn take_edited(&mut self) -> bool {
        std::mem::take(&mut self.edited)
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

    /// What is wrong with the file as it stands.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Whether there are changes to save.
    pub fn is_unsaved(&self) -> bool {
        self.text != self.saved
    }
}
