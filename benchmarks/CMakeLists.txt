# Built by `make bench`, with the flags of any other program. QuickFIX's headers need C++14.
function(add_quickfix_units name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${name} PROPERTIES CXX_STANDARD 14)
  target_compile_options(${name} PRIVATE -Wno-deprecated)
  target_link_libraries(${name} PUBLIC quickfix)
endfunction()

find_package(fmt REQUIRED)
add_library(bench_workloads STATIC EXCLUDE_FROM_ALL workloads.cpp)
target_link_libraries(bench_workloads PUBLIC fmt::fmt)

fixgen_add_dictionary(bench_ruled DICTIONARY FIX44 NAMESPACE ruled OVERLAY ten_rules.toml)
fixgen_add_dictionary(bench_unruled DICTIONARY FIX44 NAMESPACE unruled
  MESSAGES NewOrderSingle ExecutionReport OrderCancelRequest)
add_quickfix_units(bench_quickfix_codec quickfix_codec.cpp)
add_executable(bench_codec EXCLUDE_FROM_ALL codec_main.cpp fixgen_codec.cpp unchecked.cpp writing.cpp)
set_source_files_properties(unchecked.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
target_include_directories(bench_codec PRIVATE "${PROJECT_SOURCE_DIR}/runtime/src")
target_link_libraries(bench_codec PRIVATE
  bench_workloads bench_quickfix_codec bench_ruled bench_unruled
  fixgen_fix42 fixgen_fix44 fixgen_fix50sp2)

add_library(bench_roles OBJECT EXCLUDE_FROM_ALL
  net_main.cpp bare.cpp fixgen_roles.cpp outside.cpp probes.cpp)
target_link_libraries(bench_roles PUBLIC
  bench_workloads fixgen::runtime fixgen_fix42 fixgen_fix50sp2)
target_link_options(bench_roles PUBLIC LINKER:--wrap=posix_fallocate)
add_executable(bench_net EXCLUDE_FROM_ALL)
target_link_libraries(bench_net PRIVATE bench_roles)
add_executable(bench_probed EXCLUDE_FROM_ALL socket_probes.cpp)
target_link_libraries(bench_probed PRIVATE bench_roles)
target_link_options(bench_probed PRIVATE LINKER:--wrap=recv,--wrap=send)

add_quickfix_units(bench_quickfix_roles quickfix_roles.cpp)
add_executable(bench_quickfix EXCLUDE_FROM_ALL)
target_link_libraries(bench_quickfix PRIVATE bench_quickfix_roles bench_workloads)

# run.py times these two itself; the targets are for clang-tidy.
add_quickfix_units(bench_quickfix_unit units/quickfix.cpp)
add_library(bench_fixgen_unit OBJECT EXCLUDE_FROM_ALL units/fixgen.cpp)
target_link_libraries(bench_fixgen_unit PRIVATE fixgen::runtime fixgen_fix44)

add_custom_target(benchmarks)
add_dependencies(benchmarks bench_codec bench_net bench_probed bench_quickfix echo_acceptor)
