//! Any setting within its ranges, and whole rigs that pass validation.

use dollygrip::core::internal::{Field, Setting, Sink, Type, Wire, Words};
use dollygrip::core::math::Coord;
use dollygrip::core::rig::{Contents, List, Range, RigBuilder, RigError, Step};
use dollygrip::{Name, Rig};

use super::Dice;

/// The most entries in a table. Every table, and the game, names its things `e0`, `e1` and so on.
pub const ENTRIES: u32 = 8;

pub fn name(index: u32) -> Name {
    Name::of(&format!("e{index}"))
}

/// A setting, with what it takes to draw it again.
struct Node {
    shape: &'static Type,
    range: Option<&'static Range>,
    /// Of the list item that it is in.
    index: u32,
    /// A tag, a count of fields, or the whole value.
    words: Vec<u32>,
    children: Vec<Node>,
}

struct Collect<'a>(&'a mut Vec<u32>);

impl Sink for Collect<'_> {
    fn word(&mut self, word: u32) {
        self.0.push(word);
    }
}

struct Drawing<'a, 'b> {
    dice: &'a mut Dice<'b>,
    /// The names of fields that keep their defaults.
    kept: &'a [&'a str],
}

impl Drawing<'_, '_> {
    fn node(&mut self, shape: &'static Type, range: Option<&'static Range>, index: u32) -> Node {
        let (mut words, mut children) = (Vec::new(), Vec::new());
        match *shape {
            Type::Number(number) => number.write(self.number(range), &mut Collect(&mut words)),
            Type::Array(number, count) => {
                (0..count).for_each(|_| number.write(self.number(range), &mut Collect(&mut words)));
            }
            Type::Flag => words.push(self.dice.below(2)),
            Type::Layers => words.push(self.dice.below(8)),
            Type::Name => words.push(name(self.dice.below(4)).0),
            Type::Ref { .. } => {
                let among = 1 + self.dice.below(ENTRIES);
                words.push(name(self.dice.below(among)).0);
            }
            Type::Label => {}
            Type::Choice(choices) => words.push(self.dice.below(choices.len() as u32)),
            Type::Optional(inner) => {
                children.extend(self.dice.one_in(2).then(|| self.node(inner, range, index)));
                words.push(children.len() as u32);
            }
            Type::List(item) => {
                let named = matches!(item, Type::Record(record) if record.fields.first().is_some_and(is_label));
                let count = self.dice.below(1 + if named { ENTRIES } else { 4 });
                children.extend((0..count).map(|index| self.node(item, range, index)));
            }
            Type::Record(record) => {
                words.push(record.fields.len() as u32);
                children.extend(record.fields.iter().map(|field| self.field(field, index)));
            }
            Type::Kinds(kinds) => {
                let kind = self.dice.pick(kinds);
                words.push(kind.tag);
                children.push(self.node(kind.shape, None, index));
            }
            _ => panic!("{shape:?} is a new shape of setting, which must be drawn here"),
        }
        Node { shape, range, index, words, children }
    }

    fn field(&mut self, field: &'static Field, index: u32) -> Node {
        let usual = match field.shape {
            Type::Label | Type::Ref { .. } | Type::Record(_) => false,
            Type::Kinds(_) | Type::List(Type::Record(_) | Type::Kinds(_)) => self.dice.one_in(5),
            _ => !self.dice.one_in(3),
        };
        if !usual && !self.kept.contains(&field.name) {
            return self.node(field.shape, field.range, index);
        }
        let mut words = Vec::new();
        (field.default)(&mut Collect(&mut words));
        Node { shape: field.shape, range: field.range, index, words, children: Vec::new() }
    }

    /// The ends of the range, anywhere in it, or of the size of a room.
    fn number(&mut self, range: Option<&Range>) -> Coord {
        let Some(&Range { min, max, .. }) = range else {
            let far = self.dice.one_in(32).then(|| Coord::from_bits(i64::from(self.dice.word() as i32) << 32));
            return far.unwrap_or_else(|| self.dice.coord(-10.0, 10.0));
        };
        let [least, most] = [min, max].map(|end| end.0.to_num::<f64>());
        match self.dice.below(8) {
            0 => min,
            1 => max,
            2..4 => self.dice.coord(least, most),
            _ => self.dice.coord(least.max(-8.0), most.min(8.0)),
        }
        .clamp(min, max)
    }

    /// Draws again the setting at the end of `path`, or now and then one that holds it. With `prune`, a list or an
    /// option may lose the item instead, which ends a search for what cannot be had.
    fn mend(&mut self, node: &mut Node, path: &[Step], prune: bool) {
        let step = match (*node.shape, path) {
            (Type::Optional(_) | Type::Kinds(_), [_, ..]) => Some((0, path)),
            (_, [Step::Item(index), rest @ ..]) => Some((usize::from(*index), rest)),
            (Type::Record(record), [Step::Field(name), rest @ ..]) => {
                record.fields.iter().position(|field| field.name == *name).map(|at| (at, rest))
            }
            _ => None,
        };
        match step.filter(|(at, _)| *at < node.children.len()) {
            Some((at, rest))
                if prune && matches!(node.shape, Type::List(_)) && (rest.len() < 2 || self.dice.one_in(4)) =>
            {
                node.children.remove(at);
                node.children.iter_mut().zip(0..).for_each(|(item, index)| item.renumber(index));
            }
            Some((at, rest)) if !rest.is_empty() || self.is_contents(node) || !self.dice.one_in(4) => {
                self.mend(&mut node.children[at], rest, prune);
            }
            _ => *node = self.node(node.shape, node.range, node.index),
        }
    }

    fn is_contents(&self, node: &Node) -> bool {
        matches!(node.shape, Type::Record(record) if record.name == "Contents")
    }
}

fn is_label(field: &Field) -> bool {
    matches!(field.shape, Type::Label)
}

impl Node {
    fn renumber(&mut self, index: u32) {
        self.index = index;
        if !matches!(self.shape, Type::List(_)) {
            self.children.iter_mut().for_each(|child| child.renumber(index));
        }
    }

    /// Its stored words. The texts and lists in it go into `builder`.
    fn bake(&self, builder: &mut RigBuilder<'_>, words: &mut Vec<u32>) {
        words.extend(&self.words);
        match self.shape {
            Type::Label if self.words.is_empty() => {
                builder.label(&format!("e{}", self.index)).write(&mut Collect(words));
            }
            Type::List(_) if self.words.is_empty() => {
                let items = Vec::from_iter(self.children.iter().map(|item| item.baked(builder)));
                let list: List<()> = builder.list_with(&items, |item, sink| pour(item, sink));
                list.write(&mut Collect(words));
            }
            _ => self.children.iter().for_each(|child| child.bake(builder, words)),
        }
    }

    fn baked(&self, builder: &mut RigBuilder<'_>) -> Vec<u32> {
        let mut words = Vec::new();
        self.bake(builder, &mut words);
        words
    }
}

fn pour(words: &[u32], sink: &mut dyn Sink) {
    words.iter().for_each(|word| sink.word(*word));
}

/// A setting that stands outside a rig, such as a command or a target.
pub fn setting<T: Setting>(dice: &mut Dice<'_>) -> T {
    let node = Drawing { dice, kept: &[] }.node(const { &T::TYPE }, None, 0);
    let bytes = Vec::from_iter(node.baked(&mut RigBuilder::new(&mut [])).into_iter().flat_map(u32::to_le_bytes));
    Words::new(&bytes).read()
}

pub fn rig(dice: &mut Dice<'_>) -> Rig {
    rig_keeping(dice, &[])
}

/// A valid rig, in which fields of these names keep their defaults. Whatever breaks a rule is drawn again.
pub fn rig_keeping(dice: &mut Dice<'_>, kept: &[&str]) -> Rig {
    let mut drawing = Drawing { dice, kept };
    let (mut root, mut bytes) = (drawing.node(&Contents::TYPE, None, 0), vec![0; 1 << 14]);
    let (mut last_path, mut repeats) = (Vec::new(), 0);
    for _ in 0..20_000 {
        let mut builder = RigBuilder::new(&mut bytes);
        let contents = root.baked(&mut builder);
        match builder.finish_with(|sink| pour(&contents, sink)) {
            Ok(rig) => return rig.into(),
            Err(RigError::NoRoom { needed }) => bytes.resize(2 * needed, 0),
            Err(RigError::Setting { path, .. }) => {
                // Counted by the entry at fault, since mending one of its fields may break another.
                let entry = &path[..path.len().min(2)];
                repeats = if entry == last_path { repeats + 1 } else { 0 };
                last_path = entry.to_vec();
                drawing.mend(&mut root, &path, repeats > 12 && repeats % 4 == 0);
            }
            Err(error) => panic!("{error}"),
        }
    }
    panic!("no valid rig was found; the last fault was under {last_path:?}")
}
