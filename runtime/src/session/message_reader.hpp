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
        return parse(*peer_dictionary_, bytes);
    }
    Inbound read(std::string_view bytes, const ParseResult& parsed);
    Inbound read(std::string_view bytes) { return read(bytes, parse(bytes)); }
    /// A message that we sent.
    Inbound read_own(std::string_view bytes);

    /// The DefaultApplVerID(1137) of the peer's Logon.
    void adopt_peer_version(std::string_view appl_ver_id);
    void begin_connection() noexcept;
    void reconfigure() {
        validation_ = session_.validation;
        tolerant_ = !session_.config.tolerance.empty();
        session_fields_.clear();
    }

private:
    [[gnu::always_inline]] ParseResult parse(const Dictionary& dictionary, std::string_view bytes) {
        if (tolerant_) [[unlikely]] {
            return parser_.parse(dictionary, bytes, validation_, session_.config.tolerance);
        }
        return parser_.parse(dictionary, bytes, validation_);
    }
    Inbound read_with_session_fields(const Dictionary& dictionary, const Inbound& invalid);
    /// It keeps the fault if not even that is possible.
    Inbound read_untyped(std::string_view bytes, Fault fault);
    Inbound read_with(const Dictionary& usual, std::string_view bytes, const ParseResult& parsed);
    [[nodiscard]] const Dictionary* dictionary_for(std::string_view appl_ver_id) const noexcept;

    Parser& parser_;
    const Dictionary* peer_dictionary_;
    Validation validation_;
    bool tolerant_;
    SessionContext& session_;
    const Dictionary& dictionary_;
    std::vector<const Dictionary*> other_versions_;
    std::string peer_appl_ver_id_;
    // For the last kind of message that needed them, so that a run of such allocates nothing.
    MessageKind session_fields_kind_ = MessageKind::Application;
    std::vector<std::uint32_t> session_fields_;
    Tolerance with_session_fields_;
};

}  // namespace fixgen::detail
