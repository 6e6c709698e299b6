#include "session/message_reader.hpp"

#include <algorithm>

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

/// Whether the session protocol needs this field here, whatever the venue's dictionary says.
bool is_session_field(MessageKind kind, std::int32_t number) {
    const auto among = [number](std::initializer_list<std::int32_t> tags) {
        return std::find(tags.begin(), tags.end(), number) != tags.end();
    };
    if (among({34, 43, 49, 52, 56, 97, 122, 369})) {
        return true;
    }
    switch (kind) {
    case MessageKind::Application:
        return false;
    case MessageKind::Heartbeat:
    case MessageKind::TestRequest:
        return number == 112;
    case MessageKind::ResendRequest:
        return among({7, 16});
    case MessageKind::Reject:
        return among({45, 58, 371, 372, 373});
    case MessageKind::SequenceReset:
        return among({36, 123});
    case MessageKind::Logout:
        return among({58, 789, 1409});
    case MessageKind::Logon:
        return among({98, 108, 141, 553, 554, 789, 925, 1137, 1409});
    }
    return false;
}

bool has_member(const Tables& tables, const Scope& scope, std::uint32_t number) {
    return std::any_of(scope.members, scope.members + scope.size, [&](const Member& member) {
        return member.tag == number || (member.kind == Kind::Group &&
                                        has_member(tables, tables.groups[member.link], number));
    });
}

/// Whether any admin message has this field. In FIXT no other field exists for them, whatever the
/// application version defines.
bool is_transport_field(const Dictionary& dictionary, std::uint32_t number) {
    const Tables& tables = tables_of(dictionary);
    return std::ranges::any_of(tables.messages, [&](const MessageKey& message) {
        return kind_of(message.table->msg_type) != MessageKind::Application &&
               has_member(tables, message.table->scope, number);
    });
}

/// The field that an SOH has cut short: what follows it has no equals sign. 0 if there is none.
std::uint32_t field_with_delimiter(const View& view) {
    const Parsed& parsed = Access::parsed(view);
    for (std::uint32_t field = 2; field < parsed.layout->end; ++field) {
        const char* end = parsed.data + parsed.marks[field];
        if (std::find(parsed.data + parsed.marks[field - 1], end, '=') == end) {
            return parsed.field(field - 1).tag;
        }
    }
    return 0;
}

Inbound describe(std::string_view bytes, const ParseResult& parsed) {
    Inbound message{bytes, parsed.view, parsed.garbled()};
    if (!message.garbled) [[likely]] {
        message.kind = kind_of(parsed.view.msg_type());
        message.number = number_in_message(message.get(tag::MsgSeqNum));
        if (parsed.defect) [[unlikely]] {
            message.fault = Fault{parsed.defect->reason, parsed.defect->tag};
            if (message.fault->reason == RejectReason::InvalidMsgType) {
                message.fault->tag.reset();
            } else if (parsed.defect == Defect{RejectReason::InvalidTagNumber, 0}) {
                if (const std::uint32_t culprit = field_with_delimiter(parsed.view)) {
                    message.fault = Fault{RejectReason::NonDataValueIncludesDelimiter, culprit};
                }
            }
        }
    }
    return message;
}

}  // namespace

MessageReader::MessageReader(SessionContext& session, const Wiring& wiring)
    : parser_(wiring.parser),
      peer_dictionary_(&wiring.dictionary),
      validation_(wiring.validation),
      session_(session),
      dictionary_(wiring.dictionary),
      other_versions_(wiring.other_versions.begin(), wiring.other_versions.end()) {}

Inbound MessageReader::read(std::string_view bytes, const ParseResult& parsed) {
    return read_with(*peer_dictionary_, bytes, parsed);
}

Inbound MessageReader::read_own(std::string_view bytes) {
    return read_with(dictionary_, bytes, parser_.parse(dictionary_, bytes, validation_));
}

Inbound MessageReader::read_with(const Dictionary& usual, std::string_view bytes,
                                 const ParseResult& parsed) {
    const auto again = [&](const Dictionary& dictionary, Validation validation) {
        return describe(bytes, parser_.parse(dictionary, bytes, validation));
    };
    Inbound message = describe(bytes, parsed);
    if (message.garbled) [[unlikely]] {
        return message;
    }
    const Dictionary* dictionary = &usual;
    if (session_.version == 50 && message.kind == MessageKind::Application) {
        if (const auto version = message.get(tag::ApplVerID); !version.empty()) [[unlikely]] {
            dictionary = dictionary_for(version);
            if (dictionary == nullptr) {
                message.fault = Fault{RejectReason::UnsupportedApplicationVersion, tag::ApplVerID};
                return message;
            }
            if (dictionary != &usual) {
                message = again(*dictionary, validation_);
            }
        }
    }
    if (!message.fault) [[likely]] {
        return message;
    }
    const auto [reason, culprit] = *message.fault;
    const bool unknown = reason == RejectReason::InvalidTagNumber ||
                         reason == RejectReason::TagNotDefinedForMessageType ||
                         reason == RejectReason::UndefinedTag;
    if (reason == RejectReason::InvalidMsgType && message.kind != MessageKind::Application) {
        return again(plain_dictionary(), validation_);
    }
    if (unknown && is_session_field(message.kind, culprit.value_or(0))) {
        Validation tolerant = validation_;
        tolerant.allow_unknown_tags = true;
        return again(*dictionary, tolerant);
    }
    if (reason == RejectReason::TagNotDefinedForMessageType && session_.version == 50 &&
        message.kind != MessageKind::Application &&
        !is_transport_field(*dictionary, static_cast<std::uint32_t>(culprit.value_or(0)))) {
        message.fault->reason = RejectReason::InvalidTagNumber;
    }
    return message;
}

const Dictionary* MessageReader::dictionary_for(std::string_view appl_ver_id) const noexcept {
    if (appl_ver_id == session_.config.default_appl_ver_id ||
        appl_ver_id == dictionary_.appl_ver_id() || dictionary_.appl_ver_id().empty()) {
        return &dictionary_;
    }
    for (const Dictionary* other : other_versions_) {
        if (other->appl_ver_id() == appl_ver_id) {
            return other;
        }
    }
    return appl_ver_id == peer_appl_ver_id_ ? peer_dictionary_ : nullptr;
}

void MessageReader::adopt_peer_version(std::string_view appl_ver_id) {
    if (session_.version < 50 || appl_ver_id.empty()) {
        return;
    }
    peer_appl_ver_id_.clear();
    peer_dictionary_ = dictionary_for(appl_ver_id);
    peer_appl_ver_id_ = appl_ver_id;
    if (peer_dictionary_ == nullptr) {
        peer_dictionary_ = &dictionary_;
        session_.host.on_event(Severity::Warning, "The peer's DefaultApplVerID(1137) is " +
                                                      peer_appl_ver_id_ + ", but it is read as " +
                                                      session_.config.default_appl_ver_id);
    }
}

void MessageReader::begin_connection() noexcept {
    peer_dictionary_ = &dictionary_;
    peer_appl_ver_id_.clear();
}

}  // namespace fixgen::detail
