"""Where a tape's ticks spend their instructions on Cortex-M4."""

import re
from bisect import bisect_right
from collections import Counter
from pathlib import Path

from .play import Tape, play
from .proof import symbols
from .shell import WORK, output
from .targets import M4

ROWS: int = 40


def profile(program: Path, tape: Tape) -> None:
    """Prints a mean tick by function, by inlined function and by line, and then the largest functions."""
    plain = play(M4, program, tape)
    mean = int(plain["instructions"]) / int(plain["ticks"])
    sampled = play(M4, program, tape, profile=True)
    samples = {int(name[1:], 16): int(count) for name, count in sampled.items() if name.startswith("@")}
    total, table = sum(samples.values()), symbols(program)
    print(f"{tape.name}: {mean:,.0f} instructions a tick, {int(plain['worst']):,} at worst, from {total:,} samples")

    own: Counter[str] = Counter()
    inlined: Counter[str] = Counter()
    lines: Counter[str] = Counter()
    for address, frames in locate(program, list(samples)).items():
        count = samples[address]
        own[table[bisect_right(table, address, key=lambda symbol: symbol.address) - 1].name] += count
        ours = [(name, place) for name, place in frames if "/library/" not in place and "/registry/" not in place]
        inlined.update(dict.fromkeys((name for name, _ in ours), count))
        lines[re.sub(r".*/(?=(core|collision)/src/)| .*", "", (ours or frames)[0][1])] += count
    titles = ("Functions as compiled", "Functions as written, each with what was inlined into it", "Lines")
    for title, counter in zip(titles, (own, inlined, lines)):
        print(f"\n{title}")
        for name, count in counter.most_common(ROWS):
            print(f"{count / total:7.1%}{mean * count / total:9,.0f}  {name}")
    print("\nThe largest functions and constants, in bytes")
    for symbol in sorted((it for it in table if "firmware" not in it.name), key=lambda it: -it.size)[:ROWS]:
        print(f"{symbol.size:16,}  {symbol.name}")


def locate(program: Path, addresses: list[int]) -> dict[int, list[tuple[str, str]]]:
    """Each address's function and line, then those that it was inlined into."""
    asked = WORK / "addresses.txt"
    asked.write_text("".join(f"{address:#x}\n" for address in addresses), encoding="utf-8")
    answer = output(["addr2line", "-aifC", "-e", program], stdin=asked)
    blocks = [block.splitlines() for block in re.split(r"^0x", answer, flags=re.MULTILINE)[1:]]
    return {int(block[0], 16): list(zip(block[1::2], block[2::2])) for block in blocks}
