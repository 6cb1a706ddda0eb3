//! What a designer authors, as a view over baked bytes.
//!
//! The payload is words: lists and texts first, then the [`Contents`] that point at them, and last the place where
//! those start. A rig with chunks has three more words before that last one: see `chunks`.

mod builder;
mod chunks;
mod contents;
mod error;
mod features;
mod header;
mod needs;
pub mod presets;
mod validate;

pub use builder::RigBuilder;
pub use chunks::Chunk;
pub use contents::Contents;
pub use error::{Path, Problem, RigError, Step};
pub use features::Features;
pub(crate) use header::CameraHeader;

pub use crate::schema::{Entry, Label, List, Range, Ref};
use crate::schema::{Name, Wire, Words};
use crate::stored::{Fault, Format, HEADER_LEN, LoadError};

/// The kinds of entry that a rig lists, for the modules that name one and come before the stage that it belongs to.
pub(crate) mod entries {
    pub use crate::overlay::Shake;
    pub use crate::select::{Sequence, Zone};
    pub use crate::shots::{Camera, Modifier};
}

/// The format of a baked rig.
pub(crate) const FORMAT: Format = Format { magic: *b"DGRG", version: 2, name: "baked rig" };

/// Cameras, zones and blend rules: checked once, needing no alignment and no allocator, and shared by any number of
/// directors.
#[derive(Clone, Copy, Debug)]
pub struct Rig<'a> {
    bytes: &'a [u8],
    words: &'a [[u8; 4]],
    checked: Checked,
    features: &'a Features,
}

/// What loading learned about a rig. With it, whoever owns the bytes can view them again without a second check.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Checked {
    contents: Contents,
    checksum: u32,
}

impl<'a> Rig<'a> {
    /// Checks the envelope and every setting. The program links every feature.
    #[allow(clippy::result_large_err)]
    pub fn load(bytes: &'a [u8]) -> Result<Self, RigError> {
        let (rig, root) = Self::open(bytes, &Features::ALL)?;
        validate::validate(&rig, root)?;
        Ok(rig)
    }

    /// The same for a program that links only these features. A rig that needs another is refused, by its name.
    #[allow(clippy::result_large_err)]
    pub fn load_with(bytes: &'a [u8], features: &'a Features) -> Result<Self, RigError> {
        let (rig, root) = Self::open(bytes, features)?;
        rig.check_features()?;
        validate::validate(&rig, root)?;
        Ok(rig)
    }

    /// The same for a rig that was validated when it was baked. It checks the checksum and the features but not the
    /// settings, so the program need not link their descriptions. Forged bytes give a meaningless view, but never a panic.
    #[allow(clippy::result_large_err)]
    pub fn load_trusted(bytes: &'a [u8], features: &'a Features) -> Result<Self, RigError> {
        let (rig, _) = Self::open(bytes, features)?;
        rig.check_features()?;
        Ok(rig)
    }

    /// Checks the envelope. Gives the rig, and a reader at its contents.
    fn open(bytes: &'a [u8], features: &'a Features) -> Result<(Self, Words<'a>), LoadError> {
        let opened = FORMAT.open(bytes)?;
        let malformed = |part| FORMAT.error(Fault::Malformed(part));
        if !opened.rest.is_empty() {
            return Err(malformed("other bytes follow it"));
        }
        let ([words @ .., start], []) = opened.payload.as_chunks() else { return Err(malformed("its length")) };
        let root = Words::over(words.get(u32::from_le_bytes(*start) as usize..).unwrap_or_default(), Some(features));
        Ok((Self::reopen(bytes, &Checked { contents: { root }.read(), checksum: opened.checksum }, features), root))
    }

    #[allow(clippy::result_large_err)]
    fn check_features(&self) -> Result<(), RigError> {
        self.first_lack().map_or(Ok(()), |name| Err(RigError::NotLinked(name)))
    }

    /// Views again the bytes that `checked` came from. Other bytes give a meaningless rig, but never a panic.
    #[doc(hidden)]
    pub fn reopen(bytes: &'a [u8], checked: &Checked, features: &'a Features) -> Self {
        Self { bytes, words: bytes.get(HEADER_LEN..).unwrap_or_default().as_chunks().0, checked: *checked, features }
    }

    /// For [`Self::reopen`].
    #[doc(hidden)]
    pub fn checked(&self) -> &Checked {
        &self.checked
    }

    /// The features that it was loaded with.
    #[inline]
    pub fn features(&self) -> &'a Features {
        self.features
    }

    /// The baked bytes.
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// Tells this rig from an edited one.
    pub fn checksum(&self) -> u32 {
        self.checked.checksum
    }

    /// The top level of the rig.
    #[inline]
    pub fn contents(&self) -> &Contents {
        &self.checked.contents
    }

    /// A reader at one item of a list.
    #[doc(hidden)]
    pub fn item_words<T>(&self, list: List<T>, index: usize) -> Words<'a> {
        let start = (list.start as usize).saturating_add(index.saturating_mul(list.stride.into()));
        Words::over(self.words.get(start..).unwrap_or_default(), Some(self.features))
    }

    /// One item of a list.
    pub fn item<T: Wire + Copy>(&self, list: List<T>, index: usize) -> Option<T> {
        (index < list.len()).then(|| self.item_words(list, index).read())
    }

    /// Every item of a list.
    pub fn items<T: Wire + Copy>(
        &self,
        list: List<T>,
    ) -> impl DoubleEndedIterator<Item = T> + ExactSizeIterator + Clone {
        (0..list.len()).map(move |index| self.item_words(list, index).read())
    }

    /// Whether a list of names has this one.
    #[doc(hidden)]
    pub fn lists<T: Wire + Copy + Into<Name>>(&self, list: List<T>, name: Name) -> bool {
        !list.is_empty() && self.items(list).any(|item| item.into() == name)
    }

    /// The label of each entry of a table, in order.
    pub fn labels<T: Entry>(&self) -> impl Iterator<Item = Label> {
        let table = T::table(self.contents());
        (0..table.len()).map(move |index| self.label_at(table, index))
    }

    fn label_at<T>(&self, table: List<T>, index: usize) -> Label {
        self.item_words(table, index).read::<(u32, Label)>().1
    }

    /// Where an entry stands in its table.
    pub fn position<T: Entry>(&self, name: Name) -> Option<usize> {
        let table = T::table(self.contents());
        self.position_in(List::at(table.start, table.count, table.stride), name)
    }

    fn position_in(&self, table: List<()>, name: Name) -> Option<usize> {
        // An entry starts with its number of fields, and then its name.
        let names = self.words.get(table.start as usize..)?.get(1..)?;
        let name = name.0.to_le_bytes();
        (0..table.len()).find(|index| names.get(index * usize::from(table.stride)) == Some(&name))
    }

    /// The entry of this name.
    pub fn find<T: Entry>(&self, name: impl Into<Name>) -> Option<T> {
        self.item(T::table(self.contents()), self.position::<T>(name.into())?)
    }

    /// What `pick` takes from the camera of this name. It is out of line, so that a whole camera is on the stack only
    /// meanwhile.
    #[inline(never)]
    pub(crate) fn with_camera<T>(&self, name: Name, pick: impl FnOnce(&entries::Camera) -> T) -> Option<T> {
        let position = self.position::<entries::Camera>(name)?;
        let mut camera = entries::Camera::new();
        camera.fill(&mut self.item_words(self.contents().camera, position));
        Some(pick(&camera))
    }

    /// The text of a label.
    pub fn text(&self, label: Label) -> Option<&'a str> {
        let bytes = self.words.get(label.start as usize..)?.as_flattened().get(..label.length as usize)?;
        core::str::from_utf8(bytes).ok()
    }

    /// The text of an entry's name.
    pub fn text_of<T: Entry>(&self, name: Name) -> Option<&'a str> {
        self.text(self.labels::<T>().find(|label| label.name == name)?)
    }
}
