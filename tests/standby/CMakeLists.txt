add_executable(standby_subject subject.cpp)
target_compile_options(standby_subject PRIVATE -O0)
target_link_libraries(standby_subject PRIVATE fixgen::runtime fixgen_fix44)
