#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace fixgen::detail {

enum class Replication : std::uint8_t { Sync, Async };

struct StandbyConfig {
    std::string url;  ///< Empty in an engine that runs alone.
    Replication replication = Replication::Sync;
    std::chrono::nanoseconds failover_timeout = std::chrono::seconds(5);
    std::string group;             ///< Empty takes the group that has this engine's sessions.
    bool yields_at_start = false;  ///< Leaves the first election to the others.
};

}  // namespace fixgen::detail
