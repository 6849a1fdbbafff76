# The GameCube's and the Wii's CPU. One build of the core serves both DOLs, and Linux programs that run under qemu-ppc.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR powerpc)
set(CMAKE_C_COMPILER powerpc-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER powerpc-linux-gnu-g++)
add_compile_options(-mcpu=750 -fno-pie -fno-stack-protector -fno-asynchronous-unwind-tables -ffunction-sections
                    -fdata-sections)
