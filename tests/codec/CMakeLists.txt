add_executable(shuffled_writer shuffled_writer.cpp)
target_compile_options(shuffled_writer PRIVATE -O0)
target_link_libraries(shuffled_writer PRIVATE fixgen_fix44)

add_executable(decimal_calculator decimal_calculator.cpp)
target_compile_options(decimal_calculator PRIVATE -O0)
target_link_libraries(decimal_calculator PRIVATE fixgen::codec)
