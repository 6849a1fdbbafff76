// The processor's special registers, and their bits.

#define CODE_BLOCK_0 528
#define DATA_BLOCK_0 536
#define DATA_BLOCK_4 568
#define ALL_256_MB 0x1fff
#define WRITABLE 0x02
#define UNCACHED 0x28
#define CACHED_WINDOW 0x80000000
#define UNCACHED_WINDOW 0xc0000000
#define SECOND_MEMORY 0x10000000

#define HID0 1008
#define CODE_CACHE_ON 0x8000
#define DATA_CACHE_ON 0x4000
#define CODE_CACHE_CLEAR 0x0800
#define DATA_CACHE_CLEAR 0x0400
#define BRANCH_PREDICTION 0x0024
#define HID2 920
#define GATHER_WRITES 0x40000000
#define GATHER_ADDRESS 921
#define HID4 1011
#define MORE_BLOCKS 0x82000000

// In the machine state. RUNNING is floats, machine checks and the map of memory.
#define RUNNING 0x3032
#define INTERRUPTS_ON 0x8000

.macro load register, value
    lis \register, (\value)@h
    ori \register, \register, (\value)@l
.endm

.macro function name
    .section .text.\name, "ax"
    .balign 4
    .globl \name
\name:
.endm
