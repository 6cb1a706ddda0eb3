//! Between the core's stored words and bytes on the heap.

use dollygrip_core::internal::Sink;

/// Appends words to bytes.
pub(crate) struct Append<'a>(pub &'a mut Vec<u8>);

impl Sink for Append<'_> {
    fn word(&mut self, word: u32) {
        self.0.extend(word.to_le_bytes());
    }
}

/// The bytes of the words that `write` gives.
pub(crate) fn written(write: impl FnOnce(&mut dyn Sink)) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut Append(&mut bytes));
    bytes
}

/// Hands `sink` the whole words of `bytes`.
pub(crate) fn pour(bytes: &[u8], sink: &mut dyn Sink) {
    bytes.as_chunks().0.iter().for_each(|word| sink.word(u32::from_le_bytes(*word)));
}
