# conda-forge's GCC, which builds against glibc 2.17, so that the program runs on any later one.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_CXX_COMPILER
    ${CMAKE_CURRENT_LIST_DIR}/../../build/portable-tools/bin/x86_64-conda-linux-gnu-g++)
