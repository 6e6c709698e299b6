# A toolchain file that builds for Windows on x86-64 from Linux, with Debian's MinGW-w64:
#   cmake -B build --toolchain "$(fixgen --cmake-dir)/mingw.cmake" -DCMAKE_FIND_ROOT_PATH=FOLDER
# FOLDER holds the include and lib folders of fmt and OpenSSL for Windows. Tests run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine CACHE STRING "What runs the programs")
# The programs then need none of the compiler's DLLs.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# Linux's own headers and libraries must not be found.
list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
