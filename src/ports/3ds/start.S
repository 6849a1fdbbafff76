@ The entry point, and what C++ cannot say: kernel calls and the instructions that an ARM9 lacks.

    .arch armv6k
    .arm

    .equ heap_start, 0x08000000
    .equ stack_bytes, 512 * 1024    @ The loader's is 16 KB, and a script's calls through C take more.
    .equ heap_bytes, 24 * 1024 * 1024
    .equ commit, 3
    .equ read_write, 3

    .macro function name
    .section .text.\name, "ax"
    .global \name
    .type \name, %function
\name:
    .endm

@ The stack is at the bottom of the heap, so that overflowing it faults.
function _start
    mov r0, #commit
    mov r1, #heap_start
    mov r2, #0
    mov r3, #heap_bytes
    mov r4, #read_write
    svc 0x01
    cmp r0, #0
    svclt 0x3c
    ldr sp, =heap_start + stack_bytes
    mov r0, sp
    ldr r1, =heap_bytes - stack_bytes
    b run_3ds

@ Each takes r0 to r4 as five arguments, and returns r0 and r1 as one value.
    .macro kernel_call name, number
function kernel_\name
    push {r4, lr}
    ldr r4, [sp, #8]
    svc \number
    pop {r4, pc}
    .endm

    kernel_call control_memory, 0x01
    kernel_call exit_process, 0x03
    kernel_call create_thread, 0x08
    kernel_call exit_thread, 0x09
    kernel_call sleep_thread, 0x0a
    kernel_call release_mutex, 0x14
    kernel_call create_event, 0x17
    kernel_call signal_event, 0x18
    kernel_call clear_event, 0x19
    kernel_call create_memory_block, 0x1e
    kernel_call map_memory_block, 0x1f
    kernel_call unmap_memory_block, 0x20
    kernel_call close_handle, 0x23
    kernel_call wait_for_one, 0x24
    kernel_call wait_for_any, 0x25
    kernel_call system_tick, 0x28
    kernel_call connect_to_port, 0x2d
    kernel_call send_request, 0x32
    kernel_call debug_string, 0x3d

function thread_storage
    mrc p15, 0, r0, c13, c0, 3
    bx lr

function memory_barrier
    mov r0, #0
    mcr p15, 0, r0, c7, c10, 4
    bx lr

function replace_word
    mov r12, #0
    mcr p15, 0, r12, c7, c10, 4
    ldrex r3, [r0]
    cmp r3, r1
    mov r3, #1
    strexeq r3, r2, [r0]
    clrex
    eor r0, r3, #1
    bx lr
