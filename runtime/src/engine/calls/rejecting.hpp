#pragma once

#include "engine/session/session_backend.hpp"

namespace fixgen::detail {

// See Session::reject and Session::business_reject.
Result<Sent> send_reject(SessionBackend& session, const View& received, RejectReason reason,
                         std::uint32_t tag, std::string_view text);
Result<Sent> send_business_reject(SessionBackend& session, const View& received,
                                  BusinessReason reason, std::string_view text);

}  // namespace fixgen::detail
