#include "engine/threads.hpp"

#include <algorithm>
#include <stdexcept>
#include <system_error>

#include "engine/network/network_thread.hpp"
#include "engine/require_setting.hpp"
#include "engine/session/session_runner.hpp"
#include "log/logger.hpp"
#include "platform/cpu.hpp"
#include "standby/standby.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

int core_for(const std::vector<int>& cores, std::size_t index) {
    return index < cores.size() ? cores[index] : -1;
}

void pin(int core, Logger& log) {
    if (const std::string problem = core < 0 ? "" : pin_thread(core); !problem.empty()) {
        log.error({}, "{}", problem);
    }
}

/// Before the threads' memory is allocated, so that it comes from the right node.
void apply_machine_settings(const EngineConfig& config) {
    raise_descriptor_limit();
    const auto check_cores = [&](std::string_view key, const std::vector<int>& cores) {
        for (const int core : cores) {
            require_setting(config.origin, key, core < 0 ? "" : check_core(core));
        }
    };
    check_cores("CpuCore", config.cpu_cores);
    check_cores("HandlerCpuCore", config.handler_cpu_cores);
    if (config.numa_node >= 0) {
        require_setting(config.origin, "NumaNode",
                        bind_to_numa_node(config.numa_node, config.numa_allocations));
    }
    if (config.lock_pages) {
        require_setting(config.origin, "LockPages", lock_pages());
    }
}

}  // namespace

Threads::Threads(EngineContext& context) : context_(context) {
    const EngineConfig& config = context.config;
    apply_machine_settings(config);
    try {
        for (std::size_t index = 0; index < config.workers; ++index) {
            context.workers.push_back(&workers_.emplace_back(context, index));
            context.mailboxes.push_back(&workers_.back());
        }
        for (std::size_t index = 0; index < config.handler_threads; ++index) {
            context.mailboxes.push_back(&handler_threads_.emplace_back(context));
        }
    } catch (const std::bad_alloc&) {
        require_setting(
            config.origin, "QueueSize",
            "there is not enough memory for every thread's queue; lower it, or ReceiveSize, "
            "Workers or HandlerThreads");
    }
    context.busy_workers = config.workers;
}

bool Threads::launch(Mode mode, bool first_worker_too) {
    const std::lock_guard lock(launching_);
    if (mode_.load() != Mode::Idle) {
        return false;
    }
    mode_.store(mode);
    try {
        network_thread_ = spawn("fixgen-network", [this] { context_.network.run(); });
        for (std::size_t index = 0; index < handler_threads_.size(); ++index) {
            pool_threads_.push_back(spawn(fmt::format("fixgen-pool-{}", index), [this, index] {
                const int core = core_for(context_.config.handler_cpu_cores, index);
                pin(core, context_.log);
                // Without a core of its own, a spinning thread would take one from a worker.
                handler_threads_[index].run(context_.config.busy_poll && core >= 0);
            }));
        }
        for (std::size_t index = 1; index < workers_.size(); ++index) {
            worker_threads_.push_back(
                spawn(fmt::format("fixgen-work-{}", index), [this, index] { work(index); }));
        }
        if (first_worker_too) {
            first_worker_thread_ = spawn("fixgen-work-0", [this] { work(0); });
        }
    } catch (const std::system_error& error) {
        abort_launch();
        throw SetupError(fmt::format(
            "{}: error: cannot start a thread: {}; lower Workers and HandlerThreads, or raise "
            "the process's limits",
            context_.config.origin, error.what()));
    }
    launch_.open();
    return true;
}

std::thread Threads::spawn(std::string name, std::function<void()> body) {
    return std::thread([this, name = std::move(name), body = std::move(body)] {
        launch_.wait();
        if (!launch_failed_) {
            keep_off_pinned_cores();
            name_thread(name);
            body();
        }
    });
}

void Threads::abort_launch() {
    context_.stop_requested.store(true);
    context_.closed.store(true);
    launch_failed_ = true;
    launch_.open();
    for (auto* threads : {&pool_threads_, &worker_threads_}) {
        for (std::thread& thread : *threads) {
            thread.join();
        }
    }
    if (network_thread_.joinable()) {
        network_thread_.join();
    }
    service.reset();
    stopped_.open();
}

void Threads::launch_or_throw(Mode mode) {
    // A stop may overtake the thread that was going to run the engine.
    if (!launch(mode) && !context_.stop_requested.load()) {
        throw std::logic_error("an Engine is driven by one of run(), start() and poll(), once");
    }
}

void Threads::take_worker(std::size_t index) {
    if (!context_.stop_requested.load()) {
        pin(core_for(context_.config.cpu_cores, index), context_.log);
    }
    workers_[index].adopt();
}

void Threads::work(std::size_t index) {
    take_worker(index);
    Worker& worker = workers_[index];
    while (!worker.done()) {
        worker.turn(Duration::max());
    }
    worker.disown();
    if (index == 0) {
        wind_up();
    }
}

void Threads::run() {
    if (launch(Mode::Running)) {
        return work(0);
    }
    launch_or_throw(Mode::Running);
    stop(false);
}

void Threads::start() {
    if (!launch(Mode::Running, true)) {
        launch_or_throw(Mode::Running);
    }
}

bool Threads::poll(Duration wait) {
    Worker& worker = workers_.front();
    if (!worker.is_here()) [[unlikely]] {
        if (stopped_.is_open()) {
            return false;
        }
        if (!launch(Mode::Polled) && mode_.load() != Mode::Polled) {
            launch_or_throw(Mode::Polled);
            return false;
        }
        take_worker(0);
    }
    worker.turn(wait);
    if (worker.done()) [[unlikely]] {
        wind_up();
        return false;
    }
    return true;
}

NativeDescriptor Threads::descriptor() {
    if (mode_.load() == Mode::Running) {
        throw std::logic_error("Engine::descriptor() is for an engine that is driven by poll()");
    }
    return workers_.front().descriptor();
}

void Threads::request_stop() noexcept {
    context_.stop_requested.store(true);
    if (context_.standby != nullptr) {
        context_.standby->withdraw();
    }
    for (Worker& worker : workers_) {
        worker.loop().wake();
    }
}

void Threads::stop(bool take_over) {
    request_stop();
    const ThreadRole& role = this_thread_role;
    const bool in_callback = role.pool_of == &context_ ||
                             std::any_of(workers_.begin(), workers_.end(),
                                         [](auto& w) { return w.is_here() && w.in_turn(); });
    if (in_callback || stopped_.is_open()) {
        return;
    }
    const bool never_ran = launch(Mode::Running);
    if (!never_ran && mode_.load() == Mode::Running) {
        stopped_.wait();
    } else if (never_ran || take_over || workers_.front().is_here()) {
        work(0);
    }
}

void Threads::wind_up() {
    for (std::thread& thread : worker_threads_) {
        thread.join();
    }
    // From here this thread stands in for every worker, so that late sends reach their stores.
    for (Worker& worker : workers_) {
        worker.adopt();
    }
    for (HandlerThread& handler_thread : handler_threads_) {
        handler_thread.finish();
        while (!handler_thread.finished()) {
            turn_all();
            std::this_thread::sleep_for(200us);
        }
    }
    for (std::thread& thread : pool_threads_) {
        thread.join();
    }
    service.reset();
    context_.network.finish();
    network_thread_.join();

    context_.closed.store(true);
    while (context_.sends_under_way.load() != 0) {
        std::this_thread::yield();
    }
    finish_all_work();
    // What still waits for a store will never be stored, nor its cause counted as received.
    for (const auto abandon : {&SessionRunner::abandon_sends, &SessionRunner::abandon_receipts}) {
        for (const Worker& worker : workers_) {
            std::ranges::for_each(worker.sessions(), abandon);
        }
        finish_all_work();
    }
    if (context_.standby != nullptr) {
        context_.standby->stop();
    }
    for (Worker& worker : workers_) {
        worker.disown();
    }
    if (core_for(context_.config.cpu_cores, 0) >= 0) {
        unpin_thread();
    }
    context_.log.flush();
    stopped_.open();
}

void Threads::turn_all() {
    for (Worker& worker : workers_) {
        worker.turn(0ms);
    }
}

void Threads::finish_all_work() {
    for (bool idle = false; !idle; std::this_thread::yield()) {
        turn_all();
        for (HandlerThread& handler_thread : handler_threads_) {
            handler_thread.drain();
        }
        idle = std::ranges::all_of(workers_, &Worker::idle);
    }
}

void Threads::join() {
    if (first_worker_thread_.joinable()) {
        first_worker_thread_.join();
    }
}

}  // namespace fixgen::detail
