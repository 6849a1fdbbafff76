// The DOL's header, and all that must be done before C++ can run. It is assembled for each console.

#include "ports/gx/processor.inc"

.macro map_block register, upper, lower
    load %r3, \lower
    mtspr \register + 1, %r3
    load %r3, \upper
    mtspr \register, %r3
.endm

// Seven sections of code and eleven of data each have an offset, an address and a size.
.macro for_sections text, data, library
    .long \text
    .fill 6, 4
    .long \data, \library
    .fill 9, 4
.endm

    .section .header, "a"
header:
    for_sections text_offset, data_offset, 0
    for_sections text_start, data_start, library_start
    for_sections text_bytes, data_bytes, 0
    .long zeroed_start, zeroed_bytes, _start
#ifdef WS_WII
    .asciz "workshop64 Wii"
#else
    .asciz "workshop64 GameCube"
#endif
    .org header + 0x100

    .section .start, "ax"
    .globl _start
_start:
    // The loader's map of memory can be replaced only while it is not in use.
    mfmsr %r3
    rlwinm %r3, %r3, 0, ~INTERRUPTS_ON
    mtmsr %r3
    load %r3, untranslated - CACHED_WINDOW
    mtsrr0 %r3
    li %r3, 0
    mtsrr1 %r3
    rfi
untranslated:
    .irp register, CODE_BLOCK_0 + 2, CODE_BLOCK_0 + 4, CODE_BLOCK_0 + 6, DATA_BLOCK_0 + 4, DATA_BLOCK_0 + 6
    mtspr (\register), %r3
    .endr
    map_block CODE_BLOCK_0, CACHED_WINDOW | ALL_256_MB, WRITABLE
    map_block DATA_BLOCK_0, CACHED_WINDOW | ALL_256_MB, WRITABLE
    map_block (DATA_BLOCK_0 + 2), UNCACHED_WINDOW | ALL_256_MB, WRITABLE | UNCACHED
#ifdef WS_WII
    // The GameCube has no such register, and emulators tell the two consoles' programs apart by this write.
    mfspr %r3, HID4
    oris %r3, %r3, MORE_BLOCKS@h
    mtspr HID4, %r3
    isync
    map_block DATA_BLOCK_4, CACHED_WINDOW | SECOND_MEMORY | ALL_256_MB, SECOND_MEMORY | WRITABLE
#endif

    // A cache that was off holds noise, and one that was on holds the program.
    mfspr %r3, HID0
    andi. %r4, %r3, DATA_CACHE_ON
    bne 1f
    ori %r3, %r3, DATA_CACHE_CLEAR
1:  ori %r3, %r3, DATA_CACHE_ON | CODE_CACHE_ON | CODE_CACHE_CLEAR | BRANCH_PREDICTION
    sync
    mtspr HID0, %r3
    isync

    load %r3, translated
    mtsrr0 %r3
    li %r3, RUNNING
    mtsrr1 %r3
    rfi
translated:
    load %r1, stack_top
    li %r0, 0
    stwu %r0, -16(%r1)

    // Loaders leave the mode in which denormals are zero, and scripts would see that.
    .irp field, 0, 1, 2, 3, 4, 5, 6, 7
    mtfsfi \field, 0
    .endr

    load %r3, zeroed_start - 4
    load %r4, zeroed_end - 4
1:  stwu %r0, 4(%r3)
    cmplw %r3, %r4
    blt 1b

    load %r3, free_start
    load %r4, free_end
    subf %r4, %r3, %r4
    b run_gx
