#include "fixgen/session/outgoing_message.hpp"

#include <stdexcept>

#include "session/fields.hpp"

namespace fixgen {
namespace {

void check_field(std::uint32_t number, std::string_view value) {
    const std::string field = "Logon or Logout field " + std::to_string(number);
    for (const std::uint32_t own : {0, 8, 9, 10, 34, 35, 49, 52, 56}) {
        if (number == own) {
            throw std::invalid_argument(field + " cannot be changed");
        }
    }
    if (value.empty()) {
        throw std::invalid_argument(field + " cannot be empty");
    }
    if (detail::session_length_tag(number) == 0 && value.find('\x01') != std::string_view::npos) {
        throw std::invalid_argument(field + " cannot hold SOH");
    }
}

}  // namespace

std::string_view OutgoingMessage::get(std::uint32_t tag) const noexcept {
    for (const auto& [number, value] : fields_) {
        if (number == tag) {
            return value;
        }
    }
    return {};
}

void OutgoingMessage::set(std::uint32_t tag, std::string_view value) {
    check_field(tag, value);
    const std::string kept(value);  // it may be a result of get()
    if (const std::uint32_t length = detail::session_length_tag(tag)) {
        erase(length);
    }
    erase(tag);
    add(tag, kept);
}

void OutgoingMessage::add(std::uint32_t tag, std::string_view value) {
    check_field(tag, value);
    std::string kept(value);
    const std::uint32_t length = detail::session_length_tag(tag);
    if (length != 0 && (fields_.empty() || fields_.back().first != length)) {
        fields_.emplace_back(length, std::to_string(kept.size()));
    }
    fields_.emplace_back(tag, std::move(kept));
}

void OutgoingMessage::erase(std::uint32_t tag) {
    check_field(tag, "-");
    std::erase_if(fields_, [&](const auto& field) { return field.first == tag; });
}

}  // namespace fixgen
