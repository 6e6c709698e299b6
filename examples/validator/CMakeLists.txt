# cmake -S examples/validator -B build-validator -Dfixgen_DIR="$(fixgen --cmake-dir)" -DDICTIONARY=path
cmake_minimum_required(VERSION 3.20)
project(validator LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
if(NOT TARGET fixgen::codec)
  find_package(fixgen REQUIRED)
endif()

set(DICTIONARY "${CMAKE_CURRENT_SOURCE_DIR}/../../dictionaries/example_venue.xml"
    CACHE STRING "A dictionary's path, or a bundled name such as FIX44")
# A relative path is meant from where cmake was first run.
if(NOT IS_ABSOLUTE "${DICTIONARY}" AND EXISTS "$ENV{PWD}/${DICTIONARY}")
  set(DICTIONARY "$ENV{PWD}/${DICTIONARY}" CACHE STRING "" FORCE)
endif()

fixgen_add_dictionary(validator_dictionary DICTIONARY "${DICTIONARY}" NAMESPACE validated)
add_executable(validator main.cpp)
target_link_libraries(validator PRIVATE validator_dictionary fixgen::codec)
