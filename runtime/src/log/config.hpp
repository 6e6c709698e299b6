#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <fixgen/log/sink.hpp>
#include <string>

namespace fixgen::detail {

struct LogConfig {
    LogLevel level = LogLevel::Info;
    std::string file;  // empty: stderr
    std::size_t queue_bytes = std::size_t{4} << 20;
    bool ignore_sighup = false;  // applied by the Logger, to the whole process
    std::chrono::milliseconds repeat_window{5000};
};

}  // namespace fixgen::detail
