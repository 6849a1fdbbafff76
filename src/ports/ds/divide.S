@ The CPU cannot divide, but the DS has a unit that can. These replace the compiler's loops with it. No interrupt
@ divides, so nothing has to save the unit's state.
    .syntax unified
    .arm
    .section .itcm, "ax"
    .equ numerator, 0x10            @ from the unit's control register
    .equ denominator, 0x18
    .equ quotient, 0x20
    .equ remainder, 0x28

    .macro entry name
    .global \name
    .type \name, %function
\name:
    .endm

    .macro await_result
1:  ldr r2, [r12]
    tst r2, #0x8000
    bne 1b
    .endm

@ r0 by r1: the quotient in r0 and the remainder in r1.
    entry __aeabi_idiv
    entry __aeabi_idivmod
    ldr r12, =0x04000280
    mov r2, #0                      @ 32 bits by 32
    str r2, [r12]
    str r0, [r12, #numerator]
    str r1, [r12, #denominator]
    await_result
    ldr r0, [r12, #quotient]
    ldr r1, [r12, #remainder]
    bx lr

@ r1:r0 by r3:r2: the quotient in r1:r0 and the remainder in r3:r2.
    entry __aeabi_ldivmod
    ldr r12, =0x04000280
    strd r0, r1, [r12, #numerator]
    mov r0, #2                      @ 64 bits by 64. DeSmuME starts only on a write of an operand, so one follows
    str r0, [r12]
    strd r2, r3, [r12, #denominator]
    await_result
    ldrd r0, r1, [r12, #quotient]
    ldrd r2, r3, [r12, #remainder]
    bx lr
    .ltorg
