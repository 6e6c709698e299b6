#pragma once

#include <string>
#include <string_view>

#include "fixgen/session/outgoing_message.hpp"
#include "session/composer.hpp"
#include "session/context.hpp"

namespace fixgen::detail {

/// An OutgoingMessage as wire text, less the fields that the composer always writes.
struct OutgoingFields {
    /// Gives a message those fields and the static ones, for the application to read.
    static void begin(OutgoingMessage& message, const SessionContext& session,
                      const Composer& composer, std::string_view msg_type, std::uint64_t number);
    /// Unchecked. An empty value adds nothing.
    static void add(OutgoingMessage& message, std::uint32_t tag, std::string_view value);
    static OutgoingFields of(const OutgoingMessage& message, const SessionContext& session,
                             const Composer& composer);

    std::string header;
    std::string body;
};

}  // namespace fixgen::detail
