add_executable(router main.cpp)
target_link_libraries(router PRIVATE fixgen::runtime fixgen_fix42 fixgen_fix44 fixgen_fix50sp2)
