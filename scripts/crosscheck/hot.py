"""Where a Game Boy Advance spends its cycles, and which functions go into its fast memory."""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from .play import Tape, play
from .proof import Symbol, symbols
from .shell import ROOT, output
from .targets import GBA

FILE: Path = ROOT / "benches/firmware/gba/link/hot.ld"
HEADING: str = "/* Functions for IWRAM, busiest for their size first. Written by `scripts/cross --hot`. */"
# `gba.ld` explains it.
ENTRY: str = """{section} at - (at + SIZEOF({section}) <= last ? shift : 0) : AT(at) {{
    *(.text.*{pattern})
}} at += SIZEOF({section});"""
IWRAM_END: int = 0x0300_7F00
# No program has more of IWRAM to spare.
MOST_BYTES: int = 24 << 10
# The linker adds so many bytes to IWRAM for each function in ROM that is called from there: about one for each listed.
VENEER: int = 8
ROM: int = 0x0800_0000
ROWS: int = 60


@dataclass
class Spent:
    """A mean tick, by function."""

    instructions: Counter[Symbol] = field(default_factory=Counter)
    cycles: Counter[Symbol] = field(default_factory=Counter)


def spent(program: Path, tape: Tape, table: list[Symbol]) -> Spent:
    """Counts every instruction of every tick."""
    printed, totals = play(GBA, program, tape, profile=True), Spent()
    for name, value in printed.items():
        if name.startswith("@"):
            symbol = table[bisect_right(table, int(name[1:], 16), key=lambda it: it.address) - 1]
            instructions, cycles = map(int, value.split())
            totals.instructions[symbol] += instructions
            totals.cycles[symbol] += cycles
    for counter in (totals.instructions, totals.cycles):
        for symbol in counter:
            counter[symbol] //= int(printed["ticks"])
    return totals


def profile(program: Path, tape: Tape) -> None:
    """Prints a mean tick by function."""
    tick = spent(program, tape, symbols(program))
    total = tick.cycles.total()
    print(f"{tape.name}: {total:,} cycles and {tick.instructions.total():,} instructions a tick")
    print(f"\n{'share':>7}{'cycles':>9}{'instr.':>8}{'bytes':>7}  in")
    for symbol, cycles in tick.cycles.most_common(ROWS):
        place = "ROM" if symbol.address >= ROM else "IWRAM"
        print(
            f"{cycles / total:7.1%}{cycles:9,}{tick.instructions[symbol]:8,}{symbol.size:7,}  {place:<6}{symbol.name}"
        )


def pattern(name: str) -> str:
    """A Rust function's linker name, with `*` for what differs from one program to another.

    That is the crate that instantiated it, crates' hashes, a director's capacities, and references to earlier parts of
    the name, which move with those.
    """
    name = re.sub(r"(Cs\w{9,11}_8firmware|B[0-9A-Za-z]{1,2}_)?(\.\d+)?$", "", name, count=1)
    return re.sub(r"(Cs|B(?=[0-9A-Za-z]{1,2}_)|Kj)[0-9A-Za-z]{1,11}_", r"\1*_", name) + "*"


def choose(program: Path, tapes: list[Tape]) -> str:
    """Rewrites the list. It goes by instructions, which do not depend on where the last list put them."""
    table = symbols(program, demangled=False)
    # Each function's millionths of a tick, so that a cheap workload counts as much as a dear one.
    shares = Counter[Symbol]()
    for tape in tapes:
        instructions = spent(program, tape, table).instructions
        total = instructions.total()
        shares.update({symbol: count * 10**6 // total for symbol, count in instructions.items() if count})
    patterns = {pattern(symbol.name) for symbol in shares if symbol.name.startswith("_R")}
    matches = {it: {symbol for symbol in table if fnmatchcase(symbol.name, f"*{it}")} for it in patterns}

    def size(functions: set[Symbol]) -> int:
        return sum(symbol.size + VENEER for symbol in functions)

    ranked = sorted(patterns, key=lambda it: (-sum(shares[symbol] for symbol in matches[it]) / size(matches[it]), it))
    start = next(int(line[:8], 16) for line in output(["nm", program]).splitlines() if line.endswith(" hot_start"))
    chosen, placed = [], set[Symbol]()
    # First what best fills the firmware's room, and then more for a program that has more.
    for room in (IWRAM_END - start, MOST_BYTES):
        for it in ranked:
            if not matches[it] <= placed and size(placed | matches[it]) <= room:
                chosen.append(it)
                placed |= matches[it]
    lines = [HEADING, *(ENTRY.format(section=f".hot{rank}", pattern=it) for rank, it in enumerate(chosen)), ""]
    FILE.write_text("\n".join(lines), encoding="utf-8")
    return f"{len(placed)} functions; the firmware has room for {IWRAM_END - start:,} bytes of them"


def staleness(program: Path) -> str:
    """A line to print if listed functions are gone. Under new names they run from ROM, which only the cycles show."""
    listed = re.findall(r"^ +\*\(\.text\.(.*)\)$", FILE.read_text(encoding="utf-8"), flags=re.MULTILINE)
    names = [symbol.name for symbol in symbols(program, demangled=False)]
    gone = sum(not any(fnmatchcase(name, it) for name in names) for it in listed)
    return f"\n{gone} of the {len(listed)} functions in {FILE.name} are gone: run with --hot" if gone else ""
