/* QEMU's virt board, which starts at the foot of its RAM. QEMU loads the data and zeroes the rest. */
MEMORY {
    RAM : ORIGIN = 0x80000000, LENGTH = 16M
}
ENTRY(_start)
stack_top = ORIGIN(RAM) + LENGTH(RAM);
SECTIONS {
    .text : { KEEP(*(.text.start)) *(.text .text.*) } > RAM
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > RAM
    .data : { *(.data .data.* .sdata .sdata.*) } > RAM
    .bss (NOLOAD) : { *(.bss .bss.* .sbss .sbss.*) } > RAM
    /DISCARD/ : { *(.eh_frame) }
}
