#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/worker/handler_thread.hpp"
#include "platform/futex.hpp"

namespace fixgen::detail {

/// An engine's workers and handler threads, and the threads that run them, from launch to stop.
class Threads {
public:
    /// Throws SetupError.
    explicit Threads(EngineContext& context);

    /// Destroyed while stopping, when the sessions have logged out.
    std::unique_ptr<Service> service;

    // See Engine.
    void run();
    void start();
    bool poll(Duration wait);
    NativeDescriptor descriptor();
    void request_stop() noexcept;
    /// With `take_over`, the caller finishes the work of a thread that no longer polls.
    void stop(bool take_over);
    /// Once stopped.
    void join();

private:
    enum class Mode : std::uint8_t { Idle, Polled, Running };

    /// False if it has been launched before. Either every thread runs, or this throws SetupError.
    bool launch(Mode mode, bool first_worker_too = false);
    std::thread spawn(std::string name, std::function<void()> body);
    void abort_launch();
    void launch_or_throw(Mode mode);
    void take_worker(std::size_t index);
    void work(std::size_t index);
    void wind_up();
    void turn_all();
    void finish_all_work();

    EngineContext& context_;
    std::deque<Worker> workers_;
    std::deque<HandlerThread> handler_threads_;

    std::mutex launching_;
    std::atomic<Mode> mode_{Mode::Idle};
    Gate launch_;
    bool launch_failed_ = false;  // set before the gate opens
    Gate stopped_;
    std::vector<std::thread> worker_threads_;
    std::vector<std::thread> pool_threads_;
    std::thread network_thread_;
    std::thread first_worker_thread_;
};

}  // namespace fixgen::detail
