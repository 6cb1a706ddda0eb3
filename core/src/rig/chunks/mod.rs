//! Joining the rigs of a level's chunks to the game's own.
//!
//! The result is one more baked rig, so a tick, a snapshot and a recording need know nothing of chunks. It starts with
//! the base's words, unchanged, and after its contents come their number, the base's checksum and a mark. By that a director
//! tells a change of chunks from an edit.

mod copy;

use self::copy::Copier;
use super::{Checked, Contents, List, Rig, RigBuilder, RigError};
use crate::blend::BlendRule;
use crate::math::Point;
use crate::schema::{Name, Ref, Setting, Wire, Words};
use crate::shots::Camera;

/// It spares a rig with no chunks the reading of its contents.
const MARK: u32 = u32::from_le_bytes(*b"CHNK");

/// A rig that comes and goes with a part of the level.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Chunk<'a> {
    /// What its entries' names start with: the camera `gate` of the chunk `north` becomes `north/gate`.
    pub name: &'a str,
    /// Its cameras, zones, rails, blend rules, sequences, fields, doorways and flows are used.
    pub rig: Rig<'a>,
    /// Where its origin is, in the base rig's coordinates.
    pub origin: Point,
}

impl<'a> Chunk<'a> {
    /// With each of its fields.
    pub const fn new(name: &'a str, rig: Rig<'a>, origin: Point) -> Self {
        Self { name, rig, origin }
    }

    /// The rule that it breaks, among the chunks that come before it.
    fn breach(&self, earlier: &[Chunk<'_>]) -> Option<&'static str> {
        match self {
            _ if self.name.is_empty() => Some("must have a name"),
            _ if earlier.iter().any(|other| other.name == self.name) => Some("has the name of an earlier one"),
            _ if !self.rig.contents().room.is_empty() => Some("has rooms, which only the base rig may have"),
            _ => None,
        }
    }
}

/// Whether a chunk's camera is its own, rather than a stand-in for the base's of that name.
fn is_own(camera: Name, base: &Rig<'_>) -> bool {
    base.position::<Camera>(camera).is_none()
}

impl<'a> Rig<'a> {
    /// This rig with just these chunks, in place of any that it had, written into `bytes`. If those are too few, the error
    /// says how many are needed.
    ///
    /// A director that is handed the result goes on undisturbed, unless a camera in play has left with its chunk: then it
    /// blends from the last view. A chunk's camera that has the name of one of this rig's stands for that one.
    #[allow(clippy::result_large_err)]
    pub fn with_chunks<'b>(&self, chunks: &[Chunk<'_>], bytes: &'b mut [u8]) -> Result<Rig<'b>, RigError>
    where
        'a: 'b,
    {
        Rig::load_with(self.join(chunks, bytes)?, self.features)
    }

    /// The bytes of that rig, not yet validated.
    #[allow(clippy::result_large_err)]
    fn join<'b>(&self, chunks: &[Chunk<'_>], bytes: &'b mut [u8]) -> Result<&'b [u8], RigError> {
        self.features.chunks.ok_or(RigError::NotLinked("chunks"))?;
        for (index, chunk) in chunks.iter().enumerate() {
            let breach = chunk.breach(chunks.get(..index).unwrap_or_default());
            breach.map_or(Ok(()), |rule| Err(RigError::Chunk { index, rule }))?;
        }
        let base = &self.base();
        let mut joiner = Joiner { builder: RigBuilder::extending(base, bytes), base, chunks };
        for chunk in chunks {
            joiner.builder.append(|sink| chunk.rig.words.iter().for_each(|word| sink.word(u32::from_le_bytes(*word))));
        }
        let names_own = |rule: &BlendRule| {
            [rule.from, rule.to].iter().flatten().any(|camera: &Ref<Camera>| is_own(camera.name(), base))
        };
        let contents = Contents {
            camera: joiner.table(|it| it.camera, &|camera: &Camera| is_own(camera.name.name(), base))?,
            blend: joiner.table(|it| it.blend, &names_own)?,
            zone: joiner.table(|it| it.zone, &|_| true)?,
            rail: joiner.table(|it| it.rail, &|_| true)?,
            sequence: joiner.table(|it| it.sequence, &|_| true)?,
            field: joiner.table(|it| it.field, &|_| true)?,
            doorway: joiner.table(|it| it.doorway, &|_| true)?,
            flow: joiner.table(|it| it.flow, &|_| true)?,
            ..*base.contents()
        };
        joiner.builder.seal(|sink| ((contents, (base.words.len() as u32, base.checksum())), MARK).write(sink))
    }

    /// The checksum of this rig without its chunks. It tells an edit from a change of chunks.
    pub fn base_checksum(&self) -> u32 {
        let is_marked = matches!(self.words, [.., mark, _] if *mark == MARK.to_le_bytes());
        is_marked.then(|| self.contents_in(self.words).1).flatten().map_or(self.checksum(), |(_, checksum)| checksum)
    }

    /// This rig without its chunks. Only its words and its contents mean anything.
    fn base(&self) -> Self {
        let Some((length, checksum)) = self.contents_in(self.words).1 else { return *self };
        let words = self.words.get(..length as usize).unwrap_or_default();
        Self { words, checked: Checked { contents: self.contents_in(words).0, checksum }, ..*self }
    }

    /// The contents of a payload, and the length and the checksum of its base if it has chunks.
    fn contents_in(&self, words: &[[u8; 4]]) -> (Contents, Option<(u32, u32)>) {
        let (start, words) =
            words.split_last().map_or((0, words), |(start, words)| (u32::from_le_bytes(*start), words));
        let mut words = Words::over(words.get(start as usize..).unwrap_or_default(), Some(self.features));
        (words.read(), (words.remaining() >= 2).then(|| words.read()))
    }
}

/// A builder that holds the base's words and then each chunk's.
struct Joiner<'a, 'b> {
    builder: RigBuilder<'b>,
    base: &'a Rig<'a>,
    chunks: &'a [Chunk<'a>],
}

impl Joiner<'_, '_> {
    /// Stores one table: the base's entries, and then those of each chunk that `keeps` is true of.
    #[allow(clippy::result_large_err)]
    fn table<T: Setting>(
        &mut self,
        of: fn(&Contents) -> List<T>,
        keeps: &dyn Fn(&T) -> bool,
    ) -> Result<List<T>, RigError> {
        let (base, chunks) = (self.base, self.chunks);
        let own = of(base.contents());
        let stride = chunks.iter().map(|chunk| of(chunk.rig.contents()).stride).fold(own.stride, u16::max);
        let kept = |chunk: &Chunk<'_>, index: &usize| {
            chunk.rig.item(of(chunk.rig.contents()), *index).is_some_and(|item| keeps(&item))
        };
        let indices = |chunk: &Chunk<'_>| 0..of(chunk.rig.contents()).len();
        let added: usize = chunks.iter().map(|chunk| indices(chunk).filter(|index| kept(chunk, index)).count()).sum();
        if added == 0 {
            return Ok(own);
        }
        let count = u16::try_from(own.len() + added).map_err(|_| RigError::LongList)?;
        let start = self.builder.append(|sink| {
            let mut copy = |mut words: Words<'_>| (0..stride).for_each(|_| sink.word(words.word()));
            (0..own.len()).for_each(|index| copy(base.item_words(own, index)));
            for chunk in chunks {
                let table = of(chunk.rig.contents());
                indices(chunk)
                    .filter(|index| kept(chunk, index))
                    .for_each(|index| copy(chunk.rig.item_words(table, index)));
            }
        });

        let (mut next, mut moved_by) = (start as usize + own.len() * usize::from(stride), base.words.len());
        for chunk in chunks {
            let mut copier = Copier { builder: &mut self.builder, base, chunk, moved_by };
            for index in indices(chunk).filter(|index| kept(chunk, index)) {
                copier.adapt(&T::TYPE, chunk.rig.item_words(of(chunk.rig.contents()), index), next);
                next += usize::from(stride);
            }
            moved_by += chunk.rig.words.len();
        }
        Ok(List::at(start, count, stride))
    }
}
