// Accepts connections, and finds the session that each one's Logon names.

#include <algorithm>
#include <cerrno>

#include "engine/gate.hpp"
#include "log/logger.hpp"
#include "session/identify.hpp"

namespace fixgen::detail {
namespace {

bool admits(const Destination& session, const Address& peer) {
    return session.allowed.empty() ||
           std::any_of(session.allowed.begin(), session.allowed.end(),
                       [&](const Network& network) { return network.contains(peer); });
}

}  // namespace

/// An accepted connection, until its Logon names a session.
class Caller final : public Errand {
public:
    Caller(Listener& listener, Descriptor socket, const Address& peer)
        : Errand(listener.gate_), listener_(listener), peer_(peer) {
        const Destination& first = *listener.sessions_.front();
        configure_socket(socket.get(), first.setup().socket);
        stream_ = Stream(std::move(socket), first.setup().socket.quick_ack);
        if (first.tls) {
            stream_.secure(*first.tls, {});
        }
    }

private:
    void begin() override {
        set_timer(wall_clock() + gate_.config_.pending_timeout);
        on_ready(EPOLLIN);
    }

    void on_timer() override {
        refuse(DisconnectReason::LogonTimeout, "it sent no Logon within PendingTimeout");
    }

    void abandon() override {
        if (gate_.closed_) {
            return end();
        }
        refuse(DisconnectReason::TooManyConnections,
               "it had sent no Logon, and MaxPendingConnections or the descriptors ran out");
    }

    void on_ready(std::uint32_t) override {
        if (ended()) {
            return;
        }
        IoStatus status = stream_.handshake();
        if (status == IoStatus::Failed) {
            return refuse(DisconnectReason::TlsFailure, stream_.failure());
        }
        while (status == IoStatus::Done && !ended()) {
            std::array<char, 4096> buffer;
            const Transfer got = stream_.read(buffer);
            status = got.status;
            if (got.size != 0) {
                input_.append(buffer.data(), got.size);
                examine();
            }
        }
        if (!ended() && (is_over(status) || !await(status))) {
            // Load balancers connect and hang up all day.
            gate_.count_refusal(DisconnectReason::PeerClosed);
            end();
        }
    }

    void examine() {
        const std::size_t limit = gate_.config_.max_logon_size;
        const Frame first = frame(input_, limit);
        if (first.status == FrameStatus::Complete) {
            route(std::string_view(input_).substr(0, first.size));
        } else if (first.status == FrameStatus::Garbled) {
            refuse(DisconnectReason::InvalidLogon, input_.front() == '\x16' && !stream_.is_secure()
                                                       ? "it speaks TLS, and this port does not"
                                                       : "its first bytes are no FIX message");
        } else if (first.status == FrameStatus::TooLarge || input_.size() > limit) {
            refuse(DisconnectReason::MessageTooLarge, "its first message is over MaxLogonSize");
        }
    }

    void route(std::string_view logon) {
        const std::optional<SessionId> wanted = identify(logon);
        if (!wanted) {
            return refuse(DisconnectReason::InvalidLogon, "its first message is no Logon");
        }
        Destination* best = nullptr;
        int best_score = -1;
        for (Destination* session : listener_.sessions_) {
            if (const int score = match(session->setup().session.id, *wanted); score > best_score) {
                best = session;
                best_score = score;
            }
        }
        const std::string name = to_string(*wanted).substr(0, 200);
        if (best == nullptr) {
            refuse(DisconnectReason::UnknownSession, "this port has no session " + name);
        } else if (!admits(*best, peer_)) {
            refuse(DisconnectReason::AddressNotAllowed,
                   "it is not in the AllowedRemoteAddresses of " + name);
        } else if (!best->offer(std::make_shared<Arrival>(
                       Arrival{release(), peer_.text(), std::move(input_)}))) {
            refuse(DisconnectReason::DuplicateConnection, "others are waiting for " + name);
        } else {
            end();
        }
    }

    void refuse(DisconnectReason reason, std::string_view why) {
        gate_.refuse(reason, peer_.text(), why);
        end();
    }

    Listener& listener_;
    Address peer_;
    std::string input_;
};

Listener::Listener(Gate& gate, const Destination& first) : Watcher(gate.loop_), gate_(gate) {
    const SessionSetup& setup = first.setup();
    const AcceptConfig& accept = setup.accept;
    Resolution found = resolve(accept.address);
    // Of a name with both families, such as localhost, peers mostly dial the IPv4 address.
    std::stable_partition(found.addresses.begin(), found.addresses.end(),
                          [](const Address& address) { return address.family() == AF_INET; });
    if (!found.addresses.empty()) {
        Opened opened =
            listen_on(found.addresses[0], setup.socket, accept.reuse_address, accept.backlog);
        socket_ = std::move(opened.socket);
        found.error = error_text(opened.error);
    }
    if (!socket_) {
        throw SetupError(fmt::format(
            "{}: error: cannot listen on {}:{}: {}; check SocketAcceptHost and SocketAcceptPort",
            setup.origin, accept.address.host.empty() ? "0.0.0.0" : accept.address.host,
            accept.address.port, found.error));
    }
    port_ = local_address(socket_.get()).port();
}

void Listener::on_ready(std::uint32_t) {
    if (!socket_) {
        return;
    }
    if (gate_.callers_.size() >= gate_.config_.max_pending_connections && !gate_.make_room()) {
        return rest();
    }
    Address peer;
    Opened opened = accept_from(socket_.get(), peer);
    if (!opened.socket) {
        const bool passing = opened.error == EAGAIN || opened.error == ECONNABORTED;
        if (!passing && !gate_.make_room()) {
            gate_.log_.warning({}, "cannot accept on port {}: {}", port_, error_text(opened.error));
            rest();
        }
        return;
    }
    if (std::none_of(sessions_.begin(), sessions_.end(),
                     [&](const Destination* session) { return admits(*session, peer); })) {
        return gate_.refuse(DisconnectReason::AddressNotAllowed, peer.text(),
                            "it is not in AllowedRemoteAddresses");
    }
    // Strangers must leave the last descriptors to the journals of sessions that are trading.
    if (!gate_.callers_.empty() && descriptors_are_scarce(opened.socket)) {
        if (gate_.make_room()) {
            renumber(opened.socket);
        } else {
            rest();
        }
    }
    gate_.start(gate_.callers_, std::make_shared<Caller>(*this, std::move(opened.socket), peer));
}

void Listener::rest() {
    watch(socket_.get(), 0);
    set_timer(wall_clock() + (gate_.callers_.empty() ? 5 : 1) * Gate::time_to_log_on);
}

void Listener::on_timer() {
    if (!watch(socket_.get(), EPOLLIN)) {
        rest();
    }
}

void Listener::close() {
    watch(socket_.get(), 0);
    set_timer(never);
    socket_.close();
}

}  // namespace fixgen::detail
