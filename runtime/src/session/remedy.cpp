#include "session/remedy.hpp"

#include <algorithm>
#include <vector>

#include "codec/read/member_finder.hpp"
#include "codec/read/tolerated.hpp"
#include "codec/values/values.hpp"
#include "session/dictionary_fields.hpp"

namespace fixgen::detail {
namespace {

constexpr std::size_t most_quoted = 40;

/// The first wrong value that a tag has in the message.
struct WrongValue {
    Kind kind = Kind::Text;
    std::string_view text{};
    bool is_enum = false;
};

WrongValue wrong_value(const View& view, std::uint32_t tag, const Tolerance& tolerance) {
    const Parsed& parsed = Access::parsed(view);
    const Tables& tables = tables_of(*parsed.layout->table->dictionary);
    MemberFinder members(tables, *parsed.layout);
    for (std::uint32_t field = 4; field < parsed.layout->end; ++field) {
        const std::uint32_t key = parsed.layout->keys[field];
        const Member member = key == unknown_key ? Member() : members.next(key);
        const std::string_view text = parsed.field(field).value;
        if (member.tag != tag || text.empty() || member.kind == Kind::Length ||
            member.kind == Kind::Data) {
            continue;
        }
        if (!well_formed(member.kind, text)) {
            if (member.kind == Kind::Decimal && tolerance.allow_exponents &&
                parse_with_exponent(text)) {
                continue;
            }
            return {member.kind, text, member.link != 0};
        }
        const std::uint16_t set =
            member.kind == Kind::Group ? tables.groups[member.link].counter_values : member.link;
        if (set != 0) {
            const auto item =
                first_unlisted(tables.value_sets[set], member.kind, tag, text, tolerance);
            if (!item.empty()) {
                return {member.kind, item};
            }
        }
    }
    return {};
}

// Empty if only RejectInvalidMessage=N would do.
std::string remedy_for_value(const SessionContext& session, const View& view, RejectReason reason,
                             std::uint32_t tag) {
    const auto [kind, text, is_enum] = wrong_value(view, tag, session.config.tolerance);
    const std::string number = std::to_string(tag);
    const std::string under_field = " under [field." + number + "] in an overlay";
    if (text.empty() || (reason == RejectReason::IncorrectDataFormat && kind == Kind::Group)) {
        return {};
    }
    if (reason == RejectReason::IncorrectDataFormat) {
        return kind == Kind::Decimal && parse_with_exponent(text)
                   ? "set AllowExponents=Y"
                   : (is_enum ? "put type = \"String\" and open = true" : "put type = \"String\"") +
                         under_field;
    }
    const std::string open = "put open = true" + under_field;
    const bool is_quotable = text.size() <= most_quoted &&
                             text.find(',') == std::string_view::npos &&
                             std::ranges::count(session.secret_tags, tag) == 0;
    return is_quotable ? "set ExtraValues=" + number + ':' + std::string(text) + ", or " + open
                       : open;
}

/// The fields with this tag.
std::vector<std::uint32_t> fields_with(const Parsed& parsed, std::uint32_t tag) {
    std::vector<std::uint32_t> fields;
    for (std::uint32_t field = 1; field < parsed.layout->end; ++field) {
        if (parsed.field(field).tag == tag) {
            fields.push_back(field);
        }
    }
    return fields;
}

/// The key of the first defined field after a tag that is not, which shows where that tag stands.
std::uint32_t key_after(const Parsed& parsed, std::uint32_t tag) {
    const Layout& layout = *parsed.layout;
    const auto fields = fields_with(parsed, tag);
    std::uint32_t field = fields.empty() ? layout.end - 1 : fields.front();
    while (layout.keys[field] == unknown_key) {  // CheckSum ends the search
        ++field;
    }
    return layout.keys[field];
}

/// No order of members admits an entry that lacks its delimiter.
bool starts_entry(const Parsed& parsed, std::uint32_t tag) {
    return std::ranges::any_of(fields_with(parsed, tag), [&](std::uint32_t field) {
        return parsed.layout->extents[field].entry_end != 0;
    });
}

/// An empty field counts as absent, so a required one still fails unless it is text.
bool may_be_empty(const View& view, std::uint32_t tag) {
    const MessageTable& table = Access::table(view);
    const Member* member = find_member(tables_of(*table.dictionary), members_of(table.scope), tag);
    return member == nullptr || !member->required || member->kind == Kind::Text;
}

// Empty if only RejectInvalidMessage=N would do.
std::string remedy_for_field(const View& view, RejectReason reason, std::uint32_t tag) {
    const MessageTable& table = Access::table(view);
    const Tables& tables = tables_of(*table.dictionary);
    const std::string number = std::to_string(tag);
    std::string path;
    const Member* member = find_member(tables, members_of(table.scope), tag, &path);
    const std::string under_header = " under [header] in an overlay";
    const std::string under_message =
        is_header_tag(*table.dictionary, table.msg_type, tag)
            ? under_header
            : " under [message." + std::string(table.name) + "] in an overlay";
    if (reason == RejectReason::RequiredTagMissing) {
        if (member == nullptr || tables.open) {
            return {};
        }
        if (member->kind == Kind::Length || member->kind == Kind::Data) {
            return "set Validation=lenient";
        }
        return "put relax = [\"" + path + number + "\"]" + under_message +
               (member->required ? "" : ", or drop the rule that asks for it");
    }
    if (member != nullptr || tag == 0 || tag > max_tag) {
        return {};
    }
    const std::uint32_t next = key_after(Access::parsed(view), tag);
    // In a group it takes more than one line, as the member's place in the entry matters.
    if (next >= max_slots) {
        return "set ExtraTags=" + number + ", or have `fixgen learn` write an overlay";
    }
    return "set ExtraTags=" + number + ", or put add = [\"" + number + "\"]" +
           (next < table.body_begin ? under_header : under_message) +
           (std::ranges::binary_search(tables.tags, tag) ? "" : " that defines the field");
}

std::string remedy_for_defect(const SessionContext& session, const View& view, const Fault& fault) {
    using enum RejectReason;
    const auto tag = static_cast<std::uint32_t>(fault.tag.value_or(0));
    switch (fault.reason) {
    case InvalidTagNumber:
    case TagNotDefinedForMessageType:
    case RequiredTagMissing:
        return remedy_for_field(view, fault.reason, tag);
    case ValueIsIncorrect:
    case IncorrectDataFormat:
        return remedy_for_value(session, view, fault.reason, tag);
    case TagSpecifiedWithoutValue:
        return may_be_empty(view, tag) ? "set ValidateFieldsHaveValues=N" : "";
    case TagSpecifiedOutOfRequiredOrder:
        return fields_with(Access::parsed(view), tag).size() == 1 ? "set ValidateFieldsOutOfOrder=N"
                                                                  : "";
    case GroupFieldsOutOfOrder:
        return session.validation.allow_any_member_order || starts_entry(Access::parsed(view), tag)
                   ? ""
                   : "set ValidateUnorderedGroupFields=N";
    case InvalidMsgType:
        return "put msg_type = \"" + std::string(view.msg_type().substr(0, most_quoted)) +
               "\" under a new [message.NAME] in an overlay, or select that message";
    default:
        return {};
    }
}

std::string remedy(const SessionContext& session, const Inbound& message, const Fault& fault) {
    if (fault.rule != nullptr) {
        return "That is a rule of the dictionary or its overlay";
    }
    if (message.fault && message.fault->reason == fault.reason && message.fault->tag == fault.tag) {
        const std::string proviso = "if its header, tags and data lengths are sound";
        if (!session.config.reject_invalid) {
            return "RejectInvalidMessage=N admits a message only " + proviso;
        }
        const std::string narrow = remedy_for_defect(session, message.view, fault);
        if (!narrow.empty()) {
            return "To admit it, " + narrow;
        }
        return "RejectInvalidMessage=N passes it on untyped, " + proviso;
    }
    if (fault.reason == RejectReason::CompIdProblem) {
        return "To admit it, set CheckCompID=N";
    }
    if (fault.reason == RejectReason::SendingTimeAccuracyProblem) {
        return message.is_older_than_original()
                   ? "OrigSendingTime(122) is later than SendingTime(52)"
                   : "To admit it, raise MaxLatency or set CheckLatency=N";
    }
    const bool lacks_time = fault.reason == RejectReason::RequiredTagMissing &&
                            fault.tag == session_tag::OrigSendingTime;
    return lacks_time ? "To admit it, set RequiresOrigSendingTime=N" : "";
}

}  // namespace

std::string text_with_remedy(const SessionContext& session, const Inbound& message,
                             const Fault& fault) {
    const std::string advice = remedy(session, message, fault);
    return advice.empty() ? fault.text() : fault.text() + ". " + advice;
}

}  // namespace fixgen::detail
