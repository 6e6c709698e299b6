cmake_minimum_required(VERSION 3.20)
file(STRINGS runtime/VERSION _fixgen_version)
project(fixgen VERSION ${_fixgen_version} LANGUAGES CXX)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" _fixgen_top_level)
option(FIXGEN_DEVELOPER "Build tests, examples and benchmarks, with warnings as errors" OFF)
option(FIXGEN_INSTALL "Have cmake --install install fixgen" ${_fixgen_top_level})

if(_fixgen_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(FIXGEN_DEVELOPER)
  include(scripts/developer.cmake)
endif()

if(_fixgen_top_level)
  add_subdirectory(runtime)
else()
  add_subdirectory(runtime EXCLUDE_FROM_ALL)
endif()

if(FIXGEN_INSTALL)
  include(scripts/install.cmake)
endif()

if(FIXGEN_DEVELOPER)
  fixgen_add_developer_targets()
endif()
