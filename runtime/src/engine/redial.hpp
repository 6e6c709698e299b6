#pragma once

#include <algorithm>

#include "settings/config.hpp"

namespace fixgen::detail {

/// Which host an initiator tries next, and when.
class Redial {
public:
    explicit Redial(const ConnectConfig& config) : config_(config) {}

    const Endpoint& host() const { return config_.hosts[host_]; }
    Instant due() const { return due_; }

    /// An attempt ended without a logon: the next host at once, or after the last a longer wait.
    void failed(Instant now) {
        due_ = now;
        if (++host_ >= config_.hosts.size()) {
            host_ = 0;
            wait_ = std::max(config_.reconnect_interval,
                             std::min(2 * wait_, config_.max_reconnect_interval));
            due_ += wait_;
        }
    }

    void start_over(Instant due) {
        host_ = 0;
        wait_ = {};
        due_ = due;
    }

private:
    const ConnectConfig& config_;
    std::size_t host_ = 0;
    Duration wait_{};
    Instant due_{};
};

}  // namespace fixgen::detail
