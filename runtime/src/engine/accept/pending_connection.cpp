#include "engine/accept/pending_connection.hpp"

#include <array>

#include "session/identify.hpp"
#include "settings/templates.hpp"

namespace fixgen::detail {
namespace {

struct Target {
    const Reachable* reachable = nullptr;
    SessionId id{};
};

/// A session that the settings name comes first. Otherwise the best template says which session is
/// meant, and that may have been made already.
Target find_target(const std::vector<Reachable>& all, const SessionId& wanted) {
    Target named;
    Target made;
    int named_score = -1;
    int made_score = -1;
    for (const Reachable& one : all) {
        const SessionId& id = one.route->setup.session.id;
        if (one.session == nullptr) {
            if (auto filled = fill_template(id, wanted); filled && specificity(id) > made_score) {
                made = {&one, std::move(*filled)};
                made_score = specificity(id);
            }
        } else if (const int score = match(id, wanted);
                   score > named_score && one.route->setup.made_from.empty()) {
            named = {&one, id};
            named_score = score;
        }
    }
    if (named.reachable != nullptr || made.reachable == nullptr) {
        return named;
    }
    const auto existing = std::ranges::find_if(all, [&](const Reachable& one) {
        return one.session != nullptr && one.route->setup.session.id == made.id;
    });
    return existing != all.end() ? Target{&*existing, made.id} : made;
}

}  // namespace

PendingConnection::PendingConnection(NetworkThread& thread,
                                     std::shared_ptr<const Listener> listener, Descriptor socket,
                                     const Address& peer)
    : SocketTask(thread),
      listener_(std::move(listener)),
      secured_by_(listener_->reachable().front().route),
      peer_(peer) {
    const SocketOptions& options = secured_by_->setup.socket;
    configure_socket(socket.get(), options);
    stream_ = Stream(std::move(socket), options.quick_ack);
    if (secured_by_->tls) {
        stream_.secure(*secured_by_->tls, {});
    }
}

void PendingConnection::begin() {
    set_timer(steady_now() + thread_.config().pending_timeout);
    on_ready(readable);
}

void PendingConnection::on_timer() {
    refuse(DisconnectReason::LogonTimeout, "it sent no Logon within PendingTimeout");
}

void PendingConnection::abandon() {
    if (thread_.is_closed()) {
        return end();
    }
    refuse(DisconnectReason::TooManyConnections,
           "it had sent no Logon, and MaxPendingConnections or the descriptors ran out");
}

void PendingConnection::on_ready(std::uint32_t /*events*/) {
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
        thread_.count_refusal(DisconnectReason::PeerClosed);
        end();
    }
}

void PendingConnection::examine() {
    const std::size_t limit = thread_.config().max_logon_size;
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

void PendingConnection::route(std::string_view logon) {
    const std::optional<SessionId> wanted = identify(logon);
    if (!wanted) {
        return refuse(DisconnectReason::InvalidLogon, "its first message is no Logon");
    }
    const auto [best, id] = find_target(listener_->reachable(), *wanted);
    const std::string name = to_string(*wanted).substr(0, 200);
    if (best == nullptr) {
        return refuse(DisconnectReason::UnknownSession, "this port has no session " + name);
    }
    if (!may_reach(*best, id, logon)) {
        return;
    }
    const auto arrival =
        std::make_shared<Arrival>(Arrival{release(), peer_.text(), std::move(input_)});
    if (best->session != nullptr ? best->session->offer(arrival)
                                 : thread_.offer_to_template(best->route, id, arrival)) {
        end();
    } else {
        refuse(DisconnectReason::DuplicateConnection, "others are waiting for " + name);
    }
}

bool PendingConnection::may_reach(const Reachable& target, const SessionId& id,
                                  std::string_view logon) {
    const Route& route = *target.route;
    const std::string name = to_string(id).substr(0, 200);
    const auto turn_away = [&](DisconnectReason reason, const std::string& why) {
        if (target.session != nullptr) {
            target.session->refused(std::string(logon), reason, peer_.text() + ": " + why);
        }
        refuse(reason, why);
    };
    if (!route.admits(peer_)) {
        turn_away(DisconnectReason::AddressNotAllowed,
                  "it is not in the AllowedRemoteAddresses of " + name);
    } else if (!route.trusts_as(*secured_by_)) {
        turn_away(DisconnectReason::TlsFailure, "the TLS settings have changed since it connected");
    } else if (const std::string objection =
                   route.objection_to(certificate_of(stream_), id.target_comp_id);
               !objection.empty()) {
        turn_away(DisconnectReason::AuthenticationFailed, objection + " for " + name);
    }
    return !ended();
}

void PendingConnection::refuse(DisconnectReason reason, std::string_view why) {
    thread_.refuse(reason, peer_.text(), why);
    end();
}

}  // namespace fixgen::detail
