#include "fixgen/codec/encoder.hpp"

#include <algorithm>

#include "codec/read/framing.hpp"
#include "codec/write/assemble.hpp"
#include "codec/write/draft_pool.hpp"

namespace fixgen {
namespace {

void append(std::string& ids, std::string_view prefix, std::string_view value) {
    if (value.find(detail::soh) != std::string_view::npos) {
        throw SetupError("Envelope: the value of " + std::string(prefix) + " holds SOH");
    }
    if (!value.empty()) {
        ids.append(prefix).append(value).push_back(detail::soh);
    }
}

// The SubID that both sets of whole fields have, or 0.
[[gnu::noinline]] std::uint32_t repeated_sub_id(std::string_view ids,
                                                std::string_view header) noexcept {
    for (const std::string_view field : {"\00150=", "\00157="}) {
        if (ids.find(field) != std::string_view::npos &&
            (header.starts_with(field.substr(1)) || header.find(field) != std::string_view::npos)) {
            return field[2] == '0' ? 50 : 57;
        }
    }
    return 0;
}

// Assembling writes a little past the message, so a tight buffer is filled by way of another: the
// thread's own, or `outsize`, which is not kept.
[[gnu::noinline]] char* spare_buffer(std::size_t size, std::string& outsize) {
    static thread_local std::string usual;
    std::string& spare = size <= detail::DraftPool::large_text ? usual : outsize;
    spare.resize(std::max(spare.size(), size));
    return spare.data();
}

}  // namespace

Encoder::Encoder(const Envelope& envelope) : begin_string_(envelope.begin_string) {
    if (envelope.sender_comp_id.empty() || envelope.target_comp_id.empty()) {
        throw SetupError("Envelope: sender_comp_id and target_comp_id must both be given");
    }
    const std::size_t size = begin_string_.size();
    if (size != 0 && (size < detail::min_begin_string || size > detail::max_begin_string ||
                      !std::ranges::all_of(begin_string_, detail::is_begin_string_character))) {
        throw SetupError("Envelope: begin_string must be a version such as FIX.4.4");
    }
    append(ids_, "49=", envelope.sender_comp_id);
    append(ids_, "56=", envelope.target_comp_id);
    append(ids_, "50=", envelope.sender_sub_id);
    append(ids_, "57=", envelope.target_sub_id);
    opening_ = detail::opening_for(begin_string_);
    padded_ids_ = detail::padded_ids(ids_);
}

Result<Sent> Encoder::Target::submit(const detail::Outbound& message) noexcept {
    const detail::Opening& opening =
        encoder.begin_string_.empty() ? detail::opening_of(*message.dictionary) : encoder.opening_;
    if (buffer.size() >= detail::usual_room(message)) [[likely]] {
        if (const char* end = detail::assemble_usual(buffer.data(), opening, encoder.padded_ids_,
                                                     seq_num, time, message)) [[likely]] {
            size = static_cast<std::size_t>(end - buffer.data());
            return Sent{Delivery::Sent, seq_num};
        }
    }
    return submit_any(message);
}

[[gnu::noinline]] Result<Sent> Encoder::Target::submit_any(
    const detail::Outbound& message) noexcept {
    const detail::Stamp stamp{
        encoder.begin_string_.empty() ? message.dictionary->begin_string() : encoder.begin_string_,
        encoder.ids_, seq_num, time};
    if (stamp.begin_string.empty()) [[unlikely]] {
        return Error{ErrorCode::MissingField, 8};
    }
    if (!message.header.empty()) [[unlikely]] {
        if (const std::uint32_t tag = repeated_sub_id(stamp.ids, message.header)) {
            return Error{ErrorCode::RepeatedTag, tag};
        }
    }

    std::string outsize;
    char* out = buffer.data();
    if (const std::size_t room = detail::assembly_room(stamp, message); room > buffer.size())
        [[unlikely]] {
        if (message.body.size() > buffer.size()) {
            return Error{ErrorCode::BufferFull};
        }
        out = spare_buffer(room, outsize);
    }
    const char* end = detail::assemble(out, stamp, message);
    if (end == nullptr) [[unlikely]] {
        return Error{ErrorCode::BadValue, 52};
    }
    size = static_cast<std::size_t>(end - out);
    if (out != buffer.data()) [[unlikely]] {
        if (size > buffer.size()) {
            return Error{ErrorCode::BufferFull};
        }
        std::memcpy(buffer.data(), out, size);
    }
    return Sent{Delivery::Sent, seq_num};
}

}  // namespace fixgen
