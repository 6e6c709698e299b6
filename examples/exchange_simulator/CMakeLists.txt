add_executable(exchange_simulator main.cpp)
target_link_libraries(exchange_simulator PRIVATE fixgen::runtime fixgen_venue)
