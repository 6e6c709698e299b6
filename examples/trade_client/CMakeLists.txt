add_executable(trade_client main.cpp)
target_link_libraries(trade_client PRIVATE fixgen::runtime fixgen_venue_with_rules)
