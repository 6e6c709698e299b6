#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "session/context.hpp"
#include "session/inbound.hpp"

namespace fixgen::detail {

/// Parses a message with the dictionary of its application version, and names its fault as the
/// session protocol does. Each result lives until the parser is next used.
class MessageReader {
public:
    MessageReader(SessionContext& session, const Wiring& wiring);

    /// With the peer's default dictionary, and nothing more.
    [[gnu::always_inline]] ParseResult parse(std::string_view bytes) {
        return parser_.parse(*peer_dictionary_, bytes, validation_);
    }
    Inbound read(std::string_view bytes, const ParseResult& parsed);
    Inbound read(std::string_view bytes) { return read(bytes, parse(bytes)); }
    /// A message that we sent.
    Inbound read_own(std::string_view bytes);

    /// The DefaultApplVerID(1137) of the peer's Logon.
    void adopt_peer_version(std::string_view appl_ver_id);
    void begin_connection() noexcept;

private:
    Inbound read_with(const Dictionary& usual, std::string_view bytes, const ParseResult& parsed);
    [[nodiscard]] const Dictionary* dictionary_for(std::string_view appl_ver_id) const noexcept;

    Parser& parser_;
    const Dictionary* peer_dictionary_;
    Validation validation_;
    SessionContext& session_;
    const Dictionary& dictionary_;
    std::vector<const Dictionary*> other_versions_;
    std::string peer_appl_ver_id_;
};

}  // namespace fixgen::detail
