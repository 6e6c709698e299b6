// An engine for tests to kill: store_peer SETTINGS.cfg, with one session and no dictionary.
//
// Its input takes `send COUNT` and `rate PER_SECOND`, and it stops when that closes. Its output is
// a ledger, of which a kill loses no line: each is one write.

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>

#include "fixgen/engine.hpp"

namespace {

using Clock = std::chrono::steady_clock;
using fixgen::Session;
using fixgen::View;

void log_line(std::string line) {
    line += '\n';
    if (::write(STDOUT_FILENO, line.data(), line.size()) < 0) {
        std::abort();
    }
}

std::string field(const View& message, std::uint32_t tag) {
    return std::string{message.get(tag).value_or("-")};
}

struct Ledger {
    void on_logon(Session&) { log_line("logon"); }

    void on_logout(Session&, fixgen::DisconnectReason reason, std::string_view text) {
        log_line("logout " + std::string{to_string(reason)} + " " + std::string{text});
    }

    void on_logon_failed(Session& session, fixgen::DisconnectReason reason, std::string_view text) {
        on_logout(session, reason, text);
    }

    void on_invalid(Session&, const fixgen::InvalidMessage& message) {
        log_line("invalid " + std::string{message.text});
    }

    bool on_message(Session&, const View& message) {
        log_line("received " + field(message, 34) + " " + field(message, 11) + " " +
                 field(message, 43));
        while (field(message, 58) == "hang" && field(message, 43) != "Y") {
            ::pause();
        }
        return true;
    }
};

class Load {
public:
    explicit Load(Session& session) : session_{session} {}

    /// False once the input has closed.
    bool read_commands() {
        std::array<char, 256> bytes{};
        const ssize_t size = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        input_.append(bytes.data(), std::max<ssize_t>(size, 0));
        for (std::size_t end = 0; (end = input_.find('\n')) != std::string::npos;) {
            const int count = std::stoi(input_.substr(input_.find(' ')));
            if (input_.starts_with("rate")) {
                rate_ = count;
            } else {
                send(count);
            }
            log_line("done " + input_.substr(0, end));
            input_.erase(0, end + 1);
        }
        return size != 0;
    }

    void send_what_is_due() {
        const auto now = Clock::now();
        due_ = std::min(due_ + rate_ * std::chrono::duration<double>(now - last_).count(), 100.0);
        last_ = now;
        const auto count = static_cast<int>(due_);
        due_ -= count;
        send(count);
    }

private:
    void send(int count) {
        for (; count > 0; --count) {
            const std::string id = prefix_ + std::to_string(++orders_);
            auto order = session_.start("D");
            order.set(11, id).set(58, std::string(1 + orders_ * 37 % 200, 'x'));
            const auto sent = order.send();
            if (!sent) {
                const bool store = sent.error().code == fixgen::ErrorCode::StoreFailed;
                log_line("refused " + (store ? "store_failed" : to_string(sent.error())));
                return;
            }
            log_line("sent " + std::to_string(sent->seq_num) + " " + id);
        }
    }

    Session& session_;
    // No two runs make the same ClOrdID.
    std::string prefix_ = std::to_string(Clock::now().time_since_epoch().count()) + "-";
    std::size_t orders_ = 0;
    std::string input_;
    int rate_ = 0;
    double due_ = 0;
    Clock::time_point last_ = Clock::now();
};

}  // namespace

int main(int count, char** arguments) try {
    if (count != 2) {
        std::cerr << "usage: store_peer SETTINGS.cfg\n";
        return 2;
    }
    Ledger ledger;
    fixgen::Engine engine{fixgen::Settings::from_file(arguments[1]), ledger};
    log_line("started " + std::to_string(engine.session(0).port()));
    ::fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
    Load load{engine.session(0)};
    while (engine.poll(std::chrono::milliseconds{1}) && load.read_commands()) {
        load.send_what_is_due();
    }
    engine.stop();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
