#include "bench.hpp"

namespace session_test {
namespace {

Parser& shared_parser() {
    static Parser parser;
    return parser;
}

}  // namespace

std::string with_soh(std::string text) {
    std::replace(text.begin(), text.end(), '|', '\x01');
    return text;
}

std::string framed(const std::string& fields, const std::string& begin_string) {
    const std::string head =
        with_soh("8=" + begin_string + "|9=" + std::to_string(fields.size()) + '|' + fields);
    unsigned sum = 0;
    for (const unsigned char c : head) {
        sum += c;
    }
    return head + "10=" + std::to_string(1000 + sum % 256).substr(1) + '\x01';
}

std::string stamp(Instant time) {
    return to_string(Timestamp(time).with_digits(3));
}

std::string field(const std::string& message, int tag) {
    const std::string key = '|' + std::to_string(tag) + '=';
    const std::string text = '|' + message;
    const auto at = text.find(key);
    if (at == std::string::npos) {
        return "absent";
    }
    return text.substr(at + key.size(), text.find('|', at + 1) - at - key.size());
}

SessionConfig acceptor(const std::string& begin_string) {
    SessionConfig config;
    config.id = {begin_string, "US", "THEM"};
    config.role = Role::Acceptor;
    return config;
}

SessionConfig initiator(const std::string& begin_string) {
    SessionConfig config = acceptor(begin_string);
    config.role = Role::Initiator;
    return config;
}

Bench::Bench(SessionConfig settings, const Dictionary& known, std::vector<const Dictionary*> others)
    : config(std::move(settings)), dictionary(known), other_versions(std::move(others)) {
    restart();
}

void Bench::restart() {
    input.clear();
    machine.emplace(config, Wiring{*this,
                                   store,
                                   shared_parser(),
                                   dictionary,
                                   {},
                                   other_versions,
                                   false,
                                   nullptr,
                                   {},
                                   output_memory});
    machine->tick(now);
}

void Bench::log_on(const std::string& more) {
    connect();
    const auto number = config.reset_on_logon ? 1 : machine->next_inbound();
    peer("35=A|34=" + std::to_string(number) + "|98=0|108=30|" + more);
    REQUIRE_MESSAGE(machine->state() == SessionState::LoggedOn, text);
    sent();
}

std::string Bench::from_peer(const std::string& fields) const {
    const auto split = fields.find('|') + 1;
    return framed(
        fields.substr(0, split) + "49=THEM|56=US|52=" + stamp(now) + '|' + fields.substr(split),
        config.id.begin_string);
}

void Bench::peer_resends(const std::string& fields) {
    const auto split = fields.find('|') + 1;
    peer(fields.substr(0, split) + "43=Y|122=" + stamp(now.wall - 1s) + '|' + fields.substr(split));
}

void Bench::feed(const std::string& bytes) {
    input += bytes;
    input.erase(0, machine->receive(input, now));
}

SendOutcome Bench::order(const std::string& id, const std::string& header) {
    return machine->send({&dictionary, "D", with_soh(header), with_soh("11=" + id + '|')}, now);
}

void Bench::wait(Duration time) {
    const Moment end = now + time;
    for (int ticks = 0; machine->deadline() <= end.steady; ++ticks) {
        if (ticks > 100'000) {
            FAIL("the deadline does not advance");
        }
        now += std::max(now.steady, machine->deadline()) - now.steady;
        machine->tick(now);
    }
    now = end;
}

Lines Bench::sent_in_full() {
    Lines lines;
    for (;;) {
        std::string output(machine->output());
        machine->wrote(output.size());
        if (output.empty() && !machine->replaying()) {
            return lines;
        }
        for (std::size_t at = 0; at < output.size();) {
            const Frame found = frame(std::string_view(output).substr(at));
            REQUIRE(found.status == FrameStatus::Complete);
            std::string line = output.substr(at, found.size);
            REQUIRE_FALSE(shared_parser().parse(plain_dictionary(), line, {}).garbled());
            std::replace(line.begin(), line.end(), '\x01', '|');
            lines.push_back(std::move(line));
            at += found.size;
        }
        machine->pump(now);
    }
}

Lines Bench::sent() {
    Lines lines = sent_in_full();
    for (std::string& line : lines) {
        line.insert(0, "|");
        for (const char* key : {"|8=", "|9=", "|10=", "|49=", "|52=", "|56=", "|122="}) {
            if (const auto at = line.find(key); at != std::string::npos) {
                line.erase(at, line.find('|', at + 1) - at);
            }
        }
        line.erase(0, 1);
    }
    return lines;
}

Handling Bench::on_message(const View& message) {
    const Handling handling = handle(message);
    if (handling == Handling::Done || handling == Handling::Deferred) {
        delivered.emplace_back(message.get(11).value_or(""));
    }
    return handling;
}

void Bench::on_disconnect(Reason why, std::string_view words, bool) {
    reason = why;
    text = words;
}

}  // namespace session_test
