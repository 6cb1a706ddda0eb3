"""What the library costs on Cortex-M4 and Game Boy Advance, against the committed counts."""

from pathlib import Path

from .play import Results
from .shell import ROOT, Failure, output

FILE: Path = ROOT / "benches/firmware/counts.txt"
RISE_PERCENT: int = 5

Counts = dict[str, int]


def measure(results: Results, proof: Path) -> Counts:
    """Instructions come from the workloads, and the stack from the scenes as well."""
    counts: Counts = {}
    for tape, printed in results.items():
        if tape.kind == "workload":
            counts[f"{tape.name}.mean"] = int(printed["instructions"]) // int(printed["ticks"])
            counts[f"{tape.name}.worst"] = int(printed["worst"])
    peak = {name: max(int(run[name]) for run in results.values()) for name in ("tick_stack", "other_stack", "director")}
    text, data, zeroed = map(int, output(["size", "--format=berkeley", proof]).splitlines()[1].split()[:3])
    return counts | {
        "stack.tick": peak["tick_stack"],
        "stack.other": peak["other_stack"],
        "ram": peak["director"] + data + zeroed,
        "flash": text + data,
    }


def cycles(results: Results) -> Counts:
    """From the workloads on Game Boy Advance."""
    runs = {tape.name: printed for tape, printed in results.items() if tape.kind == "workload"}
    follow, default_rig = runs["follow"], runs["default_rig"]
    return {
        "gba.follow.mean": int(follow["cycles"]) // int(follow["ticks"]),
        "gba.default_rig.mean": int(default_rig["cycles"]) // int(default_rig["ticks"]),
        "gba.default_rig.worst": int(default_rig["worst"]),
    }


def read() -> Counts:
    """The committed counts."""
    try:
        return {name: int(count) for name, count in map(str.split, FILE.read_text(encoding="utf-8").splitlines())}
    except (OSError, ValueError) as error:
        raise Failure(f"{FILE} cannot be read ({error}): restore it, or empty it and run with --record") from None


def record(counts: Counts) -> None:
    """Replaces those of the committed counts."""
    counts = read() | counts
    draft = FILE.with_suffix(".new")
    draft.write_text("".join(f"{name} {count}\n" for name, count in counts.items()), encoding="utf-8")
    draft.replace(FILE)


def check(counts: Counts, heading: str) -> str:
    """A table of the counts. None may have risen by over 5%."""
    committed = read()
    rows, sound = [], True
    for name, count in counts.items():
        old = committed.get(name)
        risen = old is None or count * 100 > old * (100 + RISE_PERCENT)
        change = f"{count / old - 1:+8.1%}" if old else "  not committed"
        rows.append(f"{name:<22}{count:>9,}{change}{'  <--' if risen else ''}")
        sound &= not risen
    if not sound:
        raise Failure("\n".join([f"a count rose by over {RISE_PERCENT}%: if that is meant, run with --record", *rows]))
    return "\n".join([heading, *rows])
