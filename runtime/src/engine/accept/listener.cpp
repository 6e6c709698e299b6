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
    if (!watch(socket_.get(), readable)) {
        rest();
    }
}

void Listener::close() {
    watch(socket_.get(), 0);
    set_timer(never);
    socket_.close();
    reachable_.clear();
}

}  // namespace fixgen::detail
