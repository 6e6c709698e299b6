# libFuzzer targets, for a Clang build with -DFIXGEN_SANITIZE=address,undefined,fuzzer-no-link.
# In any other build they are there for clang-tidy alone.
add_custom_target(fuzzers)

function(add_fuzzer name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_include_directories(fuzz_${name} PRIVATE
    "${PROJECT_SOURCE_DIR}/runtime/src" "${PROJECT_SOURCE_DIR}/tests/runtime")
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  add_dependencies(fuzzers fuzz_${name})
endfunction()

fixgen_add_dictionary(fixgen_ruled DICTIONARY ../runtime/codec/lab.xml NAMESPACE ruled
  OVERLAY rules.toml)

add_fuzzer(admin fixgen_admin)
add_fuzzer(decoder fixgen_lab fixgen_ruled fixgen_fix42)
add_fuzzer(framer fixgen_codec)
add_fuzzer(journal fixgen_standby)
add_fuzzer(proxy fixgen_net)
add_fuzzer(row fixgen_codec)
add_fuzzer(session fixgen_session fixgen_store fixgen_fix44 fixgen_checked)
add_fuzzer(settings fixgen_settings fixgen_store)
add_fuzzer(standards fixgen_fix42 fixgen_fix44 fixgen_fix50sp2)
