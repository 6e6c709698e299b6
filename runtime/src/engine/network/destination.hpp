#pragma once

#include <algorithm>
#include <fixgen/session/disconnect_reason.hpp>
#include <memory>
#include <string>
#include <vector>

#include "net/stream.hpp"
#include "settings/config.hpp"

namespace fixgen::detail {

/// A connection that is ready for its session: past TLS, and for an acceptor with a Logon read.
struct Arrival {
    Stream stream;
    std::string peer;
    std::string input;
};

/// A session as the network thread sees it, and calls it.
class Destination {
public:
    virtual const SessionSetup& setup() const = 0;
    /// False when the session already has too many connections waiting for its worker.
    virtual bool offer(std::shared_ptr<Arrival> arrival) = 0;
    virtual void dial_failed(DisconnectReason reason, std::string why) = 0;

    [[nodiscard]] bool admits(const Address& peer) const {
        return allowed.empty() || std::ranges::any_of(allowed, [&](const Network& network) {
                   return network.contains(peer);
               });
    }

    std::shared_ptr<const TlsContext> tls;
    std::vector<Network> allowed;  ///< Empty admits all.
    std::vector<Address> sources;

protected:
    ~Destination() = default;
};

}  // namespace fixgen::detail
