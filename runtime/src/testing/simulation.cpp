#include "testing/simulation.hpp"

#include <stdexcept>

#include "testing/message_text.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

constexpr Moment start_of_test{std::chrono::sys_days(2026y / 1 / 5) + 10h, SteadyTime(24h)};
constexpr int most_rounds_at_one_time = 1'000'000;

bool is_connected(const Machine& machine) {
    return machine.state() != SessionState::Disconnected;
}

/// A replayed message has the CompIDs of another day, and masking may have changed its sum.
SessionSetup fit_for_replay(SessionSetup setup) {
    setup.session.check_comp_id = false;
    setup.validation.allow_wrong_checksum = true;
    setup.journal.folder.clear();  // or read_journal() would give an engine's history
    return setup;
}

}  // namespace

Simulation::Simulation(const Callbacks& callbacks, const Dictionary& dictionary,
                       const SessionSetup& setup, std::size_t index)
    : tested_(std::make_shared<TestedSession>(callbacks, dictionary, fit_for_replay(setup), index,
                                              start_of_test)),
      peer_(setup.session, dictionary, start_of_test) {}

template <class Action>
void Simulation::step(Action action) {
    if (std::exchange(busy_, true)) {
        throw std::logic_error("TestSession: it cannot be driven from one of its own callbacks");
    }
    try {
        run_until_quiet();
        action();
        run_until_quiet();
    } catch (...) {
        busy_ = false;
        throw;
    }
    busy_ = false;
}

void Simulation::settle() {
    if (!busy_) {
        step([] {});
    }
}

void Simulation::run_until_quiet() {
    for (int round = 0; round < most_rounds_at_one_time; ++round) {
        bool worked = work(ours(), to_us_);
        worked |= tested_->run_due_calls();
        worked |= carry_bytes();
        worked |= !replaying_ && work(peer_.machine(), to_peer_);
        if (!worked) {
            return;
        }
    }
    throw std::logic_error(
        "TestSession: the handler is called without end, with no time passing; a function posts "
        "itself again, or a watched descriptor stays ready");
}

bool Simulation::work(Machine& machine, std::string& input) {
    const bool was_paused = machine.input_paused();
    bool worked = false;
    if (is_connected(machine) && (!input.empty() || was_paused || machine.recovering())) {
        const std::size_t used = machine.receive(input, now());
        input.erase(0, used);
        worked = used != 0 || was_paused != machine.input_paused();
    }
    if (machine.deadline() <= now().steady) {
        machine.tick(now());
        worked = true;
    }
    if (is_connected(machine) && machine.can_pump()) {
        machine.pump(now());
        worked = true;
    }
    return worked || !machine.output().empty();
}

// An end learns that the other has closed once it has read all that came before.
bool Simulation::carry_bytes() {
    Machine& peer = peer_.machine();
    const std::string_view from_us = ours().output();
    const std::string_view from_peer = replaying_ ? std::string_view() : peer.output();
    for (std::string_view rest = from_us; !rest.empty();) {
        rest.remove_prefix(
            sent_.emplace_back(rest.substr(0, frame(rest, rest.size()).size)).size());
    }
    to_peer_ += replaying_ ? std::string_view() : from_us;
    to_us_ += from_peer;
    ours().wrote(from_us.size());
    peer.wrote(from_peer.size());
    if (!from_us.empty() || !from_peer.empty()) {
        return true;
    }
    if (replaying_ || is_connected(ours()) == is_connected(peer) ||
        !(is_connected(peer) ? to_peer_ : to_us_).empty()) {
        return false;
    }
    cut_connection();
    return true;
}

void Simulation::cut_connection() {
    for (Machine* machine : {&ours(), &peer_.machine()}) {
        machine->disconnect(DisconnectReason::PeerClosed, "the peer closed the connection", now());
    }
}

bool Simulation::logon(std::initializer_list<Field> fields) {
    step([&] {
        if (is_connected(ours()) || replaying_) {
            throw std::logic_error(replaying_ ? "TestSession: logon() cannot follow replay()"
                                              : "TestSession: it is connected already");
        }
        if (ours().config().role == Role::Initiator && !ours().wants_connection()) {
            tested_->log.emplace_back("not connecting: it is disabled, or outside its schedule");
            return;
        }
        peer_.logon_fields.clear();
        for (const auto& [number, value] : fields) {
            peer_.logon_fields.emplace_back(number, value);
        }
        // The peer has no schedule, and starts its numbers again when the session has.
        if (ours().next_inbound() == 1 && ours().next_outbound() == 1) {
            peer_.machine().reset(now());
        }
        ended_by_test_ = false;
        to_us_.clear();
        to_peer_.clear();
        peer_.machine().connected(now());
        ours().connected(now());
    });
    return ours().state() == SessionState::LoggedOn;
}

void Simulation::logout(std::string_view text) {
    ended_by_test_ = true;
    step([&] { peer_.machine().logout(DisconnectReason::Logout, text, now()); });
}

void Simulation::disconnect() {
    ended_by_test_ = true;
    step([&] { cut_connection(); });
}

Result<Sent> Simulation::submit(const Outbound& message) noexcept {
    submitted_[0] = message.msg_type;
    submitted_[1] = message.header;
    submitted_[2] = message.body;
    return Sent{};
}

void Simulation::receive_submitted() {
    step([&] {
        if (replaying_) {
            throw std::logic_error("TestSession: receive() cannot follow replay()");
        }
        if (!is_connected(ours()) && !ended_by_test_) {
            std::string problem = "TestSession: the session is not logged on; call logon() first";
            const std::vector<std::string>& log = tested_->log;
            for (std::size_t line = log.size() - std::min<std::size_t>(log.size(), 5);
                 line < log.size(); ++line) {
                problem.append("\n  log: ").append(log[line]);
            }
            throw std::logic_error(problem);
        }
        peer_.send({nullptr, submitted_[0], submitted_[1], submitted_[2]}, now());
    });
}

void Simulation::advance(Duration time) {
    if (time < 0ns || time > std::chrono::years(100)) {
        throw std::logic_error("TestSession: advance() takes a time from zero to 100 years");
    }
    step([&] { advance_to(now().steady + time); });
}

void Simulation::advance_to(SteadyTime end) {
    while (now().steady < end) {
        const SteadyTime next = std::min({end, ours().deadline(), tested_->next_timer(),
                                          replaying_ ? never : peer_.machine().deadline()});
        tested_->time += next - now().steady;
        run_until_quiet();
    }
}

void Simulation::set_time(Instant time) {
    step([&] {
        tested_->time.wall = time;
        ours().follow_schedule(now());
    });
}

bool Simulation::replay(std::string_view message, Instant received_at) {
    const auto number = to_number(find_raw(message, session_tag::MsgSeqNum));
    if (!number || frame(message, message.size()).status != FrameStatus::Complete) {
        throw std::invalid_argument("TestSession: replay() takes one whole message, with its SOHs");
    }
    const MessageText text(message);
    const bool is_logon =
        text.msg_type == "A" && find_raw(text.header, session_tag::PossDupFlag) != "Y";
    bool taken = false;
    step([&] {
        const bool is_first = !std::exchange(replaying_, true);
        if (is_first) {
            tested_->time.wall = received_at;
            ours().follow_schedule(now());
        }
        advance_to(now().steady + std::max(received_at - now().wall, Duration{}));
        // Unless the test has said where the numbers stand, nothing before the first is missing.
        const bool starts_here = is_first && (is_connected(ours()) || ours().next_inbound() == 1);
        if (is_logon) {
            cut_connection();
            if (*number == 1) {
                ours().reset(now());
            } else if (starts_here) {
                ours().set_next_inbound(*number, now());
            }
            connect_for_replay(text.body, *number);
        } else if (is_first && !is_connected(ours())) {
            connect_for_replay({}, ours().next_inbound());
        }
        taken = is_connected(ours());
        if (taken && !is_logon) {
            if (starts_here) {
                ours().set_next_inbound(*number, now());
            }
            to_us_ += message;
        }
    });
    return taken;
}

void Simulation::connect_for_replay(std::string_view logon_body, std::uint64_t number) {
    to_us_.clear();
    run_until_quiet();
    ours().connected(now());
    to_us_ = peer_.compose_logon(logon_body, number, now());
    run_until_quiet();
}

}  // namespace fixgen::detail
