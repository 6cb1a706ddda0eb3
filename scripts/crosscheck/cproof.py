"""The link-time proof for the C calls that take no floats."""

import re
from pathlib import Path

from . import tools
from .build import Builder, building_core
from .proof import Panics, UsesFloat, examine
from .shell import ROOT, WORK, Failure, attempt
from .small import linked
from .targets import M4, NATIVE

# Those that `docs/guides/c-api.md` promises, beside every one whose name ends in `_fixed`.
CALLS: tuple[str, ...] = (
    *("dg_api_version", "dg_api_revision", "dg_behaviour_version", "dg_status_name", "dg_name_of", "dg_mesh_load"),
    *("dg_features_init", "dg_rig_load_trusted"),
    *(f"dg_camera_{call}" for call in ("set_rig", "snapshot", "restore", "state_hash", "snap", "request")),
    *(f"dg_camera_{call}" for call in ("request_combat", "release", "switch_zone", "switch_modifier")),
)
SMALL: tuple[str, ...] = (
    *("dg_features_init", "dg_rig_load_trusted", "dg_mesh_load", "dg_camera_init_fixed", "dg_camera_update_fixed"),
    *(f"dg_link_{name}" for name in ("follow", "whiskers", "anticipate", "direct", "guard", "fades")),
)


def library(builder: Builder) -> Path:
    """The static library for Cortex-M4, built as the manual says."""
    folder = WORK / "capi"
    command = ["cargo", "rustc", "--locked", "--quiet", "--release", "-p", "dollygrip-capi", "--no-default-features"]
    command += ["--features=panic-handler", "--crate-type=staticlib", f"--target={M4.triple}", f"--target-dir={folder}"]
    command += [f"--config=profile.release.{setting}" for setting in ("lto=true", "codegen-units=1", 'opt-level="s"')]
    options, env = building_core(builder.rustup) if builder.needs_source(M4) else ([], {})
    done = attempt(command + options, env=env)
    if done.returncode != 0:
        raise Failure(f"it does not build:\n{done.stderr.strip()}")
    return folder / M4.triple / "release/libdollygrip_capi.a"


def link(archive: Path, calls: list[str], *options: str) -> list[str]:
    """Gives the symbols that those calls link. The panic handler calls `abort`, which is defined nowhere."""
    program, linker = WORK / "capi/proof", tools.rustlib() / NATIVE / "bin/rust-lld"
    roots = [f"--undefined={call}" for call in calls] + list(options)
    done = attempt([linker, "-flavor", "gnu", "--gc-sections", f"--entry={calls[0]}", *roots, archive, "-o", program])
    if "undefined symbol: abort" in done.stderr:
        raise Panics("a panic is reachable from C: docs/maintenance/cross-checks.md says how to find it")
    if done.returncode != 0:
        raise Failure(f"it does not link:\n{done.stderr.strip()}")
    names = examine(program)
    if missing := set(calls) - set(names):
        raise Failure(f"the library lacks {', '.join(sorted(missing))}")
    return names


def prove(builder: Builder) -> str:
    """Proves it of those calls, and shows that the same link refuses one that takes floats."""
    header = (ROOT / "std-shim/capi/include/dollygrip.h").read_text(encoding="utf-8")
    archive, calls = library(builder), [*CALLS, *re.findall(r"\b(dg_\w+_fixed|dg_link_\w+)\(", header)]
    link(archive, calls)
    if found := linked(link(archive, list(SMALL))):
        raise Failure(f"a C program that asks only for the default rig links {', '.join(found)}")
    # Its error prints a setting's range with the `fixed` crate, whose bounds checks the optimiser cannot rule out.
    link(archive, ["dg_rig_load"], "--defsym=abort=0")
    try:
        link(archive, ["dg_camera_update"])
    except (Panics, UsesFloat):
        return f"no panic, no float, no heap in {len(calls)} C calls; no float or heap in dg_rig_load"
    raise Failure("dg_camera_update takes floats, and was not caught")
