#pragma once

#include <fixgen/session/disconnect_reason.hpp>
#include <memory>
#include <string>

#include "engine/network/route.hpp"
#include "net/stream.hpp"

namespace fixgen::detail {

/// A connection that is ready for its session: past TLS, and for an acceptor with a Logon read.
struct Arrival {
    Stream stream;
    std::string peer;
    std::string input;
    /// The application has accepted this Logon already, and is not asked again.
    bool authenticated = false;
};

inline std::optional<PeerCertificate> certificate_of(const Stream& stream) {
    const std::optional<CertificateSummary> found = stream.peer_certificate();
    return found ? std::optional(PeerCertificate{found->subject, found->names, found->fingerprint})
                 : std::nullopt;
}

/// A session as the network thread sees it, and calls it.
class Destination {
public:
    /// False when the session already has too many connections waiting for its worker.
    virtual bool offer(std::shared_ptr<Arrival> arrival) = 0;
    virtual void dial_failed(DisconnectReason reason, std::string why) = 0;
    /// A Logon for this session was not let through to it.
    virtual void refused(std::string logon, DisconnectReason reason, std::string why) = 0;

protected:
    ~Destination() = default;
};

/// A session or a template, and the way to it.
struct Reachable {
    Destination* session = nullptr;  ///< Null for a template.
    SharedRoute route;
};

}  // namespace fixgen::detail
