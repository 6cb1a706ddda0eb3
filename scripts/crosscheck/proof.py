"""The link-time proof of no panic, no float and no heap."""

import re
from dataclasses import dataclass
from pathlib import Path

from .build import Builder
from .shell import Failure, output
from .targets import M4

# The soft-float routines, by their Arm names and by their generic ones.
FLOAT: re.Pattern[str] = re.compile(r"^__aeabi_(c?[fdh]|u?[il]2[fd])|^__[a-z]+[hsdt]f([23]|[sdt]i)?$")
HEAP: re.Pattern[str] = re.compile(r"__rust_(de|re)?alloc|^malloc$")


class Panics(Failure):
    """The optimiser could not rule out a panic."""


class UsesFloat(Failure):
    """A soft-float routine was linked."""


@dataclass(frozen=True)
class Symbol:
    """A function or a constant in a program."""

    address: int
    size: int
    name: str


def symbols(program: Path, demangled: bool = True) -> list[Symbol]:
    """By address. The low bit of a function's address only marks it as Thumb code."""
    rows = (line.split(maxsplit=3) for line in output(["nm", "-nSC" if demangled else "-nS", program]).splitlines())
    return [Symbol(int(row[0], 16) & ~1, int(row[1], 16), row[3]) for row in rows if len(row) == 4 and len(row[1]) > 1]


def prove(builder: Builder, binary: str = "proof") -> Path:
    """Links the whole library, or the small program, for Cortex-M4, and gives that program."""
    try:
        program = builder.one(binary, M4)
    except Failure as failure:
        if "undefined symbol: a_panic_is_reachable" in str(failure):
            raise Panics("a panic is reachable: docs/maintenance/cross-checks.md says how to find it") from None
        raise
    examine(program)
    return program


def examine(program: Path) -> list[str]:
    """The names in a linked program, none of which may be of floats or the heap."""
    names = [symbol.name for symbol in symbols(program)]
    if floats := [name for name in names if FLOAT.search(name)]:
        raise UsesFloat(f"floats are used: {', '.join(floats)}")
    if heap := [name for name in names if HEAP.search(name)]:
        raise Failure(f"the heap is used: {', '.join(heap)}")
    return names
