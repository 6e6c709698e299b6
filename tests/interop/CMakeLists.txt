add_executable(fixgen_peer fixgen_peer.cpp)
target_compile_options(fixgen_peer PRIVATE -O0)
target_link_libraries(fixgen_peer PRIVATE fixgen::runtime fixgen_fix42 fixgen_fix44 fixgen_fix50sp1)

find_library(QUICKFIX_LIBRARY quickfix REQUIRED)
add_executable(quickfix_peer quickfix_peer.cpp)
# Its headers have exception specifications, which C++17 removed.
set_target_properties(quickfix_peer PROPERTIES CXX_STANDARD 14)
target_compile_options(quickfix_peer PRIVATE -O0)
target_link_libraries(quickfix_peer PRIVATE ${QUICKFIX_LIBRARY} pthread)
