@ The cartridge's header, and what runs before `main`.
    .section .header, "ax"
    .arm
    .global _start
_start:
    b 1f
    .org 0xb2               @ The logo and the title are left blank.
    .byte 0x96
    .org 0xbd
    .byte 0x51              @ The header's checksum.
    .org 0xc0

1:  ldr sp, =slow_stack_top
    ldr r0, =0x04000204     @ WAITCNT: ROM waits 3 cycles and then 1, with prefetch, as in retail games.
    ldr r1, =0x4317
    strh r1, [r0]

    ldr r0, =bss_end
    ldr r1, =iwram_source
    ldr r2, =iwram_end
2:  cmp r0, r2
    ldrlo r3, [r1], #4
    strlo r3, [r0], #4
    blo 2b

    ldr r0, =bss_start
    ldr r1, =bss_end
    sub r1, r1, r0
    bl __aeabi_memclr4
    b main
    .ltorg
