@ What trials.cpp needs of Linux, as qemu-arm provides it.

    .arm
    .macro system_call name, number
    .global \name
\name:
    push {r7, lr}
    mov r7, #\number
    svc 0
    pop {r7, pc}
    .endm

    system_call linux_exit, 1
    system_call linux_read, 3
    system_call linux_write, 4
