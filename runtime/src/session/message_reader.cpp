#include "session/message_reader.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "codec/members.hpp"
#include "codec/values/values.hpp"
#include "session/dictionary_fields.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

/// Adds the fields that the session protocol needs here, whatever the venue's dictionary says.
void add_session_fields(MessageKind kind, std::vector<std::uint32_t>& tags) {
    const auto add = [&](std::initializer_list<std::uint32_t> more) {
        tags.insert(tags.end(), more);
    };
    add({34, 43, 49, 52, 56, 97, 122, 369});
    switch (kind) {
    case MessageKind::Application:
        return;
    case MessageKind::Heartbeat:
    case MessageKind::TestRequest:
        return add({112});
    case MessageKind::ResendRequest:
        return add({7, 16});
    case MessageKind::Reject:
        return add({45, 58, 371, 372, 373});
    case MessageKind::SequenceReset:
        return add({36, 123});
    case MessageKind::Logout:
        return add({58, 789, 1409});
    case MessageKind::Logon:
        return add({98, 108, 141, 553, 554, 789, 925, 1137, 1409});
    }
}

/// What is wrong with those of them that the dictionary lacks, and so could not check.
std::optional<Fault> check_session_fields(const Inbound& message,
                                          std::span<const std::uint32_t> tags,
                                          Validation validation) {
    const Parsed& parsed = Access::parsed(message.view);
    const MessageTable& table = *parsed.layout->table;
    std::uint32_t seen = 0;
    bool in_body = false;
    for (std::uint32_t field = 4; field < parsed.layout->end; ++field) {
        if (const std::uint32_t key = parsed.layout->keys[field]; key != unknown_key) {
            in_body = in_body || (key >= table.body_begin && key < table.scope.size);
            continue;
        }
        const auto [number, value] = parsed.field(field);
        const auto known = std::ranges::find(tags, number);
        if (known == tags.end() || value.empty()) {
            continue;
        }
        const std::uint32_t bit = 1U << (known - tags.begin());
        if ((std::exchange(seen, seen | bit) & bit) != 0) {
            return Fault{RejectReason::TagAppearsMoreThanOnce, number};
        }
        if (in_body && is_session_header_tag(number) && !validation.allow_misplaced_header) {
            return Fault{RejectReason::TagSpecifiedOutOfRequiredOrder, number};
        }
        const Scope& standard = tables_of(plain_dictionary()).envelope->scope;
        if (const std::uint32_t slot = standard.slot_of(number);
            slot != no_slot && !well_formed(standard.members[slot].kind, value)) {
            return Fault{RejectReason::IncorrectDataFormat, number};
        }
    }
    return std::nullopt;
}

/// Whether any admin message has this field. In FIXT no other field exists for them, whatever the
/// application version defines.
bool is_transport_field(const Dictionary& dictionary, std::uint32_t number) {
    const Tables& tables = tables_of(dictionary);
    return std::ranges::any_of(tables.messages, [&](const MessageKey& message) {
        return kind_of(message.table->msg_type) != MessageKind::Application &&
               find_member(tables, members_of(message.table->scope), number) != nullptr;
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
            message.fault = Fault{parsed.defect->reason, parsed.defect->tag, parsed.rule};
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
      tolerant_(!session.config.tolerance.empty()),
      session_(session),
      dictionary_(wiring.dictionary),
      other_versions_(wiring.other_versions.begin(), wiring.other_versions.end()) {}

Inbound MessageReader::read(std::string_view bytes, const ParseResult& parsed) {
    const Inbound message = read_with(*peer_dictionary_, bytes, parsed);
    return message.fault && !session_.config.reject_invalid ? read_untyped(bytes, *message.fault)
                                                            : message;
}

Inbound MessageReader::read_untyped(std::string_view bytes, Fault fault) {
    Inbound message =
        describe(bytes, parser_.parse(plain_dictionary(), bytes, widest(validation_)));
    (message.fault ? message.fault : message.ignored_fault) = fault;
    return message;
}

Inbound MessageReader::read_own(std::string_view bytes) {
    return read_with(dictionary_, bytes, parse(dictionary_, bytes));
}

Inbound MessageReader::read_with(const Dictionary& usual, std::string_view bytes,
                                 const ParseResult& parsed) {
    const auto again = [&](const Dictionary& dictionary) {
        return describe(bytes, parse(dictionary, bytes));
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
                message = again(*dictionary);
            }
        }
    }
    if (!message.fault || message.fault->rule != nullptr) [[likely]] {
        return message;
    }
    const RejectReason reason = message.fault->reason;
    if (reason == RejectReason::InvalidMsgType && message.kind != MessageKind::Application) {
        return again(plain_dictionary());
    }
    if (reason == RejectReason::InvalidTagNumber ||
        reason == RejectReason::TagNotDefinedForMessageType) {
        message = read_with_session_fields(*dictionary, message);
    }
    if (message.fault && message.fault->reason == RejectReason::TagNotDefinedForMessageType &&
        session_.version == 50 && message.kind != MessageKind::Application &&
        !is_transport_field(*dictionary,
                            static_cast<std::uint32_t>(message.fault->tag.value_or(0)))) {
        message.fault->reason = RejectReason::InvalidTagNumber;
    }
    return message;
}

Inbound MessageReader::read_with_session_fields(const Dictionary& dictionary,
                                                const Inbound& invalid) {
    if (session_fields_.empty() || invalid.kind != session_fields_kind_) {
        session_fields_kind_ = invalid.kind;
        session_fields_.clear();
        add_session_fields(invalid.kind, session_fields_);
        with_session_fields_ = session_.config.tolerance;
        add_session_fields(invalid.kind, with_session_fields_.extra_tags);
        std::ranges::sort(with_session_fields_.extra_tags);
    }
    const auto culprit =
        static_cast<std::uint32_t>(invalid.fault.value_or(Fault{}).tag.value_or(0));
    if (std::ranges::count(session_fields_, culprit) == 0) {
        return invalid;
    }
    Inbound message = describe(
        invalid.bytes, parser_.parse(dictionary, invalid.bytes, validation_, with_session_fields_));
    if (!message.fault) {
        message.fault = check_session_fields(message, session_fields_, validation_);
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
