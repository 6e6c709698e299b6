# The users' toolchain for Windows, with the libraries that windows_setup.sh gathers and this
# checkout's own Wine.
get_filename_component(_libraries
  "${CMAKE_CURRENT_LIST_DIR}/../build-windows-libraries/Library" ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH "${_libraries}")
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${_libraries}/include")  # for doctest
set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_LIST_DIR}/wine.sh" CACHE STRING "")
include("${CMAKE_CURRENT_LIST_DIR}/../runtime/cmake/mingw.cmake")
