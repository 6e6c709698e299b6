#include "engine/roster/template_logons.hpp"

#include "engine/roster/logon_trial.hpp"
#include "log/logger.hpp"

namespace fixgen::detail {

TemplateLogons::TemplateLogons(EngineContext& context, Roster& roster, RosterThread& thread)
    : context_(context), roster_(roster), thread_(thread) {
    context.network.offer_to_template = [this](SharedRoute route, SessionId id,
                                               std::shared_ptr<Arrival> arrival) {
        return offer({std::move(route), std::move(id), std::move(arrival)});
    };
}

void TemplateLogons::release() {
    const std::lock_guard lock(mutex_);
    for (auto& [name, attempt] : attempts_) {
        attempt.arrival.reset();
        if (attempt.candidate) {
            attempt.candidate->release();
        }
    }
    for (const auto& candidate : still_in_use_) {
        candidate->release();
    }
}

bool TemplateLogons::offer(Attempt attempt) {
    const std::lock_guard lock(mutex_);
    const std::string name = to_string(attempt.id);
    if (attempts_.size() >= context_.config.max_pending_connections || attempts_.contains(name)) {
        return false;
    }
    Attempt& kept = attempts_.emplace(name, std::move(attempt)).first->second;
    if (!thread_.post([this, &kept] { prepare(kept); })) {
        attempts_.erase(name);
        return false;
    }
    return true;
}

void TemplateLogons::prepare(Attempt& attempt) {
    std::unique_lock lock(mutex_);
    const std::size_t reserved = still_in_use_.size();
    lock.unlock();
    try {
        attempt.candidate = roster_.make_candidate(attempt.acceptor_template, attempt.id, reserved);
    } catch (const std::exception& error) {
        return refuse(attempt, DisconnectReason::UnknownSession, error.what());
    }
    attempt.candidate->worker().loop().post([this, &attempt] { authenticate(attempt); });
}

void TemplateLogons::authenticate(Attempt& attempt) {
    Arrival& arrival = *attempt.arrival;
    if (context_.stop_requested.load()) {
        return forget(attempt);
    }
    LogonTrial trial(*attempt.candidate, arrival);
    if (trial.run()) {
        thread_.post([this, &attempt] { admit(attempt); });
        return;
    }
    // The answer goes last: the peer may try again at once, and one attempt is taken at a time.
    auto stream = std::move(arrival.stream);
    refuse(attempt, trial.reason(), trial.why());
    context_.network.linger(std::move(stream), trial.answer());
}

void TemplateLogons::admit(Attempt& attempt) {
    SessionRunner& session = *attempt.candidate;
    try {
        roster_.await_removals({&session.setup(), 1});
        roster_.admit(attempt.acceptor_template, attempt.candidate);
    } catch (const std::exception& error) {
        return refuse(attempt, DisconnectReason::UnknownSession, error.what());
    }
    context_.log.info(session.name(), "made from the template {}", session.setup().made_from);
    attempt.arrival->authenticated = true;
    session.connector().offer(attempt.arrival);
    forget(attempt);
}

void TemplateLogons::refuse(Attempt& attempt, DisconnectReason reason, const std::string& why) {
    NetworkThread& network = context_.network;
    network.loop().post([&network, reason, peer = attempt.arrival->peer,
                         text = fmt::format("no session {} is made: {}", to_string(attempt.id),
                                            why)] { network.refuse(reason, peer, text); });
    if (attempt.candidate && !attempt.candidate->worker().is_here()) {
        attempt.candidate->worker().loop().post([this, &attempt] { forget(attempt); });
    } else {
        forget(attempt);
    }
}

// On the worker, if there is still a candidate.
void TemplateLogons::forget(Attempt& attempt) {
    std::unique_ptr<SessionRunner> candidate = std::move(attempt.candidate);
    const bool in_use = candidate && candidate->has_been_used();
    if (in_use) {
        candidate->scheduler().stop();
    }
    const std::lock_guard lock(mutex_);
    if (in_use) {
        still_in_use_.push_back(std::move(candidate));
    }
    attempts_.erase(to_string(attempt.id));
}

}  // namespace fixgen::detail
