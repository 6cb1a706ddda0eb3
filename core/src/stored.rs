//! The envelope of all stored bytes: a magic number, a format version, a length and a checksum, little-endian.

use core::fmt;

/// The bytes before the payload.
pub const HEADER_LEN: usize = 16;

/// One kind of stored bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// The first four bytes.
    pub magic: [u8; 4],
    /// The version that is written. Every earlier one is still read.
    pub version: u32,
    /// What to call it in an error.
    pub name: &'static str,
}

/// Stored bytes whose envelope has been checked.
#[derive(Clone, Copy, Debug)]
pub struct Opened<'a> {
    /// The format version that they were written in.
    pub version: u32,
    /// The checksum, which also serves to tell two payloads apart.
    pub checksum: u32,
    /// What the envelope holds.
    pub payload: &'a [u8],
    /// Whatever follows it.
    pub rest: &'a [u8],
}

/// Why stored bytes were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadError {
    /// What they were taken for, such as "baked rig".
    pub format: &'static str,
    /// What is wrong with them.
    pub fault: Fault,
}

/// What is wrong with stored bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// They do not start with the format's magic number.
    Foreign,
    /// They have this format version, which this build does not know.
    Version(u32),
    /// They end early.
    Truncated,
    /// The checksum does not match.
    Altered,
    /// The checksum matches, but this part makes no sense.
    Malformed(&'static str),
}

impl Format {
    /// An error that names this format.
    pub const fn error(&self, fault: Fault) -> LoadError {
        LoadError { format: self.name, fault }
    }

    /// The bytes to put before `payload`, which must be under 4 GiB.
    pub fn header(&self, payload: &[u8]) -> [u8; HEADER_LEN] {
        let length = payload.len() as u32;
        let words = [u32::from_le_bytes(self.magic), self.version, length, checksum(self.version, payload)];
        let mut header = [0; HEADER_LEN];
        for (bytes, word) in header.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = word.to_le_bytes();
        }
        header
    }

    /// Checks the envelope at the start of `bytes`.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Opened<'a>, LoadError> {
        if bytes.iter().zip(self.magic).any(|(found, expected)| *found != expected) {
            return Err(self.error(Fault::Foreign));
        }
        let truncated = self.error(Fault::Truncated);
        let ([_, version, length, sum, ..], _) = bytes.as_chunks() else { return Err(truncated) };
        let [version, length, sum] = [*version, *length, *sum].map(u32::from_le_bytes);
        if version == 0 || version > self.version {
            return Err(self.error(Fault::Version(version)));
        }
        let body = bytes.get(HEADER_LEN..).ok_or(truncated)?;
        let (payload, rest) = body.split_at_checked(length as usize).ok_or(truncated)?;
        if checksum(version, payload) != sum {
            return Err(self.error(Fault::Altered));
        }
        Ok(Opened { version, checksum: sum, payload, rest })
    }
}

/// The CRC-32 (as in zlib) of the version's four bytes and then the payload.
fn checksum(version: u32, payload: &[u8]) -> u32 {
    static TABLE: [u32; 256] = {
        let mut table = [0; 256];
        let (mut rest, mut byte): (&mut [u32], u32) = (&mut table, 0);
        while let [entry, tail @ ..] = rest {
            let (mut remainder, mut bit) = (byte, 0);
            while bit < 8 {
                (remainder, bit) = ((remainder >> 1) ^ ((remainder & 1) * 0xedb8_8320), bit + 1);
            }
            *entry = remainder;
            (rest, byte) = (tail, byte + 1);
        }
        table
    };
    let add = |sum: u32, byte: &u8| (sum >> 8) ^ TABLE.get(usize::from(sum as u8 ^ byte)).copied().unwrap_or(0);
    !payload.iter().fold(version.to_le_bytes().iter().fold(u32::MAX, add), add)
}

impl fmt::Display for LoadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.format;
        match self.fault {
            Fault::Foreign => write!(out, "not a {name}: it starts with other bytes"),
            Fault::Version(version) => {
                write!(out, "the {name} has format version {version}, which this build cannot read")
            }
            Fault::Truncated => write!(out, "the {name} is cut short"),
            Fault::Altered => write!(out, "the {name} is damaged: its checksum does not match"),
            Fault::Malformed(part) => write!(out, "the {name} is malformed: {part}"),
        }
    }
}

impl core::error::Error for LoadError {}
