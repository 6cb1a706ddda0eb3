//! The one gate that a rig's bytes pass: every word is checked against the description of its setting.

use super::{Contents, Path, Problem, Rig, RigError, Step};
use crate::schema::{Label, List, Name, Range, Record, Ref, Setting, Type, Words};

/// Lists may be shared, but hostile bytes could share them into a walk that never ends.
const VISITS_A_WORD: usize = 64;
/// Looking for a repeated name takes the square of this.
const MOST_ENTRIES: usize = 4096;

struct Walk<'r, 'a> {
    rig: &'r Rig<'a>,
    path: heapless::Vec<Step, 10>,
    visits_left: usize,
}

#[allow(clippy::result_large_err)]
pub(super) fn validate(rig: &Rig<'_>, mut root: Words<'_>) -> Result<(), RigError> {
    let mut walk = Walk { rig, path: heapless::Vec::new(), visits_left: rig.words.len().saturating_mul(VISITS_A_WORD) };
    walk.value(&Contents::TYPE, None, &mut root).map_err(|problem| RigError::Setting { path: Path(walk.path), problem })
}

fn require(holds: bool, problem: Problem) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(problem) }
}

impl Walk<'_, '_> {
    /// Recurses only as deep as settings nest. On failure the path is left at the fault.
    fn value(&mut self, shape: &Type, range: Option<&'static Range>, words: &mut Words<'_>) -> Result<(), Problem> {
        self.visits_left = self.visits_left.checked_sub(1).ok_or(Problem::Malformed)?;
        let out_of_range = range.map_or(Problem::Malformed, Problem::OutOfRange);
        match *shape {
            Type::Number(number) => require(number.reads_within(words, range), out_of_range)?,
            Type::Array(number, count) => require((0..count).all(|_| number.reads_within(words, range)), out_of_range)?,
            Type::Flag => require(words.word() <= 1, Problem::Malformed)?,
            Type::Layers | Type::Name => drop(words.word()),
            Type::Label => {
                let label: Label = words.read();
                require(self.rig.text(label).map(Name::of) == Some(label.name), Problem::Malformed)?;
                require(label.name != Name::NONE, Problem::Unnamed)?;
            }
            Type::Ref { table, exists } => {
                let name = words.read::<Ref<()>>().name();
                require(name != Name::NONE, Problem::Unnamed)?;
                require(exists(self.rig, name), Problem::Unknown(table))?;
            }
            Type::Choice(choices) => require((words.word() as usize) < choices.len(), Problem::Malformed)?,
            Type::Optional(inner) if words.read() => self.value(inner, range, words)?,
            Type::Optional(_) => {}
            Type::List(item) => self.list(item, range, words.read())?,
            Type::Record(record) => self.record(record, words)?,
            Type::Kinds(kinds) => {
                let tag = words.word();
                self.value(kinds.iter().find(|kind| kind.tag == tag).ok_or(Problem::Malformed)?.shape, None, words)?;
            }
        }
        require(!words.failed(), Problem::Malformed)
    }

    fn record(&mut self, record: &Record, words: &mut Words<'_>) -> Result<(), Problem> {
        let start = *words;
        let count = words.field_count(record.fields.len() as u32) as usize;
        require(count > 0 || !is_entry(record), Problem::Malformed)?;
        for field in record.fields.iter().take(count) {
            self.within(Step::Field(field.name), |walk| walk.value(field.shape, field.range, words))?;
        }
        (record.check)(start, self.rig)
            .map_or(Ok(()), |breach| self.within(Step::Field(breach.field), |_| Err(Problem::Rule(breach.rule))))
    }

    fn list(&mut self, item: &Type, range: Option<&'static Range>, list: List<()>) -> Result<(), Problem> {
        let rig = self.rig;
        let named = matches!(item, Type::Record(record) if is_entry(record));
        require(!named || list.len() <= MOST_ENTRIES, Problem::Rule("may have at most 4,096 entries"))?;
        (0..list.len()).try_for_each(|index| {
            self.within(Step::Item(index as u16), |walk| {
                walk.value(item, range, &mut rig.item_words(list, index))?;
                let name = |index| rig.label_at(list, index).name;
                let repeated = named && (0..index).any(|earlier| name(earlier) == name(index));
                walk.within(Step::Field("name"), |_| require(!repeated, Problem::Duplicate))
            })
        })
    }

    fn within(&mut self, step: Step, visit: impl FnOnce(&mut Self) -> Result<(), Problem>) -> Result<(), Problem> {
        let pushed = self.path.push(step).is_ok();
        visit(self)?;
        if pushed {
            self.path.pop();
        }
        Ok(())
    }
}

fn is_entry(record: &Record) -> bool {
    record.fields.first().is_some_and(|field| matches!(field.shape, Type::Label))
}
