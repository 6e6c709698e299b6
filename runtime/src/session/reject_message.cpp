#include "session/reject_message.hpp"

#include <span>

#include "session/business_id.hpp"
#include "session/dictionary_fields.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

std::string reversed_route(int version, const Composer& composer, const Inbound& message) {
    static constexpr std::pair<std::uint32_t, std::uint32_t> twins[] = {
        {tag::OnBehalfOfCompID, tag::DeliverToCompID},
        {tag::OnBehalfOfSubID, tag::DeliverToSubID},
        {tag::SenderSubID, tag::TargetSubID},
        {tag::OnBehalfOfLocationID, tag::DeliverToLocationID},
        {tag::SenderLocationID, tag::TargetLocationID}};
    std::string header;
    const auto copy = [&](std::uint32_t from, std::uint32_t to) {
        const auto value = message.get(from);
        if (!value.empty() && !composer.has_static(to)) {
            add_field(header, to, value);
        }
    };
    // FIX 4.0 has no LocationIDs.
    for (const auto& [one, another] : std::span(twins).first(version == 40 ? 3 : 5)) {
        copy(one, another);
        copy(another, one);
    }
    return header;
}

RejectMessage begin_reject(std::string_view msg_type, int version, const Composer& composer,
                           const Inbound& message) {
    RejectMessage reject{
        msg_type, reversed_route(version, composer, message), {}, message.number.value_or(0)};
    add_field(reject.body, tag::RefSeqNum, reject.ref_seq_num);
    return reject;
}

}  // namespace

bool RejectMessage::can_state(int version, RejectReason reason) noexcept {
    const int last_defined = version == 42 ? 11 : version < 50 ? 17 : 18;
    return version >= 42 && reason >= RejectReason{} && static_cast<int>(reason) <= last_defined;
}

// Numbers beyond the standard's are a venue's own. Below those the dictionary knows best: a venue
// may have added to its version's, and FIXT.1.1 carries versions that differ.
bool RejectMessage::can_state(int version, const Dictionary& dictionary,
                              std::uint64_t business_reason) {
    const std::uint64_t last_defined = version == 42 ? 5 : version < 50 ? 7 : 18;
    return version >= 42 &&
           (business_reason > 18 ||
            lists_value(dictionary, "j", tag::BusinessRejectReason, std::to_string(business_reason))
                .value_or(business_reason <= last_defined));
}

RejectMessage RejectMessage::at_session_level(int version, const Composer& composer,
                                              const Inbound& message, const Fault& fault,
                                              std::string_view text) {
    RejectMessage reject = begin_reject("3", version, composer, message);
    if (version >= 42) {
        if (fault.tag) {
            add_field(reject.body, tag::RefTagID, std::to_string(*fault.tag));
        }
        if (!message.view.msg_type().empty()) {
            add_field(reject.body, tag::RefMsgType, message.view.msg_type());
        }
        if (const bool defined = can_state(version, fault.reason); defined || version >= 44) {
            add_field(reject.body, tag::SessionRejectReason,
                      static_cast<std::uint64_t>(defined ? fault.reason : RejectReason::Other));
        }
    }
    add_text(reject.body, text);
    return reject;
}

RejectMessage RejectMessage::at_business_level(int version, const Composer& composer,
                                               const Inbound& message, std::uint64_t reason,
                                               std::string_view text) {
    RejectMessage reject = begin_reject(version >= 42 ? "j" : "3", version, composer, message);
    if (version >= 42) {
        add_field(reject.body, tag::RefMsgType, message.view.msg_type());
        if (const std::string_view id = business_id(message.view); !id.empty()) {
            add_field(reject.body, tag::BusinessRejectRefID, id);
        }
        add_field(reject.body, tag::BusinessRejectReason, reason);
    }
    add_text(reject.body, text);
    return reject;
}

}  // namespace fixgen::detail
