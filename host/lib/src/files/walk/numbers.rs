//! Numbers with a decimal point or a decimal comma, never guessing which a file means.

use anyhow::{Result, bail, ensure};

use crate::files::fault::{self, quoted};

/// A file has one decimal mark, which its first fraction shows.
#[derive(Default)]
pub struct Numbers {
    /// The mark, and the line and cell where it first appeared.
    first: Option<(char, u64, String)>,
    /// Whether some cell has used the mark in a way that cannot be a thousands separator.
    certain: bool,
}

impl Numbers {
    /// A number no further than `limit` from zero.
    pub fn parse(&mut self, cell: &str, line: u64, limit: f64) -> Result<f64> {
        let marks = cell.matches(['.', ',']).count();
        let parsed =
            if cell.contains([',', '−']) { cell.replace(',', ".").replace('−', "-").parse() } else { cell.parse() };
        let value: f64 = match parsed {
            Ok(value) => value,
            Err(_) if marks > 1 => bail!("{} is not a number; save it without thousands separators", quoted(cell)),
            Err(_) => bail!("{} is not a number", quoted(cell)),
        };
        ensure!(value.is_finite(), "{} is not a finite number", quoted(cell));
        if let Some(mark) = cell.chars().find(|c| matches!(c, '.' | ',')) {
            let (first, first_line, example) = self.first.get_or_insert_with(|| (mark, line, cell.into()));
            ensure!(
                mark == *first,
                "{} has another decimal mark than {} on line {first_line}; use one, and no thousands separators",
                quoted(cell),
                quoted(example)
            );
            self.certain = self.certain || !could_be_thousands(cell);
        }
        ensure!(value.abs() <= limit, "{} is outside -{limit} to {limit}", quoted(cell));
        Ok(value)
    }

    /// Refuses a file whose only marks could all separate thousands, in the locale that its separator suggests.
    pub fn finish(&self, separator: u8) -> Result<()> {
        let usual = if separator == b';' { ',' } else { '.' };
        match &self.first {
            Some((mark, line, cell)) if *mark != usual && !self.certain => {
                let cause =
                    format!("{} could be a fraction or thousands; write fractions with `{usual}`", quoted(cell));
                Err(fault::at(line, cause))
            }
            _ => Ok(()),
        }
    }
}

fn could_be_thousands(cell: &str) -> bool {
    cell.trim_start_matches(['-', '−', '+']).split_once(['.', ',']).is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3 && !rest.contains(['e', 'E'])
    })
}
