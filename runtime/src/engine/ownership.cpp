#include "engine/ownership.hpp"

#include "engine/network/network_thread.hpp"
#include "engine/roster/roster.hpp"
#include "log/logger.hpp"
#include "store/template_marks.hpp"

namespace fixgen::detail {
namespace {

[[noreturn]] void refuse_database(const EngineContext& context, const std::exception& error) {
    throw SetupError(
        fmt::format("{}: error: PostgresUrl: {}", context.config.origin, error.what()));
}

/// One step on all workers.
struct StepInProgress {
    explicit StepInProgress(std::size_t workers) : pending(workers) {}

    void finish(bool done) {
        all_done.fetch_and(done ? 1 : 0);
        if (--pending == 0) {
            result.set_value(all_done.load() != 0);
        }
    }

    std::atomic<std::size_t> pending;
    std::atomic<int> all_done{1};
    std::promise<bool> result;
};

}  // namespace

Ownership::Ownership(EngineContext& context, const SessionTable& sessions, Roster& roster)
    : context_(context), sessions_(sessions), roster_(roster) {
    if (context.config.standby.url.empty()) {
        return;
    }
    try {
        context.standby = &standby_.emplace(
            context.config.standby, context.log, [this](Step step) { return perform(step); },
            [this](const standby::MadeSessions& change) { follow_made_sessions(change); });
    } catch (const standby::DatabaseError& error) {
        refuse_database(context, error);
    }
    context.is_owner.store(false);
}

void Ownership::check_database() {
    try {
        if (standby_) {
            standby_->check_database(roster_.first_template_name());
        }
    } catch (const standby::DatabaseRefusal& refusal) {
        refuse_database(context_, refusal);
    }
}

void Ownership::start(Engine& engine) {
    engine_ = &engine;
    const Callbacks& user = context_.applications.of_engine();
    if (context_.stop_requested.load()) {
        return;
    }
    if (standby_) {
        standby_->start(roster_.first_template_name());
    } else if (user.on_owner != nullptr) {
        user.on_owner(user.handler, engine);
    }
}

std::unique_ptr<Store> Ownership::open_journal(const JournalOptions& options) {
    return standby_                 ? standby_->open_application_journal(options)
           : options.folder.empty() ? make_memory_store(options.keep_messages)
                                    : fixgen::open_journal(options);
}

void Ownership::release() {
    if (standby_) {
        standby_->close_journals();
    }
}

// The other sessions go on without one that cannot be made, and its Logon tries again.
void Ownership::follow_made_sessions(const standby::MadeSessions& change) {
    std::vector<SessionId> made;
    for (const std::string& mark : change.marks) {
        if (std::optional<SessionId> id = parse_template_mark(mark)) {
            made.push_back(std::move(*id));
        }
    }
    try {
        roster_.follow_made_sessions(made, change.gone);
    } catch (const SetupError& error) {
        context_.log.error({}, "cannot follow the group's sessions from templates: {}",
                           error.what());
    }
}

std::future<bool> Ownership::perform(Step step) {
    const bool is_callback = step == Step::Announce || step == Step::Retire;
    if (!is_callback && step != Step::Attach) {
        context_.is_owner.store(step == Step::Open);
        context_.network.set_listening(step == Step::Open);
    }
    const auto progress =
        std::make_shared<StepInProgress>(is_callback ? 1 : context_.workers.size());
    std::future<bool> result = progress->result.get_future();
    if (is_callback) {
        context_.workers.front()->loop().post([this, step, progress] {
            const Callbacks& user = context_.applications.of_engine();
            context_.is_owner.store(step == Step::Announce);
            progress->finish(step == Step::Announce ? tell("on_owner", user.on_owner)
                                                    : tell("on_standby", user.on_standby));
        });
        return result;
    }
    for (Worker* worker : context_.workers) {
        worker->loop().post([this, step, progress, worker] {
            bool done = true;
            for (std::size_t index = 0, count = sessions_.size(); index < count; ++index) {
                if (SessionRunner& session = sessions_[index]; &session.worker() == worker) {
                    done &= perform_on(session, step);
                }
            }
            progress->finish(done);
        });
    }
    return result;
}

bool Ownership::perform_on(SessionRunner& session, Step step) {
    Connector& connector = session.connector();
    std::shared_ptr<Arrival> early;
    session.command([&](Machine& machine, Store& any_store, Moment now) {
        auto* const store = dynamic_cast<standby::ReplicatedStore*>(&any_store);
        if (store == nullptr || (step != Step::Attach && !store->is_attached())) {
            return;
        }
        if (step == Step::Open) {
            early = connector.resume();
        } else if (step == Step::LogOut) {
            connector.stand_by();
            machine.logout(DisconnectReason::Standby, "Handing over to another host", now);
        } else if (step == Step::Detach) {
            connector.stand_by();
            store->detach();
            session.abandon_receipts();
            machine.abandon_store(now);
        } else if (const auto skipped = store->attach()) {
            session.restart_machine();
            if (skipped->first != 0) {
                session.report_loss({false, skipped->first, skipped->last,
                                     "a takeover skipped the numbers that the last owner had "
                                     "reserved, and it may have sent some"});
            }
        }
    });
    if (early) {
        session.attach(early);
    }
    // A call that was left over could send in a later epoch what another owner has sent since.
    return step == Step::Attach || step == Step::Open ||
           (session.is_quiet() && !session.has_open_calls());
}

bool Ownership::tell(const char* name, Callbacks::Hook<void, Engine&> callback) {
    try {
        if (callback != nullptr) {
            callback(context_.applications.of_engine().handler, *engine_);
        }
        return true;
    } catch (const std::exception& error) {
        context_.log.error({}, "{} threw: {}", name, error.what());
    } catch (...) {
        context_.log.error({}, "{} threw something that is no std::exception", name);
    }
    return false;
}

}  // namespace fixgen::detail
