#include "engine/network/dial.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fixgen::detail {

void Dial::begin() {
    if (Resolution literal = resolve_literal(host_); !literal.addresses.empty()) {
        return resolved(std::move(literal));
    }
    set_timer(steady_now() + session_.setup().connect.connect_timeout);
    thread_.resolver().look_up(host_,
                               [&loop = thread_.loop(), self = weak_from_this()](auto found) {
                                   loop.post([self, found = std::move(found)] {
                                       if (const auto dial = self.lock(); dial && !dial->ended()) {
                                           dial->resolved(found);
                                       }
                                   });
                               });
}

void Dial::resolved(Resolution found) {
    addresses_ = std::move(found.addresses);
    try_next("cannot look the name up: " + found.error);
}

void Dial::try_next(std::string problem, DisconnectReason reason) {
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
        Opened opened = start_connect(address, sources.empty() ? nullptr : &*source, setup.socket);
        stream_ = Stream(std::move(opened.socket), setup.socket.quick_ack);
        if (stream_.is_open() && await(IoStatus::WantWrite)) {
            connected_ = false;
            return set_timer(steady_now() + setup.connect.connect_timeout);
        }
        problem = stream_.is_open() ? last_error_text() : error_text(opened.error);
        release();
    }
    session_.dial_failed(reason, fmt::format("{}:{}: {}", host_.host, host_.port, problem));
    end();
}

void Dial::on_timer() {
    if (connected_) {
        return try_next("the TLS handshake timed out", DisconnectReason::TlsFailure);
    }
    try_next(addresses_.empty() ? "the name look-up timed out" : "the attempt timed out");
}

void Dial::on_ready(std::uint32_t /*events*/) {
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

}  // namespace fixgen::detail
