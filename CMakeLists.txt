cmake_minimum_required(VERSION 3.20)
project(fixgen VERSION 1.0.0 LANGUAGES CXX)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" _fixgen_top_level)
option(FIXGEN_DEVELOPER "Build tests, examples and benchmarks, with warnings as errors" OFF)

if(_fixgen_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(FIXGEN_DEVELOPER)
  include(scripts/developer.cmake)
endif()

add_subdirectory(runtime)

if(FIXGEN_DEVELOPER)
  fixgen_add_developer_targets()
endif()
