include("${CMAKE_CURRENT_LIST_DIR}/generator.cmake")

# Sets `argument` to what the generator is given for a path or a bundled name, and `file` to the
# file behind it.
function(_fixgen_locate dictionary argument file)
  get_filename_component(path "${dictionary}" ABSOLUTE)
  set(${argument} "${path}" PARENT_SCOPE)
  if(dictionary MATCHES "^FIX(4[0-4]|50|50SP[12]|T11|Latest)$")
    set(${argument} "${dictionary}" PARENT_SCOPE)
    get_filename_component(path
      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../dictionaries/${dictionary}.xml" ABSOLUTE)
  elseif(NOT EXISTS "${path}")
    message(FATAL_ERROR "fixgen_add_dictionary: ${path} does not exist, and ${dictionary} is none "
      "of FIX40 to FIX44, FIX50, FIX50SP1, FIX50SP2, FIXT11 and FIXLatest")
  endif()
  set(${file} "${path}" PARENT_SCOPE)
endfunction()

# fixgen_add_dictionary(TARGET DICTIONARY path-or-bundled-name NAMESPACE ns
#                       [TRANSPORT path-or-bundled-name] [OVERLAY path] [MESSAGES name...] [STRICT])
#
# Defines the static library TARGET, whose headers are <ns/...>. It is built only if it is linked.
function(fixgen_add_dictionary target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "DICTIONARY;NAMESPACE;TRANSPORT;OVERLAY" "MESSAGES")
  if(NOT arg_DICTIONARY OR NOT arg_NAMESPACE OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: fixgen_add_dictionary(TARGET DICTIONARY path NAMESPACE ns "
      "[TRANSPORT path] [OVERLAY path] [MESSAGES name...] [STRICT])")
  endif()

  _fixgen_find_generator(generator inputs)
  _fixgen_locate("${arg_DICTIONARY}" arguments file)
  list(APPEND inputs "${file}")
  if(arg_TRANSPORT)
    _fixgen_locate("${arg_TRANSPORT}" transport file)
    list(APPEND arguments --transport "${transport}")
    list(APPEND inputs "${file}")
  endif()
  if(arg_OVERLAY)
    get_filename_component(file "${arg_OVERLAY}" ABSOLUTE)
    list(APPEND arguments --overlay "${file}")
    list(APPEND inputs "${file}")
  endif()
  foreach(message IN LISTS arg_MESSAGES)
    list(APPEND arguments --messages "${message}")
  endforeach()
  if(arg_STRICT)
    list(APPEND arguments --strict)
  endif()

  set(root "${CMAKE_CURRENT_BINARY_DIR}/${target}_generated")
  set(folder "${root}/${arg_NAMESPACE}")
  set(tables "${folder}/tables")
  # Which message headers exist is not known until the generator has run, and Ninja does not notice
  # a change to an undeclared output until the next build. Each of them includes dictionary.hpp, so
  # touching that makes one build enough.
  set(outputs
    "${folder}/dictionary.hpp" "${tables}/fields.cpp" "${tables}/groups.cpp" "${tables}/messages.cpp")
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${generator}" compile ${arguments} -o "${root}" --namespace "${arg_NAMESPACE}"
    COMMAND "${CMAKE_COMMAND}" -E touch ${outputs}
    DEPENDS ${inputs}
    COMMENT "Compiling the FIX dictionary ${arg_DICTIONARY}"
    VERBATIM)

  # messages.cpp registers the dictionary with the engine. A program may name nothing in it, so the
  # linker is asked for a symbol of the same object file.
  string(MAKE_C_IDENTIFIER "fixgen_dictionary_${arg_NAMESPACE}" anchor)
  file(CONFIGURE OUTPUT "${root}/registration.cpp" @ONLY CONTENT
    [[#include <@arg_NAMESPACE@/tables/messages.cpp>  // NOLINT(bugprone-suspicious-include)

extern "C" const char @anchor@ = 0;
]])
  set_source_files_properties("${tables}/messages.cpp" PROPERTIES HEADER_FILE_ONLY ON)

  add_library(${target} STATIC EXCLUDE_FROM_ALL ${outputs} "${root}/registration.cpp")
  target_include_directories(${target} PUBLIC "${root}")
  target_link_libraries(${target} PUBLIC fixgen::codec)
  if(APPLE)
    target_link_libraries(${target} INTERFACE "-Wl,-u,_${anchor}")
  elseif(MSVC)
    target_link_libraries(${target} INTERFACE "-INCLUDE:${anchor}")
  else()
    target_link_libraries(${target} INTERFACE "-Wl,-u,${anchor}")
  endif()
endfunction()
