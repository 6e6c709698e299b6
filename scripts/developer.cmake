# Flags and helpers for working on fixgen itself. None of this reaches users' builds.

set(FIXGEN_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined or thread")
set(FIXGEN_ONLY "" CACHE STRING "The folders to add, if not every example, test and benchmark")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror)
if(FIXGEN_SANITIZE)
  add_compile_options(-fsanitize=${FIXGEN_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${FIXGEN_SANITIZE})
endif()

# As in the runtime, NAME_linux.cpp and NAME_windows.cpp are built only for that system.
if(WIN32)
  set(FIXGEN_FOREIGN_SOURCES "_linux\\.cpp$")
else()
  set(FIXGEN_FOREIGN_SOURCES "_windows\\.cpp$")
endif()

# A doctest program made of every .cpp file in the calling folder, linked with the other arguments.
# Test code is not optimised: that would cost more time than it saves.
function(fixgen_add_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "${FIXGEN_FOREIGN_SOURCES}")
  add_executable(${name} ${sources})
  target_compile_options(${name} PRIVATE -O0)
  # Most of the time goes on headers, so the files with test cases are compiled as one unit.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  list(FILTER sources INCLUDE REGEX "(_test|/test_[^/]*)\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP cases)
  target_include_directories(${name} PRIVATE
    "${PROJECT_SOURCE_DIR}/runtime/src" "${PROJECT_SOURCE_DIR}/tests/runtime")
  target_link_libraries(${name} PRIVATE fixgen_test_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

macro(fixgen_add_developer_targets)
  enable_testing()
  file(GLOB support CONFIGURE_DEPENDS tests/runtime/support/*.cpp)
  list(FILTER support EXCLUDE REGEX "${FIXGEN_FOREIGN_SOURCES}")
  add_library(fixgen_test_main OBJECT tests/runtime/main.cpp ${support})
  target_include_directories(fixgen_test_main PRIVATE tests/runtime)
  target_compile_options(fixgen_test_main PRIVATE -O0)

  # Each dictionary is compiled once, and only if a target links it: fixgen_fix44, fixgen_fixt11...
  foreach(version FIX40 FIX41 FIX42 FIX43 FIX44 FIX50 FIX50SP1 FIX50SP2 FIXT11)
    string(TOLOWER ${version} namespace)
    fixgen_add_dictionary(fixgen_${namespace} DICTIONARY ${version} NAMESPACE ${namespace})
  endforeach()
  fixgen_add_dictionary(fixgen_venue DICTIONARY dictionaries/example_venue.xml NAMESPACE venue)
  # The examples have its rules too; the engine's tests send whatever orders suit them.
  fixgen_add_dictionary(fixgen_venue_with_rules DICTIONARY dictionaries/example_venue.xml
    NAMESPACE venue OVERLAY dictionaries/example_venue.toml)

  file(GLOB lists CONFIGURE_DEPENDS
    examples/*/CMakeLists.txt tests/*/CMakeLists.txt tests/runtime/*/CMakeLists.txt
    benchmarks/CMakeLists.txt)
  if(WIN32)
    list(FILTER lists EXCLUDE REGEX "/(benchmarks|fuzz|interop)/CMakeLists.txt$")
  endif()
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
    if(NOT FIXGEN_ONLY OR folder IN_LIST FIXGEN_ONLY)
      add_subdirectory("${folder}")
    endif()
  endforeach()
endmacro()
