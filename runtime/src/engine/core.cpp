#include "engine/core.hpp"

#include "engine/require_setting.hpp"

namespace fixgen::detail {

Core::Core(EngineConfig config, const Callbacks& callbacks, std::shared_ptr<LogSink> sink)
    : config_(std::move(config)),
      log_(config_.log, std::move(sink)),
      network_(config_, log_),
      context_{config_, log_, network_, Applications(callbacks)},
      threads_(context_) {}

void Core::listen_for_hangup() {
    const auto reload_now = [this] {
        try {
            reload(Reload::Apply, "SIGHUP");
        } catch (const std::exception&) {
            // It is in the log, and nobody waits for an answer.
        }
    };
    if (config_.reload_on_sighup && !roster_thread_.on_hangup(reload_now)) {
        require_setting(config_.origin, "ReloadOnSighup", "cannot start a thread");
    }
}

void Core::release() {
    threads_.join();
    roster_thread_.stop();
    template_logons_.release();
    for (std::size_t index = 0; index < sessions_.size(); ++index) {
        sessions_[index].release();
    }
    ownership_.release();
}

Control::Snapshot Core::snapshot(Duration patience) {
    struct Answer {
        Snapshot figures;
        std::vector<std::size_t> indexes;
        std::atomic<bool> given{false};
    };
    const std::lock_guard lock(snapshot_mutex_);
    std::vector<std::shared_ptr<Answer>> answers;
    for (Worker* worker : context_.workers) {
        worker->loop().post([worker, answer = answers.emplace_back(std::make_shared<Answer>())] {
            worker->describe(answer->figures, answer->indexes);
            answer->given.store(true);
        });
    }
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (const auto& answer : answers) {
        while (!answer->given.load() && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        }
    }

    Snapshot& all = last_snapshot_;
    all.workers.resize(answers.size());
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
    for (std::size_t index = 0; index < all.sessions.size(); ++index) {
        if (is_removed(index)) {
            all.sessions[index] = {};
        }
        all.sessions[index].removed = is_removed(index);
    }
    all.workers.front().pending_connections = network_.pending_count();
    all.workers.front().refused = network_.refusals();
    return all;
}

}  // namespace fixgen::detail
