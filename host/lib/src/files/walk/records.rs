//! Splits bytes into lines and cells, whatever the encoding and line ends, and keeps count of the lines.

use std::io::{BufRead, BufReader, Cursor, Read};

use anyhow::{Result, bail};
use csv_core::ReadRecordResult;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::files::fault;

/// Without a limit, one stray quote would pull the rest of the file into memory.
const MAX_ROW_BYTES: usize = 1 << 20;

pub struct Lines {
    source: BufReader<Box<dyn Read>>,
    /// The current line, ending in `\n`.
    pub text: Vec<u8>,
    /// The current line's number, from 1.
    pub number: u64,
    after_return: bool,
}

impl Lines {
    pub fn new(mut source: Box<dyn Read>) -> Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(4).read_to_end(&mut start)?;
        match start[..] {
            [] => bail!("the file is empty"),
            [b'P', b'K', 3, 4] | [0xD0, 0xCF, 0x11, 0xE0] => bail!("this is a workbook or an archive; save it as CSV"),
            _ => {}
        }
        // A byte-order mark decides the encoding. With none, the bytes pass as they are, and a cell must be UTF-8.
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(Cursor::new(start).chain(source));
        Ok(Self { source: BufReader::new(Box::new(decoded)), text: vec![], number: 0, after_return: false })
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool> {
        self.text.clear();
        if self.after_return && self.source.fill_buf()?.first() == Some(&b'\n') {
            self.source.consume(1);
        }
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() && self.text.is_empty() {
                return Ok(false);
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (length, done) = (end.unwrap_or(bytes.len()), end.is_some() || bytes.is_empty());
            self.after_return = bytes.get(length) == Some(&b'\r');
            self.text.extend(&bytes[..length]);
            self.source.consume(length + usize::from(end.is_some()));
            if self.text.len() > MAX_ROW_BYTES {
                return Err(fault::at(self.number + 1, "the line is longer than the limit of 1 MiB"));
            }
            if self.number == 0 && self.text.contains(&0) {
                return Err(fault::at(1, "this is not UTF-8 text; save the file as \"CSV UTF-8\""));
            }
            if done {
                self.text.push(b'\n');
                self.number += 1;
                return Ok(true);
            }
        }
    }
}

/// The cells of one row, which may span lines inside quotes.
pub struct Record {
    parser: csv_core::Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// How many cells it has.
    pub len: usize,
    /// The line that it starts on.
    pub line: u64,
}

impl Record {
    pub fn new(separator: u8) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
        Self { parser, bytes: vec![], ends: vec![], len: 0, line: 0 }
    }

    /// Parses the row that starts on the current line.
    pub fn read(&mut self, lines: &mut Lines) -> Result<()> {
        (self.len, self.line) = (0, lines.number);
        if lines.text == b"\n" {
            return Ok(());
        }
        let mut used = 0;
        loop {
            // A line yields no more bytes or cells than its length, so neither list can fill.
            self.bytes.resize(used + lines.text.len() + 1, 0);
            self.ends.resize(self.len + lines.text.len() + 1, 0);
            let (result, _, bytes, cells) =
                self.parser.read_record(&lines.text, &mut self.bytes[used..], &mut self.ends[self.len..]);
            used += bytes;
            self.len += cells;
            if result == ReadRecordResult::Record {
                return Ok(());
            }
            if used + self.len > MAX_ROW_BYTES || !lines.advance()? {
                return Err(fault::at(self.line, "a quote opens here and never closes"));
            }
        }
    }

    /// Without the spaces round it. Empty past the end of the row.
    pub fn cell(&self, index: usize) -> &[u8] {
        if index >= self.len {
            return &[];
        }
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.bytes[start..self.ends[index]].trim_ascii()
    }

    /// Whether every cell from `start` on is empty.
    pub fn is_blank_from(&self, start: usize) -> bool {
        (start..self.len).all(|index| self.cell(index).is_empty())
    }
}
