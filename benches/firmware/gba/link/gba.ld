/* A Game Boy Advance cartridge. An ARM instruction takes 1 cycle to fetch from IWRAM, 4 from ROM and 6 from EWRAM. */
ENTRY(_start)
slow_stack_top = 0x02040000;
/* The last 256 bytes of IWRAM are the BIOS's. */
iwram_end = 0x03007f00;
SECTIONS {
    .fast_stack 0x03000000 (NOLOAD) : { fast_stack_foot = .; . += 7K; fast_stack_top = .; }
    .bss (NOLOAD) : { bss_start = .; *(.bss .bss.*) . = ALIGN(8); bss_end = .; }
    .header 0x08000000 : AT(0x08000000) { KEEP(*(.header)) . = ALIGN(8); }

    /* Start-up fills the rest of IWRAM from here on. */
    iwram_source = ABSOLUTE(.);
    .iwram bss_end : AT(iwram_source) { *(.data .data.*) *(.iwram .iwram.*) . = ALIGN(4); hot_start = .; }
    ASSERT(hot_start <= iwram_end, "the statics and .iwram do not fit in IWRAM")

    /* Each hot function lies at `at` in ROM. It runs from its copy in IWRAM if it ends by `last`, and else in place.
       The linker's own spilling would not do: it stops at the first veneer. */
    at = iwram_source + SIZEOF(.iwram);
    last = iwram_source + (iwram_end - ABSOLUTE(bss_end));
    shift = iwram_source - ABSOLUTE(bss_end);
    INCLUDE hot.ld

    .text at : AT(at) { *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) . = ALIGN(4); rom_end = .; }
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.*) }
}
