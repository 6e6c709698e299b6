#include "engine/network/dial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fixgen::detail {

void Dial::begin() {
    const Endpoint& first_hop = has_proxy() ? proxy().address : host_;
    if (Resolution literal = resolve_literal(first_hop); !literal.addresses.empty()) {
        return resolved(std::move(literal));
    }
    set_timer(steady_now() + route_->setup.connect.connect_timeout);
    thread_.resolver().look_up(first_hop,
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
    tunnel_.reset();
    const SessionSetup& setup = route_->setup;
    const std::vector<Address>& sources = route_->sources;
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
    const Endpoint& hop = proxy().address;
    const std::string way =
        has_proxy() ? fmt::format(" through the proxy {}:{}", hop.host, hop.port) : "";
    session_.dial_failed(reason, fmt::format("{}:{}{}: {}", host_.host, host_.port, way, problem));
    end();
}

void Dial::on_timer() {
    if (tunnel_) {
        return try_next("it made no tunnel within ConnectTimeout");
    }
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
        if (has_proxy()) {
            tunnel_.emplace(proxy(), host_);
        }
    }
    if (tunnel_ && !open_tunnel(*tunnel_)) {
        return;
    }
    tunnel_.reset();
    if (route_->tls && !stream_.is_secure()) {
        stream_.secure(*route_->tls, host_.host);
    }
    const IoStatus status = stream_.handshake();
    if (status == IoStatus::Done) {
        const std::string reached = addresses_[next_ - 1].text();
        const std::string peer =
            has_proxy() ? fmt::format("{}:{} through {}", host_.host, host_.port, reached)
                        : reached;
        session_.offer(std::make_shared<Arrival>(Arrival{release(), peer, {}}));
        end();
    } else if (is_over(status) || !await(status)) {
        try_next("the TLS handshake failed: " +
                     (status == IoStatus::Failed ? stream_.failure() : "the peer hung up"),
                 DisconnectReason::TlsFailure);
    }
}

bool Dial::open_tunnel(ProxyHandshake& proxy) {
    Transfer last;
    while (last.status == IoStatus::Done && !proxy.is_open() && !proxy.has_failed()) {
        if (proxy.output().empty()) {
            std::array<char, 512> buffer;
            last = stream_.read({buffer.data(), std::min(buffer.size(), proxy.wanted())});
            proxy.take({buffer.data(), last.size});
        } else {
            last = stream_.write(proxy.output());
            proxy.wrote(last.size);
        }
    }
    if (proxy.is_open()) {
        return true;
    }
    if (proxy.has_failed()) {
        try_next(proxy.failure());
    } else if (is_over(last.status) || !await(last.status)) {
        try_next(last.status == IoStatus::Failed ? stream_.failure()
                                                 : "it hung up; check ProxyType");
    }
    return false;
}

}  // namespace fixgen::detail
