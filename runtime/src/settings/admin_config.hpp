#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

namespace fixgen::detail {

struct AdminConfig {
    std::uint16_t port = 0;  // 0: off
    std::string host = "127.0.0.1";
    std::string token;
    std::size_t max_connections = 16;
    std::size_t max_request_size = 4096;
    std::uint32_t max_requests_per_second = 1000;  // for each connection
    std::chrono::nanoseconds idle_timeout = std::chrono::minutes(10);
    int cpu_core = -1;

    std::uint16_t metrics_port = 0;  // 0: off
    std::string metrics_host = "127.0.0.1";
};

}  // namespace fixgen::detail
