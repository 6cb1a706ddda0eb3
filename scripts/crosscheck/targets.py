"""The CPUs, and how each is run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    """One build of the firmware."""

    name: str
    triple: str
    # The program that runs it and its first arguments; none for this machine.
    runner: tuple[str, ...] = ()
    profile: str = "release"
    # Whether `core` is always built from source: rustup's build, where there is one, needs a C library.
    from_source: bool = False


NATIVE: str = "x86_64-unknown-linux-gnu"
# A micro:bit's CPU, with room for a tape.
MICROBIT: tuple[str, ...] = (
    *("-M", "microbit"),
    *("-global", f"nrf51-soc.flash-size={2 << 20}"),
    *("-global", f"nrf51-soc.sram-size={32 << 20}"),
)

REFERENCE: Target = Target("x86-64", NATIVE)
M4: Target = Target(
    "cortex-m4",
    "thumbv7em-none-eabi",
    ("qemu-system-arm", "-M", "mps2-an386", "-icount", "shift=10,sleep=off"),
    profile="whole",
)
GBA: Target = Target("gba", "armv4t-none-eabi", ("mgba",), profile="cartridge", from_source=True)
POWERPC: Target = Target("powerpc-750", "powerpc-unknown-linux-gnu", ("qemu-ppc", "-cpu", "750"), from_source=True)

TARGETS: tuple[Target, ...] = (
    REFERENCE,
    Target("x86-64-debug", NATIVE, profile="dev"),
    M4,
    Target("cortex-m0", "thumbv6m-none-eabi", ("qemu-system-arm", *MICROBIT)),
    GBA,
    Target("rv32imac", "riscv32imac-unknown-none-elf", ("qemu-system-riscv32", "-M", "virt", "-bios", "none")),
    POWERPC,
    Target("mips", "mips-unknown-linux-gnu", ("qemu-mips",), from_source=True),
    Target("aarch64", "aarch64-unknown-none", ("qemu-aarch64",)),
    Target("wasm32", "wasm32-unknown-unknown", ("node",)),
)
