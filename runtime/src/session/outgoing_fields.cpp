#include "session/outgoing_fields.hpp"

#include <span>

#include "session/dictionary_fields.hpp"
#include "session/fields.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

constexpr std::size_t fixed_fields = 6;

}  // namespace

void OutgoingFields::begin(OutgoingMessage& message, const SessionContext& session,
                           const Composer& composer, std::string_view msg_type,
                           std::uint64_t number) {
    const SessionId& id = session.config.id;
    message.fields_ = {{tag::BeginString, id.begin_string},
                       {tag::MsgType, std::string(msg_type)},
                       {tag::MsgSeqNum, std::to_string(number)},
                       {tag::SenderCompID, id.sender_comp_id},
                       {tag::TargetCompID, id.target_comp_id},
                       {tag::SendingTime, composer.sending_time(session.now.wall)}};
    RawFields statics(composer.static_fields());
    for (RawField field; statics.next(field);) {
        add(message, field.tag, field.value);
    }
}

void OutgoingFields::add(OutgoingMessage& message, std::uint32_t tag, std::string_view value) {
    if (!value.empty()) {
        message.fields_.emplace_back(tag, value);
    }
}

OutgoingFields OutgoingFields::of(const OutgoingMessage& message, const SessionContext& session,
                                  const Composer& composer) {
    constexpr std::uint32_t signature = 89;
    OutgoingFields fields;
    std::string trailer;
    for (const auto& [number, value] : std::span(message.fields_).subspan(fixed_fields)) {
        const bool in_header = composer.has_static(number) ||
                               is_header_tag(session.dictionary, message.get(tag::MsgType), number);
        const bool in_trailer = number == signature || number == session_length_tag(signature);
        add_field(in_header ? fields.header : in_trailer ? trailer : fields.body, number, value);
    }
    fields.body += trailer;
    return fields;
}

}  // namespace fixgen::detail
