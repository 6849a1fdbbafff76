/* Three segments on consecutive pages, as the loader of a .3dsx places them. `base` comes from the command line. */
ENTRY(_start)
PHDRS {
    code PT_LOAD FLAGS(5);
    constants PT_LOAD FLAGS(4);
    data PT_LOAD FLAGS(6);
}
SECTIONS {
    .text base : { KEEP(*(.text._start)) *(.text .text.*) . = ALIGN(4); } :code
    .rodata ALIGN(4K) : { *(.rodata .rodata.*) . = ALIGN(4); } :constants
    .init_array : { constructors_start = .; *(.init_array*) constructors_end = .; } :constants
    /* `ws64 cart` lengthens this segment by the library, so even the zeroed variables are in the file. */
    .data ALIGN(4K) : {
        LONG(0x34365357) /* "WS64" */
        library_bytes = .;
        LONG(0)
        *(.data .data.* .bss .bss.* COMMON)
        . = ALIGN(8);
        library_start = .;
    } :data
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
ASSERT(constructors_start == constructors_end, "Nothing runs static constructors; make the globals constant.")
