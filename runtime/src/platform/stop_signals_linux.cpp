#include "platform/stop_signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <stdexcept>
#include <thread>

namespace fixgen::detail {
namespace {

/// Has some signals call `notify` of each target.
template <class Target, void (Target::*notify)() noexcept, int... numbers>
class SignalTargets {
public:
    static void add(Target& target) {
        const std::lock_guard lock(mutex_);
        erase(target);
        for (auto& slot : targets_) {
            if (slot.load() == nullptr) {
                slot.store(&target);
                struct sigaction action {};
                action.sa_handler = on_signal;
                action.sa_flags = SA_RESTART;
                for (std::size_t i = 0; i < signals.size() && count_ == 0; ++i) {
                    sigaction(signals[i], &action, &earlier_actions_[i]);
                }
                ++count_;
                return;
            }
        }
        throw std::length_error("too many engines listen for signals");
    }

    static void remove(Target& target) {
        const std::lock_guard lock(mutex_);
        erase(target);
    }

private:
    static constexpr std::array signals{numbers...};

    static void on_signal(int /*number*/) {
        ++handlers_running_;
        for (const auto& slot : targets_) {
            if (Target* target = slot.load()) {
                (target->*notify)();
            }
        }
        --handlers_running_;
    }

    static void erase(Target& target) {
        for (auto& slot : targets_) {
            if (slot.load() == &target) {
                slot.store(nullptr);
                --count_;
                for (std::size_t i = 0; i < signals.size() && count_ == 0; ++i) {
                    sigaction(signals[i], &earlier_actions_[i], nullptr);
                }
            }
        }
        while (handlers_running_.load() != 0) {
            std::this_thread::yield();
        }
    }

    static inline std::mutex mutex_;
    static inline std::size_t count_ = 0;
    static inline std::array<struct sigaction, sizeof...(numbers)> earlier_actions_{};
    static inline std::array<std::atomic<Target*>, 64> targets_{};
    static inline std::atomic<int> handlers_running_{0};
};

using StopTargets = SignalTargets<Stoppable, &Stoppable::request_stop, SIGINT, SIGTERM>;
using ReloadTargets = SignalTargets<Reloadable, &Reloadable::request_reload, SIGHUP>;

}  // namespace

void stop_on_signals(Stoppable& target) {
    StopTargets::add(target);
}

void forget_stop_target(Stoppable& target) {
    StopTargets::remove(target);
}

void reload_on_hangup(Reloadable& target) {
    ReloadTargets::add(target);
}

void forget_reload_target(Reloadable& target) {
    ReloadTargets::remove(target);
}

}  // namespace fixgen::detail
