// The session state machine. The first line of the input chooses its settings, and each later line
// is a message from the peer, raw bytes, or an event. See `step`. Whatever happens, the output is
// whole messages, the store has every number used, and deliveries are in sequence.

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <fix44/dictionary.hpp>
#include <optional>
#include <string>

#include "fixgen/store/memory.hpp"
#include "session/identify.hpp"
#include "session/machine.hpp"

namespace {

using namespace fixgen;
using namespace fixgen::detail;
using namespace std::chrono_literals;

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

/// Each letter turns one setting on.
SessionConfig config_from(std::string_view letters) {
    const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
    const auto action = has('j')   ? ThrottleAction::Reject
                        : has('x') ? ThrottleAction::Disconnect
                                   : ThrottleAction::Wait;
    SessionConfig config;
    config.id = {has('0') ? "FIX.4.0" : has('T') ? "FIXT.1.1" : "FIX.4.4", "US", "THEM"};
    config.default_appl_ver_id = "9";
    config.role = has('i') ? Role::Initiator : Role::Acceptor;
    config.password = has('w') ? "old" : "";
    config.new_password = has('w') ? "new" : "";
    config.reset_on_logon = has('r');
    config.reset_on_disconnect = has('d');
    config.send_next_expected = config.send_last_processed = has('e');
    config.resend_chunk_size = has('c') ? 2 : 0;
    config.max_resend_range = has('m') ? 2 : 0;
    config.send_redundant_resend_requests = config.poss_resend_on_replay = has('p');
    config.resend_mode = has('n') ? ResendMode::None : ResendMode::Replay;
    config.inbound_throttle = {has('<') ? 2U : 0U, 1s, action};
    config.outbound_throttle = {has('>') ? 2U : 0U, 1s, action};
    config.max_gap_queue = config.max_garbage = config.max_message_size = 1000;
    return config;
}

class Player final : public Host {
public:
    explicit Player(std::string_view letters)
        : config_(config_from(letters)),
          dictionary_(letters.find('D') != std::string_view::npos ? fix44::dictionary
                                                                  : plain_dictionary()) {
        restart();
    }

    void step(char kind, std::string text) {
        std::replace(text.begin(), text.end(), '|', soh);
        const std::uint64_t number = to_number(text).value_or(0);
        if (machine_->state() == SessionState::Disconnected && pool_.empty()) {
            input_.clear();
            machine_->connected(now_);
        }
        switch (kind) {
        case 'M':
            input_ += framed(text);
            break;
        case 'B':
            identify(text);
            input_ += text;
            break;
        case 'S':
            machine_->send({&dictionary_, "D", {}, "11=1\x01"}, now_);
            break;
        case 'W':
            now_ += std::chrono::seconds(number % 1000);
            break;
        case 'H':
            handling_ = static_cast<Handling>(number % 5);
            break;
        case 'F':
            finish(number % 2 == 0 ? Handling::Done : Handling::Failed);
            break;
        default:
            command(kind, number);
        }
        turn();
    }

private:
    void command(char kind, std::uint64_t number) {
        switch (kind) {
        case 'L':
            return machine_->logout(DisconnectReason::Logout, "", now_);
        case 'X':
            return machine_->disconnect(DisconnectReason::PeerClosed, "", now_);
        case 'K':
            return restart();
        case 'R':
            machine_->reset(now_);
            return;
        case 'I':
            machine_->set_next_inbound(number, now_);
            return;
        case 'O':
            machine_->set_next_outbound(number, now_);
            return;
        case 'Q':
            machine_->send_sequence_reset(number, now_);
            return;
        default:
            return;
        }
    }

    void restart() {
        pool_.clear();
        machine_.emplace(config_, Wiring{*this, *store_, parser(), dictionary_, {}});
        machine_->tick(now_);
    }

    static Parser& parser() {
        static Parser shared;
        return shared;
    }

    /// Adds what a fuzzer would rarely get right: the CompIDs, the time, the length and the sum.
    [[nodiscard]] std::string framed(std::string fields) const {
        fields.insert(
            fields.find(soh) + 1,
            "49=THEM\00156=US\00152=" + to_string(Timestamp(now_.wall).with_digits(0)) + soh);
        std::string message;
        add_field(message, 8, config_.id.begin_string);
        add_field(message, 9, fields.size());
        message += fields;
        unsigned sum = 0;
        for (const unsigned char byte : message) {
            sum += byte;
        }
        add_field(message, 10, std::to_string(1000 + sum % 256).substr(1));
        return message;
    }

    void finish(Handling how) {
        if (pool_.empty()) {
            return;
        }
        const std::string message = std::move(pool_.front());
        pool_.pop_front();
        if (machine_->finish(message, how, now_)) {
            pool_.clear();
        }
    }

    void turn() {
        if (machine_->state() != SessionState::Disconnected) {
            input_.erase(0, machine_->receive(input_, now_));
        }
        for (int ticks = 0; machine_->deadline() <= now_.steady; ++ticks) {
            require(ticks < 10);
            machine_->tick(now_);
        }
        for (int pumps = 0; check_output() || machine_->replaying(); ++pumps) {
            require(pumps < 10'000);
            machine_->pump(now_);
        }
        require(machine_->gap_queue_bytes() <= config_.max_gap_queue);
        require(machine_->next_outbound() == store_->next_outbound());
    }

    bool check_output() {
        const std::string_view output = machine_->output();
        for (std::string_view rest = output; !rest.empty();) {
            const Frame found = frame(rest);
            require(found.status == FrameStatus::Complete);
            require(!parser().parse(plain_dictionary(), rest.substr(0, found.size), {}).garbled());
            rest.remove_prefix(found.size);
        }
        machine_->wrote(output.size());
        return !output.empty();
    }

    Handling on_message(const View& message) override {
        require(to_number(message.get(34).value_or("")) == machine_->next_inbound());
        if (handling_ == Handling::Done) {
            machine_->send({&dictionary_, "8", {}, "11=1\x01"}, now_);
        } else if (handling_ == Handling::Deferred) {
            pool_.emplace_back(message.bytes());
        }
        return handling_;
    }

    void on_disconnect(DisconnectReason reason, std::string_view, bool) override {
        require(reason != DisconnectReason::None);
    }

    SessionConfig config_;
    const Dictionary& dictionary_;
    std::unique_ptr<Store> store_ = make_memory_store();
    std::optional<Machine> machine_;
    Moment now_{std::chrono::sys_days(std::chrono::year(2026) / 1 / 5), SteadyTime(24h)};
    std::string input_;
    std::deque<std::string> pool_;
    Handling handling_ = Handling::Done;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view input(reinterpret_cast<const char*>(data), size);
    const auto next_line = [&] {
        const std::string_view line = input.substr(0, input.find('\n'));
        input.remove_prefix(std::min(input.size(), line.size() + 1));
        return line;
    };
    Player player(next_line());
    while (!input.empty()) {
        if (const std::string_view line = next_line(); !line.empty()) {
            player.step(line[0], std::string(line.substr(1)));
        }
    }
    return 0;
}
