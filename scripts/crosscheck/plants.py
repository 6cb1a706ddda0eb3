"""Plants faults in copies of the library, to show that the checks can fail."""

import json
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from .build import Builder
from .play import Difference, Tape, compare, play_all
from .proof import Panics, UsesFloat, prove
from .shell import ROOT, WORK, Failure
from .targets import POWERPC


@dataclass(frozen=True)
class Plant:
    """A change to one line, the check that must catch it, and how."""

    name: str
    file: str
    sound: str
    faulty: str
    check: Callable[[Builder, list[Tape]], object]
    caught_as: type[Failure]


def on_big_endian(builder: Builder, tapes: list[Tape]) -> None:
    """Compares a big-endian CPU's ticks with the host program's."""
    level = [tape for tape in tapes if tape.name == "default_rig"]
    compare(play_all(POWERPC, builder.one("firmware", POWERPC), level), None)


PLANTS: tuple[Plant, ...] = (
    Plant(
        "panic",
        "collision/src/mesh/mod.rs",
        "usize::from(index)",
        "usize::from(index.strict_add(1))",
        lambda builder, _: prove(builder),
        Panics,
    ),
    Plant(
        "float",
        "collision/src/mesh/mod.rs",
        "usize::from(index)",
        "(f32::from(index) * 1.5) as usize",
        lambda builder, _: prove(builder),
        UsesFloat,
    ),
    Plant(
        "endianness",
        "collision/src/mesh/mod.rs",
        "Layers(u32::from_le_bytes",
        "Layers(u32::from_ne_bytes",
        on_big_endian,
        Difference,
    ),
)


def planted(plant: Plant) -> Path:
    """A copy of the collision crate and the firmware, with the fault in it. It shares the core, which is slow to build."""
    copy = WORK / "planted" / plant.name
    shutil.rmtree(copy, ignore_errors=True)
    for folder in ("collision", "benches/firmware"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("target"))
    core = f"path = {json.dumps(str(ROOT / 'core'), ensure_ascii=False)}"
    for manifest in ("Cargo.toml", "benches/firmware/Cargo.toml", "benches/firmware/wireframe/Cargo.toml"):
        relative = "../" * manifest.count("/") + "core"
        text = (ROOT / manifest).read_text(encoding="utf-8").replace(f'path = "{relative}"', core)
        if manifest == "Cargo.toml":
            text = re.sub(r"^members = \[[^]]*]", 'members = ["collision"]', text, flags=re.MULTILINE)
        (copy / manifest).write_text(text, encoding="utf-8")
    text = (ROOT / plant.file).read_text(encoding="utf-8")
    if plant.sound not in text:
        raise Failure(f"{plant.file} no longer has `{plant.sound}`: move the plant in {Path(__file__).name}")
    (copy / plant.file).write_text(text.replace(plant.sound, plant.faulty, 1), encoding="utf-8")
    return copy


def catch(plant: Plant, builder: Builder, tapes: list[Tape]) -> str:
    """What the check said. Failing for any other reason does not count."""
    if plant.caught_as is Panics:
        # A panic that is there already would pass for the planted one.
        prove(builder)
    try:
        plant.check(replace(builder, root=planted(plant)), tapes)
    except plant.caught_as as caught:
        return f"caught: {caught}"
    raise Failure("the fault was not caught")
