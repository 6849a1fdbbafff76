/* A DOL, byte for byte: its header, one section of code and one of data. `ws64 cart` adds the library. */
ENTRY(_start)

/* The Homebrew Channel and Swiss keep their loaders above it. */
library_start = 0x80a00000;
library_end = 0x81300000;

SECTIONS {
    . = 0x80004000 - 0x100; /* Below the code are the vectors, and what the loader left. */
    .header : { header_start = .; KEEP(*(.header)) }
    .text : { text_start = .; KEEP(*(.start)) *(.text .text.* .glink) . = ALIGN(32); }
    .data : {
        data_start = .;
        *(.rodata .rodata.* .sdata2 .sdata2.*)
        constructors_start = .; KEEP(*(.init_array* .ctors*)) constructors_end = .;
        *(.data .data.* .sdata .sdata.*)
        *(.got2 .got) /* Debian's libgcc is position-independent. */
        . = ALIGN(32);
        data_end = .;
    }
    .bss (NOLOAD) : ALIGN(32) {
        zeroed_start = .;
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(32);
        zeroed_end = .;
    }
    /DISCARD/ : { *(.eh_frame .gcc_except_table* .note.* .comment) }
}

text_offset = text_start - header_start;
text_bytes = data_start - text_start;
data_offset = data_start - header_start;
data_bytes = data_end - data_start;
zeroed_bytes = zeroed_end - zeroed_start;

stack_bottom = zeroed_end;
stack_top = stack_bottom + 512K;
free_start = stack_top;
free_end = library_start;

ASSERT(constructors_start == constructors_end, "Nothing runs static constructors; make the globals constant.")
ASSERT(free_end - free_start >= 3M + 256K, "Too little memory is left for a game.")
