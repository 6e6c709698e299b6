# libFuzzer targets, for a Clang build with -DFIXGEN_SANITIZE=address,undefined,fuzzer-no-link.
# In any other build they are there for clang-tidy alone.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_custom_target(fuzzers)
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL "${source}")
  target_include_directories(fuzz_${name} PRIVATE
    "${PROJECT_SOURCE_DIR}/runtime/src" "${PROJECT_SOURCE_DIR}/tests/runtime")
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  if(name MATCHES "^(framer|decoder)$")
    target_link_libraries(fuzz_${name} PRIVATE fixgen_lab)
  elseif(name STREQUAL "standards")
    target_link_libraries(fuzz_${name} PRIVATE fixgen_fix42 fixgen_fix44 fixgen_fix50sp2)
  else()
    target_link_libraries(fuzz_${name} PRIVATE fixgen::runtime fixgen_fix44)
  endif()
  add_dependencies(fuzzers fuzz_${name})
endforeach()
