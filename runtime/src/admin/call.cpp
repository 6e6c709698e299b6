#include "admin/call.hpp"

#include <set>

#include "admin/report.hpp"
#include "log/logger.hpp"
#include "settings/text.hpp"

namespace fixgen::detail::admin {
namespace {

constexpr std::uint64_t highest_number = 999'999'999'999'999'999;

std::string some_of(const std::set<std::string>& names) {
    constexpr std::size_t most = 5;
    std::string list;
    std::size_t count = 0;
    for (const std::string& name : names) {
        if (count++ == most) {
            return fmt::format("{} and {} more", list, names.size() - most);
        }
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return list.empty() ? "none" : list;
}

void refuse_on_standby(const Control& control) {
    if (const auto* standby = control.standby(); standby && !standby->status().is_owner) {
        throw Refusal{"refused", "this engine is a standby; give the command to the owner"};
    }
}

/// A change whose reply waits for the store's commit.
struct Keeping {
    /// On the worker.
    void check(Job& job, Machine& machine, Moment now) {
        machine.commit();
        if (machine.committing() && now.steady < deadline) {
            wants_check.store(true);
        } else {
            // An engine that steps down gives up the commit.
            const bool kept = machine.keeps_suspension() && !machine.committing() &&
                              (standby == nullptr || standby->status().is_owner);
            job.finish(success(result.set("kept", Json::flag(kept))));
        }
    }

    const standby::StandbyControl* standby = nullptr;
    Json result = Json::null();
    SteadyTime deadline = std::chrono::steady_clock::now() + std::chrono::seconds(4);
    std::atomic<bool> wants_check{false};
};

}  // namespace

Call::Call(const Context& engine, const std::string& peer, std::span<const std::string> words,
           std::string usage)
    : context(engine),
      peer_(peer),
      words_(words),
      rest_(words.subspan(1)),
      usage_(std::move(usage)) {}

std::string_view Call::word() {
    if (rest_.empty()) {
        throw Refusal{"bad_argument", "too few arguments; usage: " + usage_};
    }
    return std::exchange(rest_, rest_.subspan(1)).front();
}

void Call::end() const {
    if (!rest_.empty()) {
        throw Refusal{"bad_argument", "too many arguments; usage: " + usage_};
    }
}

std::size_t Call::session() {
    const std::string_view first = word();
    std::set<std::string> names;
    for (const std::size_t index : context.control.present_sessions()) {
        const SessionSetup& setup = context.control.setup(index);
        std::string name = session_name(setup);
        if (name == first) {
            return index;
        }
        if (has_more() && printable(setup.instance) == first &&
            (rest_[0] == name || (!setup.section.empty() && rest_[0] == setup.section))) {
            word();
            return index;
        }
        names.insert(std::move(name));
    }
    throw Refusal{"unknown_session",
                  fmt::format("unknown session '{}'; the engine has {}", first, some_of(names))};
}

std::vector<std::size_t> Call::instance() {
    const std::string_view wanted = word();
    std::vector<std::size_t> sessions;
    std::set<std::string> names;
    for (const std::size_t index : context.control.present_sessions()) {
        if (*names.insert(printable(context.control.setup(index).instance)).first == wanted) {
            sessions.push_back(index);
        }
    }
    if (sessions.empty()) {
        throw Refusal{"unknown_instance", fmt::format("unknown instance '{}'; the engine has {}",
                                                      wanted, some_of(names))};
    }
    return sessions;
}

std::uint64_t Call::sequence_number(std::uint64_t lowest) {
    const std::string_view given = word();
    const auto number = to_integer<std::uint64_t>(given);
    if (!number || *number < lowest || *number > highest_number) {
        throw Refusal{
            "bad_argument",
            fmt::format("'{}' is not a sequence number; give a whole number from {} to {}", given,
                        lowest, highest_number)};
    }
    return *number;
}

std::string Call::text() {
    std::string joined;
    while (has_more()) {
        joined.append(joined.empty() ? "" : " ").append(word());
    }
    return joined;
}

void Call::answer(const Json& result) {
    end();
    job->finish(success(result));
}

void Call::ask(std::size_t session, std::uint64_t (Machine::*number)() const noexcept) {
    end();
    refuse_on_standby(context.control);
    context.control.post(session, [job = job, number](Machine& machine, Store&, Moment) {
        if (job->start()) {
            job->finish(success(Json::number((machine.*number)())));
        }
    });
}

void Call::change(std::size_t session, Change action, Reply reply) {
    end();
    refuse_on_standby(context.control);
    const std::string id = to_string(context.control.setup(session).session.id);
    const auto keeping = reply == Reply::OnceKept ? std::make_shared<Keeping>() : nullptr;
    if (keeping) {
        keeping->standby = context.control.standby();
        job->nudge = [&control = context.control, session, keeping, weak = std::weak_ptr(job)] {
            if (keeping->wants_check.exchange(false)) {
                control.post(session, [keeping, waiting = weak.lock()](Machine& machine, Store&,
                                                                       Moment now) {
                    keeping->check(*waiting, machine, now);
                });
            }
        };
    }
    context.control.post(session, [job = job, keeping, action = std::move(action),
                                   &log = context.log, id,
                                   what = record()](Machine& machine, Store& store, Moment now) {
        if (!job->start()) {
            return;
        }
        const std::string done = fmt::format("{} (numbers before: incoming {}, outgoing {})", what,
                                             machine.next_inbound(), machine.next_outbound());
        if (const std::string why(action(machine, now)); !why.empty()) {
            log.audit(id, fmt::format("{} was refused: {}", what, why));
            return job->finish(failure("refused", why));
        }
        store.note(done, now.unix_nanoseconds());
        log.audit(id, done);
        const Json result =
            Json::object()
                .set("session", Json::string(id))
                .set("state", Json::string(name(machine.state())))
                .set("enabled", Json::flag(machine.enabled()))
                .set("incoming_sequence_number", Json::number(machine.next_inbound()))
                .set("outgoing_sequence_number", Json::number(machine.next_outbound()));
        if (keeping) {
            keeping->result = result;
            keeping->check(*job, machine, now);
        } else {
            job->finish(success(result));
        }
    });
}

std::string Call::record() const {
    std::string line;
    for (const std::string& given : words_) {
        line.append(" ").append(given);
    }
    return fmt::format("admin at {}:{}", peer_, context.log.masked(line));
}

}  // namespace fixgen::detail::admin
