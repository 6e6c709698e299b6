#include "engine/network/route.hpp"

#include <fmt/format.h>

#include "engine/require_setting.hpp"
#include "net/socket.hpp"

namespace fixgen::detail {
namespace {

std::vector<Address> source_addresses(const SessionSetup& setup) {
    const Endpoint& source = setup.connect.source;
    if (source.host.empty() && source.port == 0) {
        return {};
    }
    Resolution found = resolve(source);
    if (source.host.empty()) {
        found.addresses.push_back(resolve({"::", source.port}).addresses.at(0));
        return found.addresses;
    }
    // Probed without the port, which the last run's connection may hold for a while yet.
    for (const Address& address : resolve({source.host, 0}).addresses) {
        const Opened probe = bind_to(address, setup.socket, true);
        if (probe.socket) {
            return found.addresses;
        }
        found.error = error_text(probe.error);
    }
    throw SetupError(
        fmt::format("{}: error: SocketConnectSourceHost: {} is no address of this machine: {}",
                    setup.origin_of("SocketConnectSourceHost"), source.host, found.error));
}

std::vector<Network> allowed_networks(const SessionSetup& setup) {
    std::vector<Network> allowed;
    for (const std::string& text : setup.accept.allowed_addresses) {
        if (const std::optional<Network> network = Network::parse(text)) {
            allowed.push_back(*network);
        } else {
            require_setting(
                setup.origin_of("AllowedRemoteAddresses"), "AllowedRemoteAddresses",
                "'" + text + "' is neither an address nor a network such as 10.0.0.0/8");
        }
    }
    return allowed;
}

}  // namespace

std::string Route::objection_to(const std::optional<PeerCertificate>& certificate,
                                const std::string& comp_id) const {
    const auto& names = setup.accept.certificate_names;
    const auto& fingerprints = setup.accept.certificate_fingerprints;
    if (!certificate) {
        return names.empty() && fingerprints.empty() ? "" : "it has no client certificate";
    }
    const auto is_held = [&](std::string name) {
        constexpr std::string_view placeholder = "<TargetCompID>";
        if (const std::size_t at = name.find(placeholder); at != std::string::npos) {
            name.replace(at, placeholder.size(), comp_id);
        }
        return std::ranges::count(certificate->names, name) != 0;
    };
    if (!names.empty() && std::ranges::none_of(names, is_held)) {
        return fmt::format("its certificate, {}, has no name in ClientCertificateName",
                           certificate->subject);
    }
    if (!fingerprints.empty() && std::ranges::count(fingerprints, certificate->fingerprint) == 0) {
        return fmt::format("its certificate, {}, is not in ClientCertificateFingerprint",
                           certificate->fingerprint);
    }
    return {};
}

SharedRoute RouteMaker::make(SessionSetup setup) {
    const auto route = std::make_shared<Route>(Route{std::move(setup)});
    if (route->setup.session.role == Role::Acceptor) {
        route->allowed = allowed_networks(route->setup);
    } else {
        route->sources = source_addresses(route->setup);
    }
    if (route->setup.tls.enabled) {
        load_tls(*route);
        if (route->tls.use_count() == 1) {
            with_tls_.push_back(route);
        }
    }
    return route;
}

void RouteMaker::load_tls(Route& route) const {
    const SessionSetup& setup = route.setup;
    for (const SharedRoute& other : with_tls_) {
        if (other->setup.tls == setup.tls && other->setup.session.role == setup.session.role) {
            route.tls = other->tls;
            route.files = other->files;
            return;
        }
    }
    // In this order, a file that is replaced meanwhile is found changed by the next reload.
    route.files = TlsFiles::read(setup.tls);
    route.tls = std::make_shared<TlsContext>(
        setup.tls, setup.session.role == Role::Acceptor ? TlsRole::Server : TlsRole::Client,
        [&](std::string_view key) { return setup.origin_of(key); });
}

}  // namespace fixgen::detail
