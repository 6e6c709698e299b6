#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "session/composer.hpp"
#include "session/inbound.hpp"

namespace fixgen::detail {

/// A reject in the form of one FIX version, routed back to where its message came from.
/// `version` is 40 to 44, or 50, and `composer` is the session's.
struct RejectMessage {
    static RejectMessage at_session_level(int version, const Composer& composer,
                                          const Inbound& message, const Fault& fault,
                                          std::string_view text);
    /// Before FIX 4.2 that is a Reject(3) too. `reason` is written as it is given.
    static RejectMessage at_business_level(int version, const Composer& composer,
                                           const Inbound& message, std::uint64_t reason,
                                           std::string_view text);

    /// Whether that version has a field and a value for the reason.
    static bool can_state(int version, RejectReason reason) noexcept;
    static bool can_state(int version, const Dictionary& dictionary, std::uint64_t business_reason);

    std::string_view msg_type;
    std::string header;
    std::string body;
    std::uint64_t ref_seq_num = 0;
};

}  // namespace fixgen::detail
