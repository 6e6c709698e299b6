#include "engine/accept/listener.hpp"

#include <algorithm>

#include "engine/accept/pending_connection.hpp"
#include "log/logger.hpp"

namespace fixgen::detail {

Listener::Listener(NetworkThread& thread, const SessionSetup& setup)
    : Watcher(thread.loop()), thread_(thread) {
    const AcceptConfig& accept = setup.accept;
    Resolution found = resolve(accept.address);
    // Of a name with both families, such as localhost, peers mostly dial the IPv4 address.
    std::stable_partition(found.addresses.begin(), found.addresses.end(),
                          [](const Address& address) { return address.is_ipv4(); });
    const bool stands_by = !thread.config().standby.url.empty();
    if (!found.addresses.empty()) {
        address_ = found.addresses[0];
        // A standby only tries the address, as the owner may have the port on this same machine.
        Opened opened =
            stands_by ? bind_to(address_.with_port(0), setup.socket, true)
                      : listen_on(address_, setup.socket, accept.reuse_address, accept.backlog);
        socket_ = std::move(opened.socket);
        found.error = error_text(opened.error);
    }
    if (!socket_) {
        throw SetupError(fmt::format(
            "{}: error: cannot listen on {}:{}: {}; check SocketAcceptHost and SocketAcceptPort",
            setup.origin_of("SocketAcceptPort"),
            accept.address.host.empty() ? "0.0.0.0" : accept.address.host, accept.address.port,
            found.error));
    }
    port_ = accept.address.port != 0 ? accept.address.port : local_address(socket_.get()).port();
    if (stands_by) {
        socket_.close();
    }
}

void Listener::follow_role() {
    if (thread_.is_listening()) {
        return on_timer();
    }
    watch(socket_.get(), 0);
    set_timer(never);
    socket_.close();
}

// An owner that has frozen on this machine keeps the port until it wakes.
bool Listener::reopen() {
    const SessionSetup& setup = reachable_.front().route->setup;
    Opened opened = listen_on(address_.with_port(port_), setup.socket, setup.accept.reuse_address,
                              setup.accept.backlog);
    socket_ = std::move(opened.socket);
    if (socket_) {
        thread_.log().info({}, "listening on port {}{}", port_,
                           setup.tls.enabled ? " with TLS" : "");
    } else if (!told_of_failure_) {
        thread_.log().error({}, "cannot listen on port {}, and will keep trying: {}", port_,
                            error_text(opened.error));
    }
    told_of_failure_ = !socket_;
    return !told_of_failure_;
}

void Listener::serve(std::vector<Reachable> reachable) {
    if (std::exchange(reachable_, std::move(reachable)).empty()) {
        on_timer();
    }
}

void Listener::on_ready(std::uint32_t /*events*/) {
    if (!socket_) {
        return;
    }
    if (thread_.pending().size() >= thread_.config().max_pending_connections &&
        !thread_.make_room()) {
        return rest();
    }
    Address peer;
    Opened opened = accept_from(socket_.get(), peer);
    if (!opened.socket) {
        if (!opened.found_nobody() && !thread_.make_room()) {
            thread_.log().warning({}, "cannot accept on port {}: {}", port_,
                                  error_text(opened.error));
            rest();
        }
        return;
    }
    if (std::ranges::none_of(reachable_,
                             [&](const Reachable& one) { return one.route->admits(peer); })) {
        return thread_.refuse(DisconnectReason::AddressNotAllowed, peer.text(),
                              "it is not in AllowedRemoteAddresses");
    }
    // Strangers must leave the last descriptors to the journals of sessions that are trading.
    if (!thread_.pending().empty() && descriptors_are_scarce(opened.socket)) {
        if (thread_.make_room()) {
            renumber(opened.socket);
        } else {
            rest();
        }
    }
    SocketTask::start(thread_.pending(),
                      std::make_shared<PendingConnection>(thread_, shared_from_this(),
                                                          std::move(opened.socket), peer));
}

void Listener::rest() {
    watch(socket_.get(), 0);
    set_timer(steady_now() + (thread_.pending().empty() ? 5 : 1) * NetworkThread::time_to_log_on);
}

void Listener::on_timer() {
    if (!thread_.is_listening()) {
        return;
    }
    if (!socket_ && !reopen()) {
        set_timer(steady_now() + NetworkThread::time_to_log_on);
    } else if (!watch(socket_.get(), readable)) {
        rest();
    }
}

void Listener::close() {
    watch(socket_.get(), 0);
    set_timer(never);
    socket_.close();
    reachable_.clear();
    closed_.store(true);
}

}  // namespace fixgen::detail
