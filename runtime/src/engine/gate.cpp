#include "engine/gate.hpp"

#include <algorithm>
#include <cerrno>

#include "engine/log/logger.hpp"
#include "session/identify.hpp"

namespace fixgen::detail {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_to_log_on = 100ms;
constexpr Duration time_to_linger = 2s;
constexpr std::size_t bytes_to_linger = std::size_t{1} << 20;
constexpr std::size_t refusals_logged_per_second = 20;

bool admits(const Destination& session, const Address& peer) {
    return session.allowed.empty() ||
           std::any_of(session.allowed.begin(), session.allowed.end(),
                       [&](const Network& network) { return network.contains(peer); });
}

bool is_over(IoStatus status) {
    return status == IoStatus::Closed || status == IoStatus::Failed;
}

}  // namespace

Errand::Errand(Gate& gate) : Watcher(gate.loop_), gate_(gate) {}

void Errand::end() {
    release();
    set_timer(never);
    if (!ended()) {
        gate_.ended_.splice(gate_.ended_.end(), *std::exchange(list_, nullptr), position_);
    }
}

bool Errand::await(IoStatus status) {
    return watch(stream_.descriptor(), status == IoStatus::WantWrite ? EPOLLOUT : EPOLLIN);
}

Stream Errand::release() {
    watch(stream_.descriptor(), 0);
    return std::move(stream_);
}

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

/// An initiator's attempt on each address of one host.
class Dial final : public Errand, public std::enable_shared_from_this<Dial> {
public:
    Dial(Gate& gate, Destination& session, Endpoint host)
        : Errand(gate), session_(session), host_(std::move(host)) {}

private:
    void begin() override {
        if (Resolution literal = resolve_literal(host_); !literal.addresses.empty()) {
            return resolved(std::move(literal));
        }
        set_timer(wall_clock() + session_.setup().connect.connect_timeout);
        gate_.resolver_.look_up(host_, [&loop = gate_.loop_, self = weak_from_this()](auto found) {
            loop.post([self, found = std::move(found)] {
                if (const auto dial = self.lock(); dial && !dial->ended()) {
                    dial->resolved(found);
                }
            });
        });
    }

    void resolved(Resolution found) {
        addresses_ = std::move(found.addresses);
        try_next("cannot look the name up: " + found.error);
    }

    void try_next(std::string problem, DisconnectReason reason = DisconnectReason::ConnectFailed) {
        release();
        const SessionSetup& setup = session_.setup();
        const std::vector<Address>& sources = session_.sources;
        while (next_ < addresses_.size()) {
            const Address& address = addresses_[next_++];
            const auto source = std::find_if(sources.begin(), sources.end(), [&](const Address& a) {
                return a.family() == address.family();
            });
            if (!sources.empty() && source == sources.end()) {
                problem = next_ == 1 ? "the source address is of another family" : problem;
                continue;
            }
            Opened opened =
                start_connect(address, sources.empty() ? nullptr : &*source, setup.socket);
            stream_ = Stream(std::move(opened.socket), setup.socket.quick_ack);
            if (stream_.is_open() && await(IoStatus::WantWrite)) {
                connected_ = false;
                return set_timer(wall_clock() + setup.connect.connect_timeout);
            }
            problem = error_text(stream_.is_open() ? errno : opened.error);
            release();
        }
        session_.dial_failed(reason, fmt::format("{}:{}: {}", host_.host, host_.port, problem));
        end();
    }

    void on_timer() override {
        if (connected_) {
            return try_next("the TLS handshake timed out", DisconnectReason::TlsFailure);
        }
        try_next(addresses_.empty() ? "the name look-up timed out" : "the attempt timed out");
    }

    void on_ready(std::uint32_t) override {
        if (ended()) {
            return;
        }
        if (!connected_) {
            if (const int error = pending_error(stream_.descriptor()); error != 0) {
                return try_next(error_text(error));
            }
            connected_ = true;
            if (session_.tls) {
                stream_.secure(*session_.tls, host_.host);
            }
        }
        const IoStatus status = stream_.handshake();
        if (status == IoStatus::Done) {
            session_.offer(
                std::make_shared<Arrival>(Arrival{release(), addresses_[next_ - 1].text(), {}}));
            end();
        } else if (is_over(status) || !await(status)) {
            try_next("the TLS handshake failed: " +
                         (status == IoStatus::Failed ? stream_.failure() : "the peer hung up"),
                     DisconnectReason::TlsFailure);
        }
    }

    Destination& session_;
    Endpoint host_;
    std::vector<Address> addresses_;
    std::size_t next_ = 0;
    bool connected_ = false;
};

/// A connection that its session is done with.
class Farewell final : public Errand {
public:
    Farewell(Gate& gate, Arrival& parting) : Errand(gate), unwritten_(std::move(parting.input)) {
        stream_ = std::move(parting.stream);
    }

private:
    void begin() override {
        set_timer(wall_clock() + time_to_linger);
        on_ready(EPOLLOUT);
    }

    void on_timer() override { end(); }

    void abandon() override {
        on_ready(EPOLLIN);
        if (written_ || !gate_.finishing_) {
            end();
        }
    }

    void on_ready(std::uint32_t) override {
        if (ended()) {
            return;
        }
        Transfer last;
        if (!unwritten_.empty()) {
            last = stream_.write(unwritten_);
            unwritten_.erase(0, last.size);
        }
        if (unwritten_.empty() && !std::exchange(written_, true)) {
            stream_.finish_writing();
        }
        while (written_ && last.status == IoStatus::Done && drained_ <= bytes_to_linger) {
            std::array<char, 16384> buffer;
            last = stream_.read(buffer);
            drained_ += last.size;
        }
        if (is_over(last.status) || drained_ > bytes_to_linger || (written_ && gate_.finishing_) ||
            !await(written_ ? IoStatus::WantRead : IoStatus::WantWrite)) {
            end();
        }
    }

    std::string unwritten_;
    bool written_ = false;
    std::size_t drained_ = 0;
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
    set_timer(wall_clock() + (gate_.callers_.empty() ? 5 : 1) * time_to_log_on);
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

void Gate::admit(const std::shared_ptr<Listener>& listener, Destination& session) {
    loop_.post([this, listener, &session] {
        listener->sessions_.push_back(&session);
        if (closed_) {
            listener->close();
        } else if (listener->sessions_.size() == 1) {
            listeners_.push_back(listener);
            listener->on_timer();
        }
    });
}

void Gate::dial(Destination& session, const Endpoint& host) {
    loop_.post([this, &session, host] {
        if (!closed_) {
            start(dials_, std::make_shared<Dial>(*this, session, host));
        }
    });
}

void Gate::linger(Stream stream, std::string unwritten) {
    auto parting = std::make_shared<Arrival>(Arrival{std::move(stream), {}, std::move(unwritten)});
    loop_.post([this, parting] {
        if (farewells_.size() >= config_.max_pending_connections) {
            farewells_.front()->abandon();
        }
        start(farewells_, std::make_shared<Farewell>(*this, *parting));
    });
}

void Gate::close() {
    loop_.post([this] {
        closed_ = true;
        for (const auto& listener : listeners_) {
            listener->close();
        }
        for (Errand::List* list : {&callers_, &dials_}) {
            while (!list->empty()) {
                list->front()->abandon();
            }
        }
    });
}

void Gate::finish() {
    close();
    loop_.post([this] {
        finishing_ = true;
        for (const auto& farewell : Errand::List(farewells_)) {
            farewell->abandon();
        }
    });
}

void Gate::run() {
    while (!finishing_ || !farewells_.empty()) {
        const auto events = loop_.wait(wall_clock(), Duration::max());
        // Tasks come first, so that a Logon finds the session that was added just before it.
        for (const Loop::Task& task : loop_.take_tasks()) {
            task();
        }
        Loop::dispatch(events);
        loop_.fire_timers(wall_clock());
        ended_.clear();
        pending_.store(callers_.size());
    }
}

void Gate::start(Errand::List& list, const std::shared_ptr<Errand>& errand) {
    errand->list_ = &list;
    errand->position_ = list.insert(list.end(), errand);
    errand->began_ = wall_clock();
    errand->begin();
}

bool Gate::make_room() {
    if (!farewells_.empty()) {
        farewells_.front()->abandon();
    }
    if (callers_.empty() || wall_clock() - callers_.front()->began_ < time_to_log_on) {
        return false;
    }
    // Its Logon may be waiting unread.
    const std::shared_ptr<Errand> oldest = callers_.front();
    oldest->on_ready(EPOLLIN);
    if (!oldest->ended()) {
        oldest->abandon();
    }
    return true;
}

void Gate::count_refusal(DisconnectReason reason) {
    ++refusals_.at(static_cast<std::size_t>(reason));
}

std::array<std::uint64_t, 64> Gate::refusals() const {
    std::array<std::uint64_t, 64> counts{};
    std::copy(refusals_.begin(), refusals_.end(), counts.begin());
    return counts;
}

void Gate::refuse(DisconnectReason reason, const std::string& peer, std::string_view why) {
    count_refusal(reason);
    if (const WallTime now = wall_clock(); now - log_window_ >= 1s) {
        log_window_ = now;
        lines_in_window_ = 0;
    }
    if (++lines_in_window_ <= refusals_logged_per_second) {
        log_.warning({}, "refused a connection from {} ({}): {}{}", peer, name(reason), why,
                     lines_in_window_ == refusals_logged_per_second
                         ? "; more within this second are counted, not logged"
                         : "");
    }
}

}  // namespace fixgen::detail
