// The session state machine. The first line of the input chooses its settings, and each later line
// is a message from the peer, raw bytes, or an event. See `step`. Whatever happens, the output is
// whole messages, the store has every number used, and deliveries are in sequence.

#include <algorithm>
#include <checked/dictionary.hpp>
#include <deque>
#include <fix44/dictionary.hpp>
#include <optional>
#include <string>

#include "fixgen/store/memory.hpp"
#include "harness.hpp"
#include "session/identify.hpp"
#include "session/machine.hpp"

namespace {

using namespace fixgen;
using namespace fixgen::detail;
using namespace std::chrono_literals;
using fuzz::require;

/// Each letter turns one setting on.
SessionConfig config_from(std::string_view letters) {
    const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
    const auto action = has('j')   ? ThrottleAction::Reject
                        : has('x') ? ThrottleAction::Disconnect
                                   : ThrottleAction::Wait;
    SessionConfig config;
    config.id = {has('0')   ? "FIX.4.0"
                 : has('T') ? "FIXT.1.1"
                 : has('C') ? "FIX.4.2"
                            : "FIX.4.4",
                 "US", "THEM"};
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
    config.cancels_first = config.throttle_counts_all = has('f');
    config.max_throttle_wait = has('a') ? 1s : 0s;
    config.reject_invalid = !has('u');
    config.check_comp_id = config.check_latency = config.requires_orig_sending_time = !has('l');
    config.closed_resend_range = config.resend_before_logon = has('b');
    config.tolerance = has('t') ? Tolerance{true, {9001}, {{54, "Z"}}} : Tolerance{};
    config.max_gap_queue = config.max_garbage = config.max_message_size = 1000;
    return config;
}

class Player final : public Host {
public:
    explicit Player(std::string_view letters)
        : config_(config_from(letters)),
          dictionary_(letters.find('C') != std::string_view::npos   ? checked::dictionary
                      : letters.find('D') != std::string_view::npos ? fix44::dictionary
                                                                    : plain_dictionary()),
          keeps_notes_(letters.find('J') != std::string_view::npos) {
        restart();
    }

    void step(char kind, const std::string& text) {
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
            send("D", number, "11=");
            break;
        case 'C':
            send("F", number, "11=c\00141=");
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
        case 'A':
            machine_->request_resend(number, 0, now_);
            return;
        case 'U':
            return number % 2 == 0 ? machine_->lift_suspension(now_) : machine_->suspend("", now_);
        case 'Y':
            return machine_->withdraw(number, now_);
        default:
            return;
        }
    }

    void send(std::string_view type, std::uint64_t order, const char* lead) {
        machine_->send({&dictionary_, type, {}, lead + std::to_string(order) + soh}, now_);
    }

    void restart() {
        pool_.clear();
        Wiring wiring{*this, *store_, parser(), dictionary_, {}};
        wiring.is_journal = wiring.notes_wire = wiring.tap = keeps_notes_;
        machine_.emplace(config_, wiring);
        machine_->tick(now_);
    }

    static Parser& parser() {
        static Parser shared;
        return shared;
    }

    /// Adds the CompIDs, the time and the number that is due, unless the message has its own.
    [[nodiscard]] std::string framed(std::string fields) const {
        const auto supply = [&](const char* lead, std::string_view value) {
            if (fields.find(lead) == std::string::npos) {
                fields.insert(fields.find(soh) + 1, std::string(lead + 1).append(value) + soh);
            }
        };
        supply("\00152=", to_string(Timestamp(now_.wall).with_digits(0)));
        supply("\00134=", std::to_string(machine_->next_inbound()));
        supply("\00156=", "US");
        supply("\00149=", "THEM");
        return fuzz::framed(config_.id.begin_string, fields);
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

    std::uint64_t name_queued_send() override { return ++queued_sends_; }

    void on_disconnect(DisconnectReason reason, std::string_view, bool) override {
        require(reason != DisconnectReason::None);
    }

    SessionConfig config_;
    const Dictionary& dictionary_;
    bool keeps_notes_;
    std::uint64_t queued_sends_ = 0;
    std::unique_ptr<Store> store_ = make_memory_store();
    std::optional<Machine> machine_;
    Moment now_{std::chrono::sys_days(std::chrono::year(2026) / 1 / 5), SteadyTime(24h)};
    std::string input_;
    std::deque<std::string> pool_;
    Handling handling_ = Handling::Done;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view input = fuzz::text_of(data, size);
    Player player(fuzz::take_until(input, '\n'));
    while (!input.empty()) {
        if (const std::string_view line = fuzz::take_until(input, '\n'); !line.empty()) {
            player.step(line[0], fuzz::with_soh(line.substr(1)));
        }
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    static constexpr std::string_view lines[] = {
        "M35=A|98=0|108=30|",
        "M35=A|34=#|98=0|108=#|",
        "M35=A|34=1|98=0|108=30|141=Y|",
        "M35=A|98=0|108=30|554=old|925=new|789=#|1137=9|",
        "M35=0|",
        "M35=0|34=#|",
        "M35=1|112=x|",
        "M35=2|7=#|16=#|",
        "M35=2|7=1|16=0|",
        "M35=3|45=#|",
        "M35=4|36=#|",
        "M35=4|123=Y|36=#|",
        "M35=5|",
        "M35=j|45=#|372=D|380=#|",
        "M35=D|",
        "M35=D|34=#|",
        "M35=D|34=#|43=Y|122=20260104-00:00:00|",
        "M35=D|11=a|21=1|55=X|54=#|60=20260105-00:00:00|40=#|38=#e1|",
        "B8=FIX.4.4|9=#|35=0|554=x|10=#|",
        "S#",
        "S#",
        "C#",
        "W#",
        "W31",
        "H#",
        "F#",
        "L",
        "X",
        "K",
        "R",
        "I#",
        "O#",
        "Q#",
        "A#",
        "U#",
        "Y#"};
    return fuzz::mutate_lines({data, std::min<std::size_t>(max_size, 300)}, size, seed,
                              [](fuzz::Dice& dice) { return dice.fill(lines); });
}
