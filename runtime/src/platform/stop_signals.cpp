#include "platform/stop_signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <stdexcept>
#include <thread>

namespace fixgen::detail {
namespace {

constexpr std::array<int, 2> stop_signals{SIGINT, SIGTERM};

std::mutex targets_mutex;
std::size_t target_count = 0;
std::array<struct sigaction, 2> earlier_actions{};
std::array<std::atomic<Stoppable*>, 64> targets{};
std::atomic<int> handlers_running{0};

void on_stop_signal(int /*number*/) {
    ++handlers_running;
    for (const auto& slot : targets) {
        if (Stoppable* target = slot.load()) {
            target->request_stop();
        }
    }
    --handlers_running;
}

void remove_target(Stoppable& target) {
    for (auto& slot : targets) {
        if (slot.load() == &target) {
            slot.store(nullptr);
            --target_count;
            for (std::size_t i = 0; i < stop_signals.size() && target_count == 0; ++i) {
                sigaction(stop_signals[i], &earlier_actions[i], nullptr);
            }
        }
    }
    while (handlers_running.load() != 0) {
        std::this_thread::yield();
    }
}

}  // namespace

void stop_on_signals(Stoppable& target) {
    const std::lock_guard lock(targets_mutex);
    remove_target(target);
    for (auto& slot : targets) {
        if (slot.load() == nullptr) {
            slot.store(&target);
            struct sigaction action {};
            action.sa_handler = on_stop_signal;
            action.sa_flags = SA_RESTART;
            for (std::size_t i = 0; i < stop_signals.size() && target_count == 0; ++i) {
                sigaction(stop_signals[i], &action, &earlier_actions[i]);
            }
            ++target_count;
            return;
        }
    }
    throw std::length_error("too many engines stop on signals");
}

void forget_stop_target(Stoppable& target) {
    const std::lock_guard lock(targets_mutex);
    remove_target(target);
}

}  // namespace fixgen::detail
