add_executable(chaos_subject subject.cpp)
target_compile_options(chaos_subject PRIVATE -O0)
target_link_libraries(chaos_subject PRIVATE fixgen::runtime fixgen_fix44)
