#include "session/composer.hpp"

#include <algorithm>

#include "codec/kernels.hpp"
#include "fixgen/codec/detail/words.hpp"
#include "session/fields.hpp"

namespace fixgen::detail {
namespace {

namespace tag = session_tag;

char* put(char* out, std::string_view text) {
    return std::copy(text.begin(), text.end(), out);
}

}  // namespace

Composer::Composer(const SessionConfig& config)
    : opening_(opening_for(config.id.begin_string)),
      precision_(config.timestamp_precision),
      last_processed_(config.send_last_processed),
      poss_resend_(config.poss_resend_on_replay),
      begin_string_(config.id.begin_string) {
    add_field(begin_field_, tag::BeginString, begin_string_);
    add_field(ids_, tag::SenderCompID, config.id.sender_comp_id);
    add_field(ids_, tag::TargetCompID, config.id.target_comp_id);
    comp_ids_size_ = ids_.size();
    const auto add_static = [this](std::uint32_t number, std::string_view value) {
        if (!value.empty() && !has_static(number)) {
            add_field(ids_, number, value);
        }
    };
    add_static(tag::SenderSubID, config.id.sender_sub_id);
    add_static(tag::SenderLocationID, config.id.sender_location_id);
    add_static(tag::TargetSubID, config.id.target_sub_id);
    add_static(tag::TargetLocationID, config.id.target_location_id);
    for (const auto& [number, value] : config.header_tags) {
        add_static(number, value);
    }
    padded_ids_ = padded_ids(ids_);
}

[[gnu::noinline]] std::string_view Composer::compose_any(Buffer& buffer, const Outbound& message,
                                                         std::uint64_t number,
                                                         std::uint64_t last_processed,
                                                         Timestamp time, StaticFields statics) {
    const bool same_ids = !last_processed_ && statics == StaticFields::With &&
                          (message.header.empty() || ids_.size() == comp_ids_size_);
    const Stamp stamp{begin_string_, same_ids ? ids_ : own_ids(message, last_processed, statics),
                      number, time};
    char* begin = buffer.reserve(assembly_room(stamp, message));
    return {begin, assemble(begin, stamp, message)};
}

bool Composer::has_static(std::uint32_t tag) const noexcept {
    return !find_raw(static_fields(), tag).empty();
}

std::string Composer::sending_time(Instant now) const {
    return to_string(Timestamp(now).with_digits(precision_));
}

// A field that the message brings takes the place of the session's.
std::string_view Composer::own_ids(const Outbound& message, std::uint64_t last_processed,
                                   StaticFields statics) {
    scratch_.assign(ids_, 0, comp_ids_size_);
    if (last_processed_ && last_processed != 0 &&
        find_raw(message.header, tag::LastMsgSeqNumProcessed).empty()) {
        char digits[32];
        scratch_.append("369=");
        scratch_.append(digits,
                        static_cast<std::size_t>(write_number(digits, last_processed) - digits));
        scratch_ += soh;
    }
    RawFields fields(statics == StaticFields::With ? static_fields() : std::string_view());
    for (RawField field; fields.next(field);) {
        if (find_raw(message.header, field.tag).empty()) {
            scratch_ += field.whole;
        }
    }
    return scratch_;
}

std::string_view Composer::restamp(Buffer& buffer, std::string_view message, Restamp how,
                                   Instant now) {
    const bool poss_dup = how == Restamp::PossDup;
    const bool poss_resend = poss_dup && poss_resend_;
    message.remove_suffix(std::min(message.size(), checksum_field_size));

    // An imported message may have its header in any order, and these fields in it already.
    RawFields fields(message);
    std::string_view rest = message;
    scratch_.clear();
    for (RawField field; fields.next(field); rest = fields.rest()) {
        if (!is_standard_header_tag(field.tag) && !has_static(field.tag)) {
            break;
        }
        if (field.tag == tag::SendingTime) {
            // A clock that has been set back must not make the copy older than the original.
            const std::string time = sending_time(now);
            add_field(scratch_, tag::SendingTime, std::max<std::string_view>(time, field.value));
            if (poss_dup) {
                add_field(scratch_, tag::PossDupFlag, "Y");
                add_field(scratch_, tag::OrigSendingTime, field.value);
            }
            if (poss_resend) {
                add_field(scratch_, tag::PossResend, "Y");
            }
        } else if (field.tag != tag::BeginString && field.tag != tag::BodyLength &&
                   field.tag != tag::PossDupFlag && field.tag != tag::OrigSendingTime &&
                   (field.tag != tag::PossResend || !poss_resend)) {
            scratch_ += field.whole;
        }
    }

    const std::size_t length = scratch_.size() + rest.size();
    char* begin = buffer.reserve(begin_field_.size() + length + 64);
    char* at = write_number(put(put(begin, begin_field_), "9="), length);
    *at++ = soh;
    at = put(put(at, scratch_), rest);
    return {begin, write_checksum(at, checksum({begin, at}))};
}

std::string_view Composer::copy(Buffer& buffer, std::string_view message) {
    char* begin = buffer.reserve(message.size());
    return {begin, put(begin, message)};
}

}  // namespace fixgen::detail
