add_executable(market_maker main.cpp)
target_link_libraries(market_maker PRIVATE fixgen::runtime fixgen_venue)

add_executable(market_maker_tests market_maker_test.cpp)
target_compile_options(market_maker_tests PRIVATE -O0)
target_link_libraries(market_maker_tests PRIVATE fixgen::runtime fixgen_venue fixgen_test_main)
add_test(NAME market_maker_tests COMMAND market_maker_tests)
