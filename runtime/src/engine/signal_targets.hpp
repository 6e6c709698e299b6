#pragma once

#include <csignal>
#include <stdexcept>

#include "engine/core.hpp"

namespace fixgen::detail {

/// The engines that SIGINT and SIGTERM stop.
class SignalTargets {
public:
    static void add(Core* core) {
        const std::lock_guard lock(mutex_);
        remove_locked(core);
        for (auto& target : targets_) {
            if (target.load() == nullptr) {
                target.store(core);
                install();
                return;
            }
        }
        throw std::length_error("too many engines stop on signals");
    }

    static void remove(Core* core) {
        const std::lock_guard lock(mutex_);
        remove_locked(core);
    }

private:
    static constexpr std::array<int, 2> signals{SIGINT, SIGTERM};

    static void on_signal(int) {
        ++handlers_running_;
        for (const auto& target : targets_) {
            if (Core* core = target.load()) {
                core->request_stop();
            }
        }
        --handlers_running_;
    }

    static void install() {
        struct sigaction action {};
        action.sa_handler = on_signal;
        action.sa_flags = SA_RESTART;
        for (std::size_t i = 0; i < signals.size() && count_ == 0; ++i) {
            sigaction(signals[i], &action, &previous_[i]);
        }
        ++count_;
    }

    static void remove_locked(Core* core) {
        for (auto& target : targets_) {
            if (target.load() == core) {
                target.store(nullptr);
                --count_;
                for (std::size_t i = 0; i < signals.size() && count_ == 0; ++i) {
                    sigaction(signals[i], &previous_[i], nullptr);
                }
            }
        }
        while (handlers_running_.load() != 0) {
            std::this_thread::yield();
        }
    }

    static inline std::mutex mutex_;
    static inline std::size_t count_ = 0;
    static inline std::array<struct sigaction, 2> previous_{};
    static inline std::array<std::atomic<Core*>, 64> targets_{};
    static inline std::atomic<int> handlers_running_{0};
};

}  // namespace fixgen::detail
