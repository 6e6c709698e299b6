#include "admin/commands.hpp"

#include <algorithm>
#include <set>

#include "admin/call.hpp"
#include "admin/live_commands.hpp"
#include "admin/report.hpp"
#include "admin/role_commands.hpp"
#include "log/logger.hpp"
#include "settings/text.hpp"

namespace fixgen::detail::admin {
namespace {

using Text = std::string_view;

void help(Call& call);

void uptime(Call& call) {
    call.answer(Json::number(uptime_seconds(call.context.control)));
}

void version(Call& call) {
    call.answer(Json::string(FIXGEN_VERSION));
}

void log_path(Call& call) {
    call.answer(Json::string(call.context.log.destination()));
}

void log_level(Call& call) {
    call.answer(Json::string(to_string(call.context.log.level())));
}

void set_log_level(Call& call) {
    const Text given = call.word();
    call.end();
    const auto level = parse_log_level(given);
    if (!level) {
        throw Refusal{
            "bad_argument",
            fmt::format("'{}' is not a log level; give DEBUG, INFO, WARNING or ERROR", given)};
    }
    call.context.log.set_level(*level);
    call.context.log.audit({}, call.record());
    // DEBUG shows every message. At other levels, sessions without FileLogPath do not pay for it.
    Control& control = call.context.control;
    for (std::size_t index = 0; index < control.session_count(); ++index) {
        const bool tap = level == LogLevel::Debug || !control.setup(index).log_folder.empty();
        control.post(index, [tap](Machine& machine, Store&, Moment) { machine.set_tap(tap); });
    }
    log_level(call);
}

template <Role role>
void instances(Call& call) {
    const Control& control = call.context.control;
    std::set<Text> seen;
    Json names = Json::array();
    for (const std::size_t index : control.present_sessions()) {
        const SessionSetup& setup = control.setup(index);
        if (setup.session.role == role && seen.insert(setup.instance).second) {
            names.add(Json::string(setup.instance));
        }
    }
    call.answer(names);
}

void instance_config(Call& call) {
    call.answer(shared_settings(call.context, call.instance()));
}

void sessions(Call& call) {
    const std::vector<std::size_t> all = call.context.control.present_sessions();
    Json names = Json::array();
    for (const std::size_t index : call.has_more() ? call.instance() : all) {
        names.add(Json::string(session_name(call.context.control.setup(index))));
    }
    call.answer(names);
}

void state(Call& call) {
    const std::size_t session = call.session();
    call.answer(
        session_state(call.context, session, call.context.control.snapshot().sessions.at(session)));
}

void session_config(Call& call) {
    const std::size_t session = call.session();
    call.answer(shared_settings(call.context, {&session, 1}));
}

void all_states(Call& call) {
    const Control::Snapshot snapshot = call.context.control.snapshot();
    Json states = Json::array();
    for (std::size_t index = 0; index < snapshot.sessions.size(); ++index) {
        if (!snapshot.sessions[index].removed) {
            states.add(session_state(call.context, index, snapshot.sessions[index]));
        }
    }
    call.answer(states);
}

void enable(Call& call) {
    call.change(call.session(), [](Machine& machine, Moment now) {
        machine.lift_suspension(now);
        machine.enable();
        return Text();
    });
}

void disable(Call& call) {
    const std::size_t session = call.session();
    call.change(session, [text = call.text()](Machine& machine, Moment now) {
        machine.disable(DisconnectReason::Operator, text, now);
        return Text();
    });
}

template <auto number>
void get_number(Call& call) {
    call.ask(call.session(), number);
}

template <auto set>
void set_number(Call& call) {
    const std::size_t session = call.session();
    call.change(session, [number = call.sequence_number()](Machine& machine, Moment now) {
        return (machine.*set)(number, now);
    });
}

void sequence_reset(Call& call) {
    const std::size_t session = call.session();
    const std::uint64_t number = call.has_more() ? call.sequence_number() : 0;
    call.change(session, [number](Machine& machine, Moment now) {
        return machine.send_sequence_reset(number != 0 ? number : machine.next_outbound(), now);
    });
}

void logout(Call& call) {
    const std::size_t session = call.session();
    call.change(session, [text = call.text()](Machine& machine, Moment now) -> Text {
        if (machine.state() == SessionState::Disconnected) {
            return "the session is not connected";
        }
        machine.logout(DisconnectReason::Operator, text, now);
        return {};
    });
}

void reconnect(Call& call) {
    const std::size_t session = call.session();
    call.change(session, [&control = call.context.control, session](Machine& machine, Moment) {
        if (!machine.enabled()) {
            return Text("the session is disabled; use enable_session");
        }
        if (machine.state() == SessionState::Disconnected && !machine.wants_connection()) {
            return Text(machine.config().role == Role::Acceptor
                            ? "the session is an acceptor, and already waits for its peer"
                            : "the session is outside its hours");
        }
        control.reconnect(session);
        return Text();
    });
}

void request_resend(Call& call) {
    const std::size_t session = call.session();
    const std::uint64_t first = call.sequence_number();
    const std::uint64_t last = call.has_more() ? call.sequence_number(0) : 0;
    call.change(session, [first, last](Machine& machine, Moment now) {
        return machine.request_resend(first, last, now);
    });
}

void reset(Call& call) {
    call.change(call.session(), [](Machine& machine, Moment now) { return machine.reset(now); });
}

struct Command {
    Text name;
    Text arguments;
    void (*run)(Call&);
    Text summary;
};

constexpr Command commands[] = {
    {"help", "[COMMAND]", help, "List the commands, or describe one."},
    {"get_uptime", "", uptime, "Seconds since the engine started."},
    {"get_engine_version", "", version, "The version of fixgen."},
    {"get_engine_log_path", "", log_path, "The log's file, or stderr, or sink."},
    {"get_engine_log_level", "", log_level, "The lowest level that is logged."},
    {"set_engine_log_level", "LEVEL", set_log_level, "Set it to DEBUG, INFO, WARNING or ERROR."},
    {"reload", "[--dry-run]", reload, "Read the settings again, or only list what would change."},
    {"get_clients", "", instances<Role::Initiator>, "The instances that connect."},
    {"get_servers", "", instances<Role::Acceptor>, "The instances that accept."},
    {"get_instance_config", "INSTANCE", instance_config, "The settings that its sessions share."},
    {"get_role", "", get_role, "Owner or standby, with the epoch and the lag."},
    {"hand_over", "", hand_over, "Log out, and leave the sessions to a standby."},
    {"take_over", "", take_over, "Ask the owner to hand over."},
    {"is_instance_primary", "INSTANCE", is_instance_primary, "Whether this engine runs it."},
    {"set_is_instance_primary", "INSTANCE FLAG", set_is_instance_primary,
     "With 1 take over; with 0 hand over and stay out."},
    {"get_sessions", "[INSTANCE]", sessions, "The names of all sessions, or of an instance's."},
    {"get_session_state", "SESSION", state, "State, numbers and last disconnect."},
    {"get_session_config", "SESSION", session_config, "The settings that the session was given."},
    {"get_all_session_states", "", all_states, "The state of every session."},
    {"enable_session", "SESSION", enable, "Let it connect, or accept a Logon, again."},
    {"disable_session", "SESSION [TEXT]", disable, "Log out, and stay out until enabled."},
    {"suspend_session", "SESSION [REASON]", suspend_session,
     "Log out, and stay out until enabled, even through restarts."},
    {"get_incoming_sequence_number", "SESSION", get_number<&Machine::next_inbound>,
     "The next number that we expect."},
    {"get_outgoing_sequence_number", "SESSION", get_number<&Machine::next_outbound>,
     "The next number that we send."},
    {"set_incoming_sequence_number", "SESSION NUMBER", set_number<&Machine::set_next_inbound>,
     "Set the next number that we expect."},
    {"set_outgoing_sequence_number", "SESSION NUMBER", set_number<&Machine::set_next_outbound>,
     "Set the next number that we send."},
    {"send_sequence_reset", "SESSION [NUMBER]", sequence_reset,
     "Tell the peer to expect NUMBER, or our next number."},
    {"logout", "SESSION [TEXT]", logout, "Log out. The session may log on again."},
    {"reconnect", "SESSION", reconnect, "Log out; an initiator dials its primary host at once."},
    {"request_resend", "SESSION FIRST [LAST]", request_resend,
     "Send a ResendRequest, open-ended without LAST."},
    {"reset", "SESSION", reset, "Start both numbers at 1, with 141=Y if logged on."},
};

const Command& find_command(Text given) {
    const auto* found = std::ranges::find_if(
        commands, [&](const Command& command) { return same_word(command.name, given); });
    if (found == std::end(commands)) {
        throw Refusal{"unknown_command", fmt::format("unknown command '{}'; try help", given)};
    }
    return *found;
}

void help(Call& call) {
    const Command* const only = call.has_more() ? &find_command(call.word()) : nullptr;
    Json list = Json::array();
    for (const Command& command : commands) {
        if (only == nullptr || only == &command) {
            list.add(Json::object()
                         .set("command", Json::string(command.name))
                         .set("arguments", Json::string(command.arguments))
                         .set("summary", Json::string(command.summary)));
        }
    }
    call.answer(list);
}

}  // namespace

std::shared_ptr<Job> run_command(const Context& context, const std::string& peer,
                                 std::span<const std::string> words) {
    try {
        const Command& command = find_command(words.front());
        Call call(context, peer, words,
                  std::string(trimmed(fmt::format("{} {}", command.name, command.arguments))));
        command.run(call);
        return call.job;
    } catch (const Refusal& refusal) {
        auto job = std::make_shared<Job>();
        job->finish(failure(refusal.code, context.log.masked(refusal.message)));
        return job;
    }
}

}  // namespace fixgen::detail::admin
