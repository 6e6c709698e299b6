# One static library per layer, so that the linker enforces their order.
# Users link fixgen::codec or fixgen::runtime.
cmake_minimum_required(VERSION 3.20)

option(FIXGEN_WITH_NUMA "Use libnuma, if it is installed, for NUMA binding" ON)
option(FIXGEN_WITH_OPENSSL "Use OpenSSL, if it is installed, for TLS" ON)
option(FIXGEN_WITH_POSTGRES "Use libpq, if it is installed, for a standby" ON)
option(FIXGEN_WITH_CCTZ "Use cctz, if it is installed, for named time zones" ON)
option(FIXGEN_WITH_MANIFEST "On Windows, give programs a manifest that makes their arguments UTF-8" ON)

include(cmake/dictionary.cmake)
file(STRINGS VERSION version)

# A source named NAME_linux.cpp or NAME_windows.cpp is built only for that system.
if(WIN32)
  set(foreign_sources "_linux\\.cpp$")
else()
  set(foreign_sources "_windows\\.cpp$")
endif()

function(_fixgen_layer name)
  set(globs "")
  foreach(folder IN LISTS ARGN)
    list(APPEND globs "src/${folder}/*.cpp")
  endforeach()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${globs})
  list(FILTER sources EXCLUDE REGEX "${foreign_sources}|/for_codec/[^/]*$")
  add_library(fixgen_${name} STATIC ${sources})
  target_compile_features(fixgen_${name} PUBLIC cxx_std_20)
  target_include_directories(fixgen_${name} PUBLIC include PRIVATE src)
  target_compile_definitions(fixgen_${name} PRIVATE ${features})
  if(WIN32)
    target_compile_definitions(fixgen_${name} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  endif()
  # GCC spills AVX values to a stack that it aligns to only 16 bytes on Windows (its bug 54412).
  if(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(fixgen_${name} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  # One unit a layer builds several times faster, and lets the hot path inline across files.
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(fixgen_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    list(FILTER sources EXCLUDE REGEX "/kernel_[^/]*$")  # they share their functions' names
    list(FILTER sources EXCLUDE REGEX "/per_session_state\\.cpp$")  # it is linked only if called
    foreach(source IN LISTS sources)
      file(RELATIVE_PATH path "${CMAKE_CURRENT_SOURCE_DIR}/src" "${source}")
      string(REGEX MATCH "^[^/]+" folder "${path}")
      if(path MATCHES "_windows\\.cpp$")
        string(APPEND folder _windows)  # keeps the macros of <windows.h> from the portable code
      endif()
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
    endforeach()
  endif()
  # A project that chose no build type still gets a fast engine.
  if(NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
    target_compile_options(fixgen_${name} PRIVATE $<$<CONFIG:>:-O2>)
  endif()
endfunction()

# Stands in for fixgen::runtime, so that only the projects that link it are stopped.
function(_fixgen_runtime_unavailable reason)
  message(STATUS "fixgen: ${reason}")
  set_property(GLOBAL PROPERTY FIXGEN_RUNTIME_UNAVAILABLE "${reason}")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/runtime_unavailable.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "#error \"${reason}\"\n")
  add_library(fixgen_runtime STATIC EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(fixgen_runtime PUBLIC fixgen_codec)
  add_library(fixgen::runtime ALIAS fixgen_runtime)
endfunction()

# Sets NAME_library and adds FIXGEN_HAVE_NAME to `features`, if the library is wanted and installed.
macro(_fixgen_optional_library name header library)
  set(${name}_library "")
  if(FIXGEN_WITH_${name})
    find_path(FIXGEN_${name}_INCLUDE_DIR ${header} ${ARGN})
    find_library(FIXGEN_${name}_LIBRARY ${library})
    mark_as_advanced(FIXGEN_${name}_INCLUDE_DIR FIXGEN_${name}_LIBRARY)
    if(FIXGEN_${name}_INCLUDE_DIR AND FIXGEN_${name}_LIBRARY)
      set(${name}_library fixgen_${library})
      add_library(fixgen_${library} INTERFACE)
      target_include_directories(fixgen_${library} SYSTEM INTERFACE "${FIXGEN_${name}_INCLUDE_DIR}")
      target_link_libraries(fixgen_${library} INTERFACE "${FIXGEN_${name}_LIBRARY}")
      list(APPEND features FIXGEN_HAVE_${name})
    else()
      message(STATUS "fixgen: lib${library} not found; settings that need it will be refused")
    endif()
  endif()
endmacro()

set(features "")
_fixgen_layer(codec codec)
add_library(fixgen::codec ALIAS fixgen_codec)

if(MINGW)
  # A dictionary's templates can need more sections than an ordinary object file has.
  target_compile_options(fixgen_codec PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  # What MinGW's standard library lacks or gets wrong.
  target_sources(fixgen_codec PRIVATE src/platform/for_codec/system_time_windows.cpp)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_sources(fixgen_codec PRIVATE src/platform/for_codec/thread_locals_windows.cpp)
    target_link_options(fixgen_codec INTERFACE LINKER:-u,fixgen_order_thread_keys)
  endif()
endif()

if(NOT CMAKE_SYSTEM_NAME MATCHES "^(Linux|Windows)$")
  _fixgen_runtime_unavailable(
    "fixgen::runtime is for Linux and Windows; only fixgen::codec is portable")
  return()
endif()
if(NOT TARGET fmt::fmt)
  find_package(fmt QUIET)
endif()
if(NOT TARGET fmt::fmt)
  _fixgen_runtime_unavailable("fixgen::runtime needs fmt. Install it with \
'sudo apt install libfmt-dev' or 'sudo dnf install fmt-devel', then run cmake again")
  return()
endif()
# A package of fmt for Windows may hold a library for MSVC alone.
set(fmt_library fmt::fmt)
if(MINGW AND TARGET fmt::fmt-header-only)
  set(fmt_library fmt::fmt-header-only)
endif()
find_package(Threads REQUIRED)

set(NUMA_library "")
set(POSTGRES_library "")
if(NOT WIN32)
  _fixgen_optional_library(NUMA numa.h numa)
  _fixgen_optional_library(POSTGRES libpq-fe.h pq PATH_SUFFIXES postgresql)
endif()
_fixgen_optional_library(CCTZ cctz/time_zone.h cctz)
set(OPENSSL_library "")
if(FIXGEN_WITH_OPENSSL)
  find_package(OpenSSL 3 QUIET)
  if(TARGET OpenSSL::SSL AND OpenSSL_FOUND)
    set(OPENSSL_library OpenSSL::SSL)
    list(APPEND features FIXGEN_HAVE_OPENSSL)
  else()
    message(STATUS "fixgen: OpenSSL 3 not found; TLS settings will be refused")
  endif()
endif()

_fixgen_layer(session session)
target_link_libraries(fixgen_session PUBLIC fixgen_codec)

_fixgen_layer(platform platform)
target_link_libraries(fixgen_platform PUBLIC Threads::Threads PRIVATE ${NUMA_library})
if(WIN32)
  target_link_libraries(fixgen_platform PUBLIC ws2_32 PRIVATE advapi32 synchronization winmm)
endif()

_fixgen_layer(store store)
target_link_libraries(fixgen_store PUBLIC fixgen_codec fixgen_platform)

_fixgen_layer(net net)
target_link_libraries(fixgen_net PUBLIC fixgen_platform PRIVATE ${OPENSSL_library} ${CMAKE_DL_LIBS})
if(WIN32)
  target_link_libraries(fixgen_net PRIVATE crypt32)
endif()

_fixgen_layer(log log)
target_link_libraries(fixgen_log PUBLIC fixgen_platform PRIVATE ${fmt_library})

_fixgen_layer(settings settings)
target_link_libraries(fixgen_settings
  PUBLIC fixgen_session fixgen_net fixgen_log
  PRIVATE ${fmt_library} ${CCTZ_library})

_fixgen_layer(standby standby)
target_link_libraries(fixgen_standby
  PUBLIC fixgen_store fixgen_log
  PRIVATE ${fmt_library} ${POSTGRES_library})

_fixgen_layer(engine engine)
target_link_libraries(fixgen_engine
  PUBLIC fixgen_session fixgen_store fixgen_net fixgen_log fixgen_settings fixgen_standby
  PRIVATE ${fmt_library})

_fixgen_layer(admin admin)
target_link_libraries(fixgen_admin PUBLIC fixgen_engine PRIVATE ${fmt_library})
target_compile_definitions(fixgen_admin PRIVATE FIXGEN_VERSION="${version}")

_fixgen_layer(testing testing)
target_link_libraries(fixgen_testing PUBLIC fixgen_engine PRIVATE ${fmt_library})

_fixgen_layer(runtime facade)
target_link_libraries(fixgen_runtime PUBLIC fixgen_testing fixgen_admin fixgen_engine PRIVATE ${fmt_library})
add_library(fixgen::runtime ALIAS fixgen_runtime)
if(MINGW AND FIXGEN_WITH_MANIFEST)
  add_library(fixgen_manifest OBJECT cmake/utf8.rc)
  add_dependencies(fixgen_runtime fixgen_manifest)
  target_sources(fixgen_runtime INTERFACE
    "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:fixgen_manifest>>")
endif()

if(FIXGEN_DEVELOPER)
  # Tests include private headers.
  target_link_libraries(fixgen_net INTERFACE ${OPENSSL_library})
  target_link_libraries(fixgen_log INTERFACE ${fmt_library})
  target_compile_definitions(fixgen_platform INTERFACE ${features})
endif()
