add_executable(echo_acceptor echo_acceptor.cpp)
target_link_libraries(echo_acceptor PRIVATE fixgen::runtime
  fixgen_fix40 fixgen_fix41 fixgen_fix42 fixgen_fix43 fixgen_fix44
  fixgen_fix50 fixgen_fix50sp1 fixgen_fix50sp2)
