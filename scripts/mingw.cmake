# Cross-compiles for Windows on x86-64 with Debian's MinGW-w64, against the libraries that
# windows_setup.sh gathers. Programs run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_LIST_DIR}/wine.sh")
# The programs then need none of the compiler's DLLs.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

get_filename_component(CMAKE_FIND_ROOT_PATH
  "${CMAKE_CURRENT_LIST_DIR}/../build-windows-libraries/Library" ABSOLUTE)
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${CMAKE_FIND_ROOT_PATH}/include")
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
