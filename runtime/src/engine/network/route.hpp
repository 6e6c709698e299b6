#pragma once

#include <algorithm>
#include <fixgen/session/logon.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/address.hpp"
#include "net/tls.hpp"
#include "net/tls_files.hpp"
#include "settings/config.hpp"

namespace fixgen::detail {

/// A session's settings, with the certificates and addresses that they name loaded. It never
/// changes, so any thread may hold it; a reload makes a new one.
struct Route {
    [[nodiscard]] bool admits(const Address& peer) const {
        return allowed.empty() || std::ranges::any_of(allowed, [&](const Network& network) {
                   return network.contains(peer);
               });
    }

    /// Why a client with this certificate may not log on as `comp_id`; empty if it may.
    [[nodiscard]] std::string objection_to(const std::optional<PeerCertificate>& certificate,
                                           const std::string& comp_id) const;

    /// Whether a client that passed the other's TLS handshake would pass this one's.
    [[nodiscard]] bool trusts_as(const Route& other) const {
        // Our own certificate has no part in that.
        TlsOptions theirs = other.setup.tls;
        theirs.certificate_file = setup.tls.certificate_file;
        theirs.key_file = setup.tls.key_file;
        theirs.key_password = setup.tls.key_password;
        return setup.tls == theirs && files.authorities == other.files.authorities &&
               files.revocations == other.files.revocations;
    }

    SessionSetup setup;
    std::shared_ptr<const TlsContext> tls{};
    TlsFiles files{};
    std::vector<Network> allowed{};  ///< Empty admits all.
    std::vector<Address> sources{};
};

using SharedRoute = std::shared_ptr<const Route>;

/// Makes routes, and loads once the certificates that several of them share.
class RouteMaker {
public:
    /// Throws SetupError.
    SharedRoute make(SessionSetup setup);

private:
    void load_tls(Route& route) const;

    std::vector<SharedRoute> with_tls_;
};

}  // namespace fixgen::detail
