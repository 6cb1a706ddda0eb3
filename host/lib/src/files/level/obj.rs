//! Wavefront OBJ. Read line by line here because the OBJ crates do not say which line is wrong.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use glam::DVec3;

use super::assembly::{Assembly, NodeRole};
use super::{Layer, Level, limits, polygon};
use crate::files::fault::{self, one_line, quoted};

const NOTE: &str = "#dollygrip:";

struct Parser<'a, 'o> {
    assembly: &'a mut Assembly<'o>,
    vertices: Vec<DVec3>,
    object: NodeRole,
    group: NodeRole,
    /// Exporters come back to a group once for each material.
    groups: HashMap<String, NodeRole>,
}

pub fn assemble(bytes: &[u8], assembly: &mut Assembly) -> Result<()> {
    // This follows a byte-order mark. Bytes that are not UTF-8 can only spoil a name or a comment.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    check_size(&text)?;
    let object = assembly.open("unnamed", DVec3::ZERO, NodeRole::default());
    let mut parser = Parser { assembly, vertices: vec![], object, group: object, groups: HashMap::new() };
    let mut statement = String::new();
    // The empty line at the end finishes a statement that the last line left open.
    for (index, line) in text.lines().flat_map(|line| line.split('\r')).chain([""]).enumerate() {
        let line = line.trim();
        // A comment or a material path may end in a backslash that continues nothing.
        let geometry = !statement.is_empty() || line.starts_with(['v', 'f']);
        if let Some(start) = line.strip_suffix('\\').filter(|_| geometry && !line.contains('#')) {
            statement.extend([start, " "]);
            continue;
        }
        statement.push_str(line);
        parser.statement(&statement).map_err(|error| fault::at(index + 1, error))?;
        statement.clear();
    }
    ensure!(!parser.vertices.is_empty(), "no vertices (`v` lines), so this is not a Wavefront OBJ level");
    Ok(())
}

/// Counts the faces that take one line each, before any memory goes on them. A triangle takes two bytes or more.
fn check_size(text: &str) -> Result<()> {
    if text.len() <= 2 * limits::TRIANGLES {
        return Ok(());
    }
    let mut triangles = 0;
    for (index, line) in text.lines().enumerate() {
        let Some(face) = line.strip_prefix("f ") else { continue };
        let corners = face.split(['#', '\\', '\r']).next().unwrap_or_default().split_ascii_whitespace();
        triangles += corners.count().saturating_sub(2);
        limits::check_triangles(triangles).map_err(|error| fault::at(index + 1, error))?;
    }
    Ok(())
}

impl Parser<'_, '_> {
    fn statement(&mut self, line: &str) -> Result<()> {
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let words = rest.split('#').next().unwrap_or_default().split_whitespace();
        match keyword {
            "v" => self.vertex(words)?,
            "f" => self.face(words)?,
            "o" => {
                self.object = self.assembly.open(rest.trim(), DVec3::ZERO, NodeRole::default());
                self.group = self.object;
                self.groups.clear();
            }
            "g" if rest.trim().is_empty() => self.group = self.object,
            "g" => {
                let open = || self.assembly.open_groups(rest.trim(), self.object);
                self.group = *self.groups.entry(rest.trim().into()).or_insert_with(open);
            }
            NOTE => self.note(words)?,
            "surf" => bail!("free-form surfaces are not read; export the level as polygons"),
            _ => {}
        }
        Ok(())
    }

    /// A weight or a colour may follow the position.
    fn vertex<'w>(&mut self, words: impl Iterator<Item = &'w str>) -> Result<()> {
        ensure!(self.vertices.len() < limits::VERTICES, "more than the limit of {} vertices", limits::VERTICES);
        self.vertices.push(point(words)?);
        Ok(())
    }

    /// Our own comments say what OBJ cannot: the object's layer, and the origin that it moves by.
    fn note<'w>(&mut self, mut words: impl Iterator<Item = &'w str>) -> Result<()> {
        match words.next() {
            Some("thin") => self.assembly.set_layer(&mut self.object, Layer::Thin),
            Some("character") => self.assembly.set_layer(&mut self.object, Layer::Character),
            Some("mover") => self.assembly.set_mover(&mut self.object, point(words)?),
            _ => bail!("{NOTE} is followed by `thin`, `character` or `mover X Y Z`"),
        }
        self.group = self.object;
        Ok(())
    }

    fn face<'w>(&mut self, words: impl Iterator<Item = &'w str>) -> Result<()> {
        let most = limits::POLYGON_CORNERS;
        let corners = words.take(most + 1).map(|word| self.corner(word)).collect::<Result<Vec<_>>>()?;
        ensure!(corners.len() >= 3, "a face needs three corners, and this has {}", corners.len());
        ensure!(corners.len() <= most, "a face has more than the limit of {most} corners");
        polygon::triangulate(&corners).into_iter().try_for_each(|triangle| self.assembly.add(self.group, triangle))
    }

    fn corner(&self, word: &str) -> Result<DVec3> {
        let number = word.split('/').next().and_then(|number| number.parse::<isize>().ok());
        let number = number.with_context(|| format!("{} is not a vertex number", quoted(word)))?;
        let count = self.vertices.len();
        let index = if number < 0 { count.checked_add_signed(number) } else { number.unsigned_abs().checked_sub(1) };
        let vertex = index.and_then(|index| self.vertices.get(index)).copied();
        vertex.with_context(|| format!("there is no vertex {number}: {count} come before this face, counted from 1"))
    }
}

fn point<'w>(mut words: impl Iterator<Item = &'w str>) -> Result<DVec3> {
    let mut number = || {
        let word = words.next().context("a point needs three numbers")?;
        let value = word.parse::<f64>().ok().filter(|value| value.is_finite());
        value.with_context(|| format!("{} is not a finite number", quoted(word)))
    };
    Ok(DVec3::new(number()?, number()?, number()?))
}

pub fn write(level: &Level, out: &mut dyn Write) -> io::Result<()> {
    let mut written = 0;
    for part in &level.parts {
        writeln!(out, "o {}", one_line(&part.name))?;
        if part.layer != Layer::Solid {
            writeln!(out, "{NOTE} {}", part.layer.name())?;
        }
        if part.mover {
            writeln!(out, "{NOTE} mover {} {} {}", part.origin.x, part.origin.y, part.origin.z)?;
        }
        let mut numbers = HashMap::new();
        for corner in part.triangles.as_flattened() {
            if let Entry::Vacant(entry) = numbers.entry(bits(corner)) {
                writeln!(out, "v {} {} {}", corner.x, corner.y, corner.z)?;
                written += 1;
                entry.insert(written);
            }
        }
        for triangle in &part.triangles {
            let [a, b, c] = triangle.map(|corner| numbers[&bits(&corner)]);
            writeln!(out, "f {a} {b} {c}")?;
        }
    }
    Ok(())
}

fn bits(point: &DVec3) -> [u64; 3] {
    point.to_array().map(f64::to_bits)
}
