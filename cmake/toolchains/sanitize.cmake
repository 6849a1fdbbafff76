# This machine, with every finding of ASan and UBSan fatal. It is clang because libFuzzer is: a fuzzer needs only
# to link these libraries with -fsanitize=fuzzer.
set(CMAKE_C_COMPILER clang)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_C_FLAGS_INIT "-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all")
# The check of virtual calls needs RTTI, which the core is built without.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-sanitize=vptr -D_GLIBCXX_ASSERTIONS")
