    .arm
    .section .start, "ax"
    .global _start
_start:
    msr cpsr_c, #0xDF               @ system mode, interrupts masked
    ldr sp, =0x0380FD00
    b run_arm7
    .ltorg

    .global halt_until_interrupt
    .type halt_until_interrupt, %function
halt_until_interrupt:
    swi 0x060000
    bx lr
