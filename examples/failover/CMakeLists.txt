add_executable(failover_gateway gateway.cpp)
target_link_libraries(failover_gateway PRIVATE fixgen::runtime fixgen_fix44)
add_executable(failover_client client.cpp)
target_link_libraries(failover_client PRIVATE fixgen::runtime fixgen_fix44)
