ENTRY(_start)
MEMORY { wram : ORIGIN = 0x03800000, LENGTH = 0x7E00 } /* As far as a ROM's header may load. */
SECTIONS {
    /* The zeroed data is part of the image, so the start has nothing to clear. */
    .image : { KEEP(*(.start)) *(.text .text.* .rodata .rodata.* .data .data.* .bss .bss.*) . = ALIGN(4); } > wram
    /DISCARD/ : { *(.ARM.exidx*) }
}
