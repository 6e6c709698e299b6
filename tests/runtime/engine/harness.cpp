#include "harness.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <random>

namespace harness {
namespace {

std::string replaced(std::string_view text, char from, char to) {
    std::string result(text);
    for (std::size_t at = 0; (at = result.find(from, at)) != std::string::npos;) {
        result[at] = to;
    }
    return result;
}

std::string checksum_field(std::string_view wire) {
    unsigned sum = 0;
    for (const char *at = wire.data(), *end = at + wire.size(); at != end; ++at) {
        sum += static_cast<unsigned char>(*at);
    }
    return "10=" + std::to_string(1000 + sum % 256).substr(1) + '\x01';
}

fixgen::Settings sessions(int count, Keys role, Keys keys, const char* numbered_key) {
    fixgen::Settings settings;
    for (const Keys& list :
         {Keys{{"BeginString", "FIX.4.4"}, {"UseDataDictionary", "N"}}, role, keys}) {
        for (const auto& [key, value] : list) {
            settings.set(key, value);
        }
    }
    for (int index = 0; index < count; ++index) {
        settings.add_session({{numbered_key, "C" + std::to_string(index)}});
    }
    return settings;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(500us);
    }
    return true;
}

std::string field(const std::string& message, int tag) {
    const std::string prefix = "|" + std::to_string(tag) + "=";
    const std::size_t at = message.find(prefix);
    const std::size_t begin = at + prefix.size();
    return at == std::string::npos ? "" : message.substr(begin, message.find('|', begin) - begin);
}

Folder::Folder() {
    std::random_device random;
    do {
        const std::string name = "fixgen-engine-" + std::to_string(random());
        path = (std::filesystem::temp_directory_path() / name).generic_string();
    } while (!std::filesystem::create_directory(path));
}

Folder::~Folder() {
    std::filesystem::remove_all(path);
}

fixgen::Settings acceptors(int count, Keys keys) {
    return sessions(count,
                    {{"ConnectionType", "acceptor"},
                     {"SenderCompID", "VENUE"},
                     {"ExpectNewSessions", "Y"},
                     {"SocketAcceptHost", "127.0.0.1"},
                     {"SocketAcceptPort", "0"}},
                    keys, "TargetCompID");
}

fixgen::Settings initiators(int count, std::uint16_t port, Keys keys) {
    return sessions(count,
                    {{"ConnectionType", "initiator"},
                     {"TargetCompID", "VENUE"},
                     {"HeartBtInt", "30"},
                     {"LogonTimeout", "60"},
                     {"ReconnectInterval", "0.02"},
                     {"SocketConnectHost", "127.0.0.1"},
                     {"SocketConnectPort", std::to_string(port)}},
                    keys, "SenderCompID");
}

void Lines::add(std::string line) {
    const std::lock_guard lock(mutex_);
    lines_.push_back(std::move(line));
}

Strings Lines::all() const {
    const std::lock_guard lock(mutex_);
    return lines_;
}

std::size_t Lines::count(std::string_view part) const {
    const std::lock_guard lock(mutex_);
    return static_cast<std::size_t>(std::count_if(lines_.begin(), lines_.end(), [&](auto& line) {
        return line.find(part) != std::string::npos;
    }));
}

bool Lines::gets(std::string_view part, std::size_t times) const {
    if (eventually([&] { return count(part) >= times; })) {
        return true;
    }
    for (const std::string& line : all()) {
        MESSAGE(line);
    }
    return false;
}

void Recorder::note(const Session& session, const std::string& what) {
    events.add(std::to_string(session.index()) + " " + what);
}

void Recorder::on_logout(Session& session, DisconnectReason reason, std::string_view text) {
    note(session, "logout " + std::string(to_string(reason)) + " " + std::string(text));
}

void Recorder::on_logon_failed(Session& session, DisconnectReason reason, std::string_view text) {
    note(session, "failed " + std::string(to_string(reason)) + " " + std::string(text));
}

void Recorder::on_invalid(Session& session, const fixgen::InvalidMessage& invalid) {
    const int reason = invalid.defect ? static_cast<int>(invalid.defect->reason) : -2;
    note(session, "invalid " + std::to_string(reason) + " " +
                      replaced(invalid.bytes.substr(0, 300), '\x01', '|'));
}

void Recorder::on_send_failed(Session& session, const fixgen::SendFailure& failure) {
    note(session, "unsent " + std::to_string(static_cast<int>(failure.error.code)) + " " +
                      std::string(failure.msg_type) + " " + replaced(failure.body, '\x01', '|'));
}

void Recorder::on_exception(Session& session, const std::exception& error,
                            std::string_view message) {
    note(session, "threw " + std::string(error.what()) + " " + replaced(message, '\x01', '|'));
}

SilentServer::SilentServer() : socket(open_socket()), port(bind_free_port(socket)) {
    start_listening(socket);
}

SilentServer::~SilentServer() {
    close_descriptor(socket);
}

DeadPort::DeadPort() : socket(open_socket()), port(bind_free_port(socket)) {}

DeadPort::~DeadPort() {
    close_descriptor(socket);
}

Peer::Peer(std::uint16_t port, int index, int receive_buffer)
    : socket_(open_socket(receive_buffer)), index_(index) {
    connect_to(socket_, port);
}

void Peer::hang_up() {
    close_descriptor(std::exchange(socket_, no_descriptor));
}

std::string Peer::compose(std::string_view type, std::string_view body) {
    const std::string rest = "35=" + std::string(type) + "|34=" + std::to_string(next_number++) +
                             "|49=C" + std::to_string(index_) +
                             "|52=" + to_string(fixgen::Timestamp::now()) + "|56=VENUE|" +
                             std::string(body);
    const std::string wire =
        replaced("8=FIX.4.4|9=" + std::to_string(rest.size()) + "|" + rest, '|', '\x01');
    return wire + checksum_field(wire);
}

bool Peer::write(std::string_view text) const {
    return send_all(socket_, replaced(text, '|', '\x01'));
}

void Peer::log_on(std::string_view body) {
    send("A", body);
    REQUIRE(field(receive(), 35) == "A");
}

std::string Peer::receive(std::size_t bytes_per_read) {
    constexpr std::string_view start = "8=FIX.4.4\0019=";
    for (;;) {
        if (const auto end = input_.find('\x01', start.size()); end != std::string::npos) {
            const std::size_t checked = end + 1 + std::stoul(input_.substr(start.size(), 10));
            if (input_.size() >= checked + 7) {
                const std::string wire = input_.substr(0, checked + 7);
                input_.erase(0, wire.size());
                REQUIRE((wire.starts_with(start) &&
                         wire.ends_with(checksum_field({wire.data(), checked}))));
                return replaced(wire, '\x01', '|');
            }
        }
        char buffer[65536];
        const std::ptrdiff_t size = receive_some(socket_, {buffer, bytes_per_read});
        if (size <= 0) {
            ended_ = size == 0;
            return {};
        }
        input_.append(buffer, static_cast<std::size_t>(size));
    }
}

std::string Peer::expect(std::string_view type) {
    std::string message = receive();
    while (!message.empty() && field(message, 35) != type) {
        message = receive();
    }
    return message;
}

bool Peer::trades(const std::string& id) {
    return send("D", "11=" + id + "|") && field(expect("D"), 11) == id;
}

bool Peer::is_dropped() {
    while (!receive().empty()) {
    }
    return ended_;
}

}  // namespace harness
