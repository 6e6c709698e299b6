// Makes an initiator's connections.

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

#include "engine/gate.hpp"

namespace fixgen::detail {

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

void Gate::dial(Destination& session, const Endpoint& host) {
    loop_.post([this, &session, host] {
        if (!closed_) {
            start(dials_, std::make_shared<Dial>(*this, session, host));
        }
    });
}

}  // namespace fixgen::detail
