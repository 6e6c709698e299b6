// An engine's threads, from launch to wind-up.

#include "engine/core.hpp"

#include <algorithm>
#include <stdexcept>
#include <system_error>

#include "platform/cpu.hpp"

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

}  // namespace

void Core::open_admin() {
    admin_ = start_admin(config_.admin, *this, log_);
}

bool Core::launch(Mode mode, bool first_worker_too) {
    const std::lock_guard lock(launching_);
    if (mode_.load() != Mode::Idle) {
        return false;
    }
    mode_.store(mode);
    try {
        gate_thread_ = spawn("fixgen-gate", [this] { gate_.run(); });
        for (std::size_t index = 0; index < handler_threads_.size(); ++index) {
            pool_threads_.push_back(spawn(fmt::format("fixgen-pool-{}", index), [this, index] {
                const int core = core_for(config_.handler_cpu_cores, index);
                pin(core, log_);
                // Without a core of its own, a spinning thread would take one from a worker.
                handler_threads_[index].run(config_.busy_poll && core >= 0);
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
            config_.origin, error.what()));
    }
    launch_.store(Launch::Go);
    launch_.notify_all();
    return true;
}

std::thread Core::spawn(std::string name, std::function<void()> body) {
    return std::thread([this, name = std::move(name), body = std::move(body)] {
        launch_.wait(Launch::Pending);
        if (launch_.load() == Launch::Go) {
            keep_off_pinned_cores();
            name_thread(name);
            body();
        }
    });
}

void Core::abort_launch() {
    commons_.stop_requested.store(true);
    commons_.closed.store(true);
    launch_.store(Launch::Aborted);
    launch_.notify_all();
    for (auto* threads : {&pool_threads_, &worker_threads_}) {
        for (std::thread& thread : *threads) {
            thread.join();
        }
    }
    if (gate_thread_.joinable()) {
        gate_thread_.join();
    }
    admin_.reset();
    stopped_.store(true);
    stopped_.notify_all();
}

void Core::launch_or_throw(Mode mode) {
    // A stop may overtake the thread that was going to run the engine.
    if (!launch(mode) && !commons_.stop_requested.load()) {
        throw std::logic_error("an Engine is driven by one of run(), start() and poll(), once");
    }
}

void Core::take_worker(std::size_t index) {
    if (!commons_.stop_requested.load()) {
        pin(core_for(config_.cpu_cores, index), log_);
    }
    workers_[index].adopt();
}

void Core::work(std::size_t index) {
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

void Core::run() {
    if (launch(Mode::Running)) {
        return work(0);
    }
    launch_or_throw(Mode::Running);
    stop(false);
}

void Core::start() {
    if (!launch(Mode::Running, true)) {
        launch_or_throw(Mode::Running);
    }
}

bool Core::poll(Duration wait) {
    Worker& worker = workers_.front();
    if (!worker.is_here()) [[unlikely]] {
        if (stopped_.load()) {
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

void Core::request_stop() noexcept {
    commons_.stop_requested.store(true);
    for (Worker& worker : workers_) {
        worker.loop().wake();
    }
}

void Core::stop(bool take_over) {
    request_stop();
    const ThreadRole& role = this_thread_role;
    const bool in_callback = role.handler_for == &commons_ ||
                             std::any_of(workers_.begin(), workers_.end(),
                                         [](auto& w) { return w.is_here() && w.in_turn(); });
    if (in_callback || stopped_.load()) {
        return;
    }
    const bool never_ran = launch(Mode::Running);
    if (!never_ran && mode_.load() == Mode::Running) {
        stopped_.wait(false);
    } else if (never_ran || take_over || workers_.front().is_here()) {
        work(0);
    }
}

void Core::wind_up() {
    for (std::thread& thread : worker_threads_) {
        thread.join();
    }
    // From here this thread stands in for every worker, so that late sends reach their stores.
    const auto turn_all = [&] {
        bool idle = true;
        for (Worker& worker : workers_) {
            worker.turn(0ms);
        }
        for (const Worker& worker : workers_) {
            idle &= worker.idle();
        }
        return idle;
    };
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
    admin_.reset();
    gate_.finish();
    gate_thread_.join();

    commons_.closed.store(true);
    while (commons_.sends_under_way.load() != 0) {
        std::this_thread::yield();
    }
    const Commons* const outer = std::exchange(this_thread_role.handler_for, &commons_);
    for (bool idle = false; !idle;) {
        idle = turn_all();
        for (HandlerThread& handler_thread : handler_threads_) {
            idle &= !handler_thread.drain();
        }
    }
    this_thread_role.handler_for = outer;
    for (Worker& worker : workers_) {
        worker.disown();
    }
    if (core_for(config_.cpu_cores, 0) >= 0) {
        unpin_thread();
    }
    log_.flush();
    stopped_.store(true);
    stopped_.notify_all();
}

void Core::release() {
    if (first_worker_thread_.joinable()) {
        first_worker_thread_.join();
    }
    for (const auto& link : links_) {
        link->release();
    }
}

void Core::post(std::size_t session, Command command) {
    link(session).command(std::move(command));
}

Control::Snapshot Core::snapshot(Duration patience) {
    struct Answer {
        Snapshot figures;
        std::vector<std::size_t> indexes;
        std::atomic<bool> given{false};
    };
    const std::lock_guard lock(snapshot_mutex_);
    std::vector<std::shared_ptr<Answer>> answers;
    for (Worker& worker : workers_) {
        worker.loop().post([&worker, answer = answers.emplace_back(std::make_shared<Answer>())] {
            worker.describe(answer->figures, answer->indexes);
            answer->given.store(true);
        });
    }
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (const auto& answer : answers) {
        while (!answer->given.load() && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(100us);
        }
    }

    Snapshot& all = last_snapshot_;
    all.workers.resize(workers_.size());
    for (SessionSnapshot& session : all.sessions) {
        session.stale = true;
    }
    for (std::size_t worker = 0; worker < answers.size(); ++worker) {
        Answer& answer = *answers[worker];
        const bool given = answer.given.load();
        all.sessions.resize(session_count());
        all.workers[worker].stale = true;
        if (given) {
            all.workers[worker] = answer.figures.workers.front();
            for (std::size_t i = 0; i < answer.indexes.size(); ++i) {
                all.sessions[answer.indexes[i]] = std::move(answer.figures.sessions[i]);
            }
        }
    }
    all.workers.front().pending_connections = gate_.pending_connections();
    all.workers.front().refused = gate_.refusals();
    return all;
}

}  // namespace fixgen::detail
