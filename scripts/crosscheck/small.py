"""The least program with the default rig and a mesh: its proof, what it leaves out, and its size."""

import re

from .build import Builder
from .proof import prove, symbols
from .shell import Failure, output

# The start of a word of some function's name in each feature that it does not ask for.
LEFT_OUT: tuple[str, ...] = (
    "flyby",
    "rail::",
    "select::zone",
    "submissions",
    "blend::way",
    "overlay::shake",
    "history",
    "validate",
    "reel",
)


def linked(names: list[str]) -> list[str]:
    """Those of the features that these symbols are from."""
    return [part for part in LEFT_OUT if any(re.search(f"(?<![A-Za-z]){part}", name) for name in names)]


def measure(builder: Builder) -> dict[str, int]:
    """Its counts. The whole library must have each feature that this one must not, or the names are stale."""
    program, whole = prove(builder, "small"), prove(builder)
    if stale := set(LEFT_OUT) - set(linked([symbol.name for symbol in symbols(whole)])):
        raise Failure(f"no function of the library has {', '.join(sorted(stale))} in its name")
    if found := linked([symbol.name for symbol in symbols(program)]):
        raise Failure(f"the small program links {', '.join(found)}")
    text, data, zeroed = map(int, output(["size", "--format=berkeley", program]).splitlines()[1].split()[:3])
    return {"small.flash": text + data, "small.ram": data + zeroed}
