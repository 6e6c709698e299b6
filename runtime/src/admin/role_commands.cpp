#include "admin/role_commands.hpp"

#include <algorithm>

#include "log/logger.hpp"
#include "settings/value.hpp"

namespace fixgen::detail::admin {
namespace {

standby::StandbyControl& standby_for(const Call& call) {
    call.end();
    standby::StandbyControl* const standby = call.context.control.standby();
    if (standby == nullptr) {
        throw Refusal{"refused", "this engine has no PostgresUrl, and so no standby"};
    }
    return *standby;
}

Json details_of(const standby::StandbyControl::Status& status, const Logger& log) {
    return role_of(status)
        .set("group", Json::string(status.group))
        .set("standbys", status.is_owner ? Json::number(status.standbys) : Json::null())
        .set("problem",
             status.problem.empty() ? Json::null() : Json::string(log.masked(status.problem)));
}

void answer_change(Call& call, const standby::StandbyControl::Status& before) {
    call.context.log.audit({}, call.record());
    call.answer(details_of(before, call.context.log));
}

}  // namespace

Json role_of(const standby::StandbyControl::Status& status) {
    const auto lag = status.lag / std::chrono::milliseconds(1);
    return Json::object()
        .set("role", Json::string(status.is_owner ? "owner" : "standby"))
        .set("epoch", Json::number(status.epoch))
        .set("lag_ms", Json::number(static_cast<std::uint64_t>(lag)));
}

void get_role(Call& call) {
    const standby::StandbyControl* const standby = call.context.control.standby();
    call.answer(standby != nullptr ? details_of(standby->status(), call.context.log)
                                   : Json::object().set("role", Json::string("alone")));
}

void hand_over(Call& call) {
    standby::StandbyControl& standby = standby_for(call);
    const auto status = standby.status();
    if (!status.is_owner) {
        throw Refusal{"refused", "this engine is not the owner; use take_over to make it so"};
    }
    if (status.standbys == 0) {
        throw Refusal{"refused", "no standby is ready to take over"};
    }
    standby.hand_over(false);
    answer_change(call, status);
}

void take_over(Call& call) {
    standby::StandbyControl& standby = standby_for(call);
    const auto status = standby.status();
    if (!status.is_owner && !status.problem.empty()) {
        throw Refusal{"refused", status.problem};
    }
    standby.take_over();
    answer_change(call, status);
}

void is_instance_primary(Call& call) {
    const std::vector<std::size_t> sessions = call.instance();
    Control& control = call.context.control;
    if (const standby::StandbyControl* standby = control.standby()) {
        return call.answer(Json::flag(standby->status().is_owner));
    }
    const Control::Snapshot snapshot = control.snapshot();
    call.answer(Json::flag(std::ranges::any_of(
        sessions, [&](std::size_t index) { return snapshot.sessions.at(index).enabled; })));
}

void set_is_instance_primary(Call& call) {
    const std::vector<std::size_t> sessions = call.instance();
    const std::string_view given = call.word();
    call.end();
    const std::optional<bool> primary = cfg::parse_flag(given);
    if (!primary) {
        throw Refusal{"bad_argument", fmt::format("'{}' is neither 1 nor 0", given)};
    }
    Control& control = call.context.control;
    if (standby::StandbyControl* standby = control.standby()) {
        *primary ? standby->take_over() : standby->hand_over(true);
    } else {
        for (const std::size_t session : sessions) {
            control.post(session, [enables = *primary](Machine& machine, Store&, Moment now) {
                enables ? machine.enable() : machine.disable(DisconnectReason::Operator, {}, now);
            });
        }
    }
    call.context.log.audit({}, call.record());
    call.answer(Json::flag(*primary));
}

}  // namespace fixgen::detail::admin
