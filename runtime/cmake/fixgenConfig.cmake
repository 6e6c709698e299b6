# find_package(fixgen) gives fixgen::codec, fixgen::runtime and fixgen_add_dictionary().
# The runtime is built inside the calling project, with its compiler, and only if it is linked.

if(NOT TARGET fixgen::codec)
  get_filename_component(_fixgen_runtime "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
  add_subdirectory("${_fixgen_runtime}" "${CMAKE_BINARY_DIR}/_fixgen" EXCLUDE_FROM_ALL)
  unset(_fixgen_runtime)
endif()

foreach(_fixgen_component IN LISTS fixgen_FIND_COMPONENTS)
  set(_fixgen_problem "")
  if(_fixgen_component STREQUAL "runtime")
    get_property(_fixgen_problem GLOBAL PROPERTY FIXGEN_RUNTIME_UNAVAILABLE)
  elseif(NOT _fixgen_component STREQUAL "codec")
    set(_fixgen_problem "the components are codec and runtime, not ${_fixgen_component}")
  endif()
  if(NOT _fixgen_problem)
    set(fixgen_${_fixgen_component}_FOUND TRUE)
  elseif(fixgen_FIND_REQUIRED_${_fixgen_component})
    set(fixgen_FOUND FALSE)
    set(fixgen_NOT_FOUND_MESSAGE "${_fixgen_problem}")
  endif()
endforeach()
