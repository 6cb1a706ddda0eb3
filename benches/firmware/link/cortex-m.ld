/* QEMU's mps2-an386, and its microbit with the memory enlarged to match. QEMU loads the data and zeroes the rest. */
MEMORY {
    FLASH : ORIGIN = 0, LENGTH = 2M
    RAM : ORIGIN = 0x21000000, LENGTH = 16M
}
ENTRY(_start)
SECTIONS {
    .vectors : { LONG(ORIGIN(RAM) + LENGTH(RAM)) KEEP(*(.vectors)) } > FLASH
    .text : { *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.*) } > FLASH
    .data : { *(.data .data.*) } > RAM
    .bss (NOLOAD) : { *(.bss .bss.*) } > RAM
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.*) }
}
