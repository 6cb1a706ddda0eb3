@ What the compiler calls for the instructions that an ARM7 lacks, in IWRAM. These replace its own, which are weak.
    .section .iwram.routines, "ax"
    .arm
    .balign 4

    .macro routine name
    .global \name
    .type \name, %function
\name:
    .endm

@ r0 / r1 into r0, and the remainder into r1, a bit at a time from the first four bits that can be set.
routine __aeabi_uidiv
routine __aeabi_uidivmod
    mov r3, r0
    mov r2, #28 * 12        @ Bytes to skip: each bit takes three instructions.
    .irp bits, 16, 8, 4
    cmp r1, r3, lsr #\bits
    movls r3, r3, lsr #\bits
    subls r2, r2, #\bits * 12
    .endr
    mov r3, #0
    add pc, pc, r2
    nop                     @ The program counter reads as two instructions ahead.
    .irp bit, 31,30,29,28,27,26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1
    rsbs r2, r1, r0, lsr #\bit
    subhs r0, r0, r1, lsl #\bit
    adc r3, r3, r3
    .endr
    subs r1, r0, r1
    movlo r1, r0
    adc r0, r3, r3
    bx lr
    .size __aeabi_uidivmod, . - __aeabi_uidivmod

@ The leading zeros of r0.
routine __clzsi2
    mov r1, #0
    .irp bits, 16, 8, 4
    cmp r0, #1 << (32 - \bits)
    movlo r0, r0, lsl #\bits
    addlo r1, r1, #\bits
    .endr
    adr r2, 1f
    ldrb r0, [r2, r0, lsr #28]
    add r0, r0, r1
    bx lr
1:  .byte 4, 3, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0
    .size __clzsi2, . - __clzsi2

@ Moves r2 bytes from r1 to r0, which may overlap. Both are aligned.
routine __aeabi_memmove4
routine __aeabi_memmove8
    sub r3, r0, r1
    cmp r3, r2
    bhs __aeabi_memcpy4     @ No byte is written before it has been read.
1:  tst r2, #3
    subne r2, r2, #1
    ldrbne r3, [r1, r2]
    strbne r3, [r0, r2]
    bne 1b
2:  subs r2, r2, #4
    ldrhs r3, [r1, r2]
    strhs r3, [r0, r2]
    bhi 2b
    bx lr
    .size __aeabi_memmove4, . - __aeabi_memmove4

@ Copies r2 bytes from r1 to r0. For the names with a number, both are aligned to it.
routine __aeabi_memcpy
    orr r3, r0, r1
    tst r3, #3
    bne 3f
routine __aeabi_memcpy4
routine __aeabi_memcpy8
    subs r2, r2, #32
    blo 2f
    push {r4-r9}
1:  ldm r1!, {r3-r9, r12}
    stm r0!, {r3-r9, r12}
    subs r2, r2, #32
    bhs 1b
    pop {r4-r9}
2:  movs r3, r2, lsl #28    @ Carry is the 16s bit of the length, and the sign is the 8s bit.
    ldmcs r1!, {r3, r12}
    stmcs r0!, {r3, r12}
    ldmcs r1!, {r3, r12}
    stmcs r0!, {r3, r12}
    ldmmi r1!, {r3, r12}
    stmmi r0!, {r3, r12}
    tst r2, #4
    ldrne r3, [r1], #4
    strne r3, [r0], #4
    ands r2, r2, #3
    bxeq lr
3:  subs r2, r2, #1
    ldrbhs r3, [r1], #1
    strbhs r3, [r0], #1
    bhi 3b
    bx lr
    .size __aeabi_memcpy, . - __aeabi_memcpy

@ Zeroes r1 bytes at r0, which is aligned.
routine __aeabi_memclr4
routine __aeabi_memclr8
    mov r2, #0
    mov r3, #0
1:  subs r1, r1, #16
    stmhs r0!, {r2, r3}
    stmhs r0!, {r2, r3}
    bhi 1b
    movs r12, r1, lsl #29   @ Carry is the 8s bit of the length, and the sign is the 4s bit.
    stmcs r0!, {r2, r3}
    strmi r2, [r0], #4
    movs r12, r1, lsl #31   @ And now the 2s and the 1s.
    strhcs r2, [r0], #2
    strbmi r2, [r0]
    bx lr
    .size __aeabi_memclr4, . - __aeabi_memclr4
