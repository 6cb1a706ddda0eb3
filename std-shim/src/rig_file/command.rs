//! Commands as a line of text, for walk files and consoles.

use dollygrip_core::internal::{Setting, Type, Words};
use dollygrip_core::rig::Problem;
use dollygrip_core::{Command, Name};

use super::encode::{Encoder, Slot};
use super::error::{Result, RigFileError};
use super::tree::{self, Data, Node};
use super::{layout, load, spelling, stored, table};
use crate::Rig;

/// Reads one command: its kind, then perhaps a bare value for its first field, then `key=value` pairs. Values are
/// TOML, or bare words.
///
/// ```
/// use dollygrip::rig_file::parse_command;
///
/// assert_eq!(parse_command("request cutscene duration=2")?, parse_command("request duration=2 camera='cutscene'")?);
/// # Ok::<(), dollygrip::rig_file::RigFileError>(())
/// ```
pub fn parse_command(text: &str) -> Result<Command> {
    parse(text, None)
}

/// Reads any number of commands, separated by `;`.
pub fn parse_commands(text: &str) -> Result<Vec<Command>> {
    split(text, |c| c == ';').into_iter().map(parse_command).collect()
}

/// The same, and checks that `rig` has each camera, zone or other entry that they name.
pub fn parse_commands_for(text: &str, rig: &Rig) -> Result<Vec<Command>> {
    split(text, |c| c == ';').into_iter().map(|text| parse(text, Some(rig))).collect()
}

fn parse(text: &str, rig: Option<&Rig>) -> Result<Command> {
    let Type::Kinds(kinds) = Command::TYPE else { unreachable!("commands are kinds") };
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let kind = kinds.iter().find(|kind| spelling::same(word, kind.name)).ok_or_else(|| {
        let hint = spelling::hint(word, kinds.iter().map(|kind| kind.name));
        RigFileError::new(None, "", format!("{word:?} is not a command; {hint}"))
    })?;
    let refuse = |cause: &str| RigFileError::new(None, kind.name, cause);
    if split(text, |c| c == ';') != [text] {
        return Err(refuse("is followed by another command; only one is taken here"));
    }
    if split(&format!("{text};"), |c| c == ';') != [text] {
        return Err(refuse("has a quote or bracket that is not closed"));
    }
    let fields = stored::record(kind.shape).map_or(&[][..], |record| record.fields);
    let mut pairs = Vec::new();
    for (key, typed) in arguments(rest) {
        let first = fields.first().filter(|_| pairs.is_empty()).map(|field| field.name);
        let key = key.or(first).ok_or_else(|| refuse(&format!("has no use for {typed:?}; write `key=value`")))?;
        let shape = fields.iter().find(|field| spelling::same(key, field.name)).map(|field| field.shape);
        pairs.push((key.into(), value(typed, shape)));
    }
    let mut encoder = Encoder::default();
    let pieces = encoder.value(Slot::new(kind.name, kind.shape), &Node { data: Data::Table(pairs), line: None })?;
    let settings = layout::alone(&pieces).ok_or_else(|| refuse("cannot take a list, which only a rig can hold"))?;
    let bytes = [stored::of(&kind.tag), settings].concat();
    Check { rig, mentions: &encoder.mentions }.value("", &Command::TYPE, &bytes)?;
    Ok(Words::new(&bytes).read())
}

/// Each value with its key, if it has one. There may be spaces round the `=`.
fn arguments(text: &str) -> Vec<(Option<&str>, &str)> {
    let after = |word: &str| text[word.as_ptr().addr() - text.as_ptr().addr() + word.len()..].trim_start();
    let mut words = split(text, |c| c.is_whitespace() || c == '=').into_iter();
    Vec::from_iter(std::iter::from_fn(|| {
        let word = words.next()?;
        Some(if after(word).starts_with('=') { (Some(word), words.next().unwrap_or_default()) } else { (None, word) })
    }))
}

/// The parts between separators that stand outside quotes and brackets, less the blank ones.
fn split(text: &str, separates: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut quote, mut escaped, mut depth, mut in_word) = (None, false, 0usize, false);
    let parts = text.split(|c: char| {
        match (quote, c) {
            (Some(_), _) if escaped => escaped = false,
            (Some('"'), '\\') => escaped = true,
            (Some(open), _) => quote = quote.filter(|_| c != open),
            (None, '"' | '\'') if !in_word => quote = Some(c),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        in_word = c.is_alphanumeric();
        quote.is_none() && depth == 0 && separates(c)
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn value(typed: &str, shape: Option<&Type>) -> Node {
    let is_name = matches!(shape, Some(Type::Name | Type::Ref { .. })) && !typed.starts_with(['"', '\'']);
    let parsed = tree::parse_value(typed).or_else(|| tree::parse_value(&typed.to_lowercase()));
    parsed.filter(|_| !is_name).unwrap_or_else(|| Node { data: Data::Text(typed.into()), line: None })
}

/// Without a rig, it finds only the names that are missing.
struct Check<'a> {
    rig: Option<&'a Rig>,
    mentions: &'a [(String, String)],
}

impl Check<'_> {
    fn value(&self, path: &str, shape: &Type, bytes: &[u8]) -> Result<()> {
        let rig = self.rig.map(Rig::fixed);
        match *shape {
            Type::Kinds(kinds) if let Some((kind, rest)) = stored::kind(kinds, bytes) => {
                self.value(if path.is_empty() { kind.name } else { path }, kind.shape, rest)
            }
            Type::Optional(inner) if let Some(rest) = stored::present(bytes) => self.value(path, inner, rest),
            Type::Record(record) => {
                for (field, own) in stored::fields(record, bytes) {
                    self.value(&table::join(path, field.name), field.shape, own)?;
                }
                let breach = rig.and_then(|rig| (record.check)(Words::new(bytes), &rig));
                breach.map_or(Ok(()), |it| Err(RigFileError::new(None, &table::join(path, it.field), it.rule)))
            }
            Type::Ref { table, exists } => {
                let name = Name(stored::head(bytes).0);
                if name == Name::NONE {
                    return Err(RigFileError::new(None, path, Problem::Unnamed));
                }
                let Some(rig) = rig.filter(|rig| !exists(rig, name)) else { return Ok(()) };
                let names = stored::names(&rig, table);
                let cause = match self.mentions.iter().find(|(at, _)| at == path) {
                    Some((_, typed)) => load::unknown(table, typed, names),
                    None => format!("{}; {}", Problem::Unknown(table), spelling::choices(names)),
                };
                Err(RigFileError::new(None, path, cause))
            }
            _ => Ok(()),
        }
    }
}
