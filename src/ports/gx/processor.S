// What only the processor's own instructions can do.

#include "ports/gx/processor.inc"

// Each does `operation` on the lines of the cache from r3 up to r4.
.macro for_lines operation
1:  \operation 0, %r3
    addi %r3, %r3, 32
    cmplw %r3, %r4
    blt 1b
    sync
.endm

function evict_lines
    for_lines dcbf
    blr

function forget_code
    for_lines icbi
    isync
    blr

function timer_count
1:  mftbu %r3
    mftb %r4
    mftbu %r5
    cmpw %r3, %r5
    bne 1b
    blr

function set_alarm
    mtdec %r3
    blr

function block_interrupts
    mfmsr %r3
    rlwinm %r4, %r3, 0, ~INTERRUPTS_ON
    mtmsr %r4
    blr

function restore_interrupts
    mtmsr %r3
    blr

function finish_writes
    sync
    blr

// Setting the address also drops whatever a loader left half gathered.
function gather_writes_to
    sync
    mtspr GATHER_ADDRESS, %r3
    mfspr %r3, HID2
    oris %r3, %r3, GATHER_WRITES@h
    mtspr HID2, %r3
    isync
    blr

// It is copied to each vector, and goes on at `exception` with the vector's address in r3.
function vector_stub
    mtsprg 0, %r3
    mflr %r3
    mtsprg 1, %r3
    mfsrr0 %r3
    mtsprg 2, %r3
    mfsrr1 %r3
    mtsprg 3, %r3
    load %r3, exception
    mtsrr0 %r3
    li %r3, RUNNING
    mtsrr1 %r3
    bl 1f
1:  mflr %r3
    rlwinm %r3, %r3, 0, 0xff00
    rfi
    .globl vector_stub_end
vector_stub_end:

// The registers that a function may change, beside r3. r1 is the stack.
#define FRAME 208
.macro for_scratch_registers word, double
    .irp number, 0, 4, 5, 6, 7, 8, 9, 10, 11, 12
    \word \number, 32 + 4 * \number(%r1)
    .endr
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13
    \double \number, 88 + 8 * \number(%r1)
    .endr
.endm

function exception
    stwu %r1, -FRAME(%r1)
    for_scratch_registers stw, stfd
    mfcr %r4
    mfctr %r5
    mfxer %r6
    stw %r4, 8(%r1)
    stw %r5, 12(%r1)
    stw %r6, 16(%r1)

    mfsprg %r4, 2
    mfdar %r5
    mfsprg %r6, 1
    bl on_exception

    lwz %r4, 8(%r1)
    lwz %r5, 12(%r1)
    lwz %r6, 16(%r1)
    mtcr %r4
    mtctr %r5
    mtxer %r6
    for_scratch_registers lwz, lfd
    addi %r1, %r1, FRAME
    mfsprg %r3, 1
    mtlr %r3
    mfsprg %r3, 2
    mtsrr0 %r3
    mfsprg %r3, 3
    mtsrr1 %r3
    mfsprg %r3, 0
    rfi

// The registers that a function must keep. The C library's jmp_buf has room for more.
.macro for_kept_registers word, words, double
    \word %r1, 0(%r3)
    \word %r5, 4(%r3)
    \word %r6, 8(%r3)
    \words %r13, 12(%r3)
    .irp number, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \double \number, 88 + 8 * (\number - 14)(%r3)
    .endr
.endm

function _setjmp
    mflr %r5
    mfcr %r6
    for_kept_registers stw, stmw, stfd
    li %r3, 0
    blr

function longjmp
    for_kept_registers lwz, lmw, lfd
    mtlr %r5
    mtcr %r6
    mr. %r3, %r4
    bnelr
    li %r3, 1
    blr
