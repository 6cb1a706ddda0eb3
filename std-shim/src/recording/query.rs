//! Queries as values, and the worlds that note them down and play them back.

use std::cell::RefCell;

use dollygrip_core::World;
use dollygrip_core::internal::{Sink, Wire, Words};
use dollygrip_core::math::{Point, Real, Vec3};
use dollygrip_core::query::{Answer, Layers};

/// A ray or a sphere sweep.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// The radius of a sweep; a ray has none.
    pub radius: Option<Real>,
    /// Where it starts.
    pub from: Point,
    /// How far it goes.
    pub delta: Vec3,
    /// What it can meet.
    pub layers: Layers,
}

impl Wire for Query {
    fn read(words: &mut Words<'_>) -> Self {
        Self { radius: words.read(), from: words.read(), delta: words.read(), layers: words.read() }
    }

    fn write(&self, sink: &mut dyn Sink) {
        fn field(name: &'static str, value: impl Wire, sink: &mut dyn Sink) {
            sink.enter(name);
            value.write(sink);
            sink.leave();
        }
        field("radius", self.radius, sink);
        field("from", self.from, sink);
        field("delta", self.delta, sink);
        field("layers", self.layers, sink);
    }
}

/// Notes down the queries that pass through it.
pub(super) struct QueryLogger<'a> {
    pub world: &'a dyn World,
    pub heard: RefCell<&'a mut Vec<(Query, Answer)>>,
}

impl QueryLogger<'_> {
    fn note(&self, query: Query, answer: Answer) -> Answer {
        self.heard.borrow_mut().push((query, answer));
        answer
    }
}

impl World for QueryLogger<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.note(Query { radius: None, from, delta, layers }, self.world.ray(from, delta, layers))
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.note(Query { radius: Some(radius), from, delta, layers }, self.world.sweep(from, delta, radius, layers))
    }

    fn fan(&self, from: Point, deltas: &[Vec3], layers: Layers, answers: &mut [Answer]) {
        self.world.fan(from, deltas, layers, answers);
        for (&delta, answer) in deltas.iter().zip(answers) {
            self.note(Query { radius: None, from, delta, layers }, *answer);
        }
    }
}

/// Gives recorded answers in order, whatever it is asked, and keeps what it was asked.
pub(super) struct Playback<'a> {
    pub recorded: &'a [(Query, Answer)],
    pub asked: RefCell<Vec<Query>>,
}

impl Playback<'_> {
    fn answer(&self, query: Query) -> Answer {
        let mut asked = self.asked.borrow_mut();
        asked.push(query);
        self.recorded.get(asked.len() - 1).map_or(Answer::Clear, |(_, answer)| *answer)
    }
}

impl World for Playback<'_> {
    fn ray(&self, from: Point, delta: Vec3, layers: Layers) -> Answer {
        self.answer(Query { radius: None, from, delta, layers })
    }

    fn sweep(&self, from: Point, delta: Vec3, radius: Real, layers: Layers) -> Answer {
        self.answer(Query { radius: Some(radius), from, delta, layers })
    }
}
