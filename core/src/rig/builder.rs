//! Bakes a rig into lent bytes.

use super::{Contents, FORMAT, Rig, RigError};
use crate::schema::{Label, List, Name, Sink, SliceSink, Wire, word_count};
use crate::stored::HEADER_LEN;

/// Bakes a rig from the inside out: first texts and lists, then the settings that hold their handles.
///
/// ```
/// use dollygrip_core::real;
/// use dollygrip_core::rig::{Contents, RigBuilder};
/// use dollygrip_core::shots::{Anticipate, Camera, Follow};
///
/// let mut bytes = [0; 2048];
/// let mut builder = RigBuilder::new(&mut bytes);
/// let camera = Camera::new()
///     .name(builder.label("close"))
///     .behaviour(Follow::new().distance(real!(2.5)))
///     .constraints(builder.list(&[Anticipate::new().into()]));
/// let contents = Contents::new().camera(builder.list(&[camera]));
/// let rig = builder.finish(&contents)?;
/// assert_eq!(rig.find("close"), Some(camera));
/// # Ok::<(), dollygrip_core::rig::RigError>(())
/// ```
#[derive(Debug)]
pub struct RigBuilder<'a> {
    bytes: &'a mut [u8],
    /// Words of payload so far, whether or not they fit.
    count: usize,
    overlong: bool,
}

impl<'a> RigBuilder<'a> {
    /// If `bytes` turns out too short, [`Self::finish`] says how many are needed.
    pub fn new(bytes: &'a mut [u8]) -> Self {
        Self { bytes, count: 0, overlong: false }
    }

    /// Starts from a copy of a rig's lists and texts, so that its [`Rig::contents`] can be changed and finished again.
    pub fn extending(rig: &Rig<'_>, bytes: &'a mut [u8]) -> Self {
        let mut builder = Self::new(bytes);
        builder.append(|sink| rig.words.iter().for_each(|word| sink.word(u32::from_le_bytes(*word))));
        builder
    }

    /// Stores the name of an entry.
    pub fn label(&mut self, text: &str) -> Label {
        self.joined_label(&[text])
    }

    /// Stores a name that is these texts in a row. The first is empty only if all are.
    pub(super) fn joined_label(&mut self, texts: &[&str]) -> Label {
        let mut bytes = texts.iter().flat_map(|text| text.bytes()).peekable();
        let start = self.append(|sink| {
            while bytes.peek().is_some() {
                sink.word(u32::from_le_bytes(core::array::from_fn(|_| bytes.next().unwrap_or(0))));
            }
        });
        Label { name: Name::joined(texts), start, length: texts.iter().map(|text| text.len() as u32).sum() }
    }

    /// Writes a value over the words that start at this one, if they are there.
    pub(super) fn overwrite(&mut self, word: usize, value: &impl Wire) {
        let start = word.saturating_mul(4).saturating_add(HEADER_LEN);
        value.write(&mut SliceSink::new(self.bytes.get_mut(start..).unwrap_or_default()));
    }

    /// Stores a list of up to 65,535 items.
    pub fn list<T: Wire>(&mut self, items: &[T]) -> List<T> {
        self.list_with(items, T::write)
    }

    /// Stores a list whose items `write` turns into words, for tools that work from a setting's description.
    #[doc(hidden)]
    pub fn list_with<T, Item>(&mut self, items: &[Item], write: impl Fn(&Item, &mut dyn Sink)) -> List<T> {
        let length = |item| word_count(|sink| write(item, sink));
        let Some(stride) = items.iter().map(length).max() else { return List::EMPTY };
        let start = self.append(|sink| {
            for item in items {
                write(item, sink);
                (length(item)..stride).for_each(|_| sink.word(0));
            }
        });
        self.overlong |= items.len().max(stride) > usize::from(u16::MAX);
        List::at(start, items.len() as u16, stride as u16)
    }

    /// Seals the bytes and checks them as [`Rig::load`] does.
    #[allow(clippy::result_large_err)]
    pub fn finish(self, contents: &Contents) -> Result<Rig<'a>, RigError> {
        self.finish_with(|sink| contents.write(sink))
    }

    /// The same, with contents that `write` turns into words.
    #[allow(clippy::result_large_err)]
    #[doc(hidden)]
    pub fn finish_with(self, write: impl FnOnce(&mut dyn Sink)) -> Result<Rig<'a>, RigError> {
        Rig::load(self.seal(write)?)
    }

    /// Adds the contents and the envelope.
    #[allow(clippy::result_large_err)]
    pub(super) fn seal(mut self, write: impl FnOnce(&mut dyn Sink)) -> Result<&'a [u8], RigError> {
        let start = self.append(write);
        self.append(|sink| sink.word(start));
        if self.overlong {
            return Err(RigError::LongList);
        }
        let needed = self.end();
        let bytes = self.bytes.get_mut(..needed).ok_or(RigError::NoRoom { needed })?;
        if let Some((header, payload)) = bytes.split_first_chunk_mut() {
            *header = FORMAT.header(payload);
        }
        Ok(bytes)
    }

    fn end(&self) -> usize {
        self.count.saturating_mul(4).saturating_add(HEADER_LEN)
    }

    /// Returns where the words start.
    pub(super) fn append(&mut self, write: impl FnOnce(&mut dyn Sink)) -> u32 {
        let (start, end) = (self.count, self.end());
        let mut sink = SliceSink::new(self.bytes.get_mut(end..).unwrap_or_default());
        write(&mut sink);
        self.count = start.saturating_add(sink.count());
        start as u32
    }
}
