#include "session/fields.hpp"

#include <algorithm>

namespace fixgen::detail {

bool RawFields::next(RawField& field) noexcept {
    const std::size_t equals = rest_.find('=');
    if (equals > 9) {
        return false;
    }
    const auto tag = to_number(rest_.substr(0, equals));
    if (!tag) {
        return false;
    }
    std::size_t end = equals + 1;
    if (last_.tag != 0 && session_length_tag(static_cast<std::uint32_t>(*tag)) == last_.tag) {
        end += to_number(last_.value).value_or(0);
    }
    end = rest_.find('\x01', end);
    if (end == std::string_view::npos) {
        return false;
    }
    field = last_ = {static_cast<std::uint32_t>(*tag), rest_.substr(equals + 1, end - equals - 1),
                     rest_.substr(0, end + 1)};
    rest_.remove_prefix(end + 1);
    return true;
}

std::string_view find_raw(std::string_view bytes, std::uint32_t tag) noexcept {
    RawFields fields(bytes);
    for (RawField field; fields.next(field);) {
        if (field.tag == tag) {
            return field.value;
        }
    }
    return {};
}

bool is_standard_header_tag(std::uint32_t tag) noexcept {
    static constexpr std::uint32_t tags[] = {
        8,   9,   34,  35,  43,  49,  50,  52,  56,  57,  90,  91,  97,  115, 116,  122,  128,
        129, 142, 143, 144, 145, 212, 213, 347, 369, 370, 627, 628, 629, 630, 1128, 1129, 1156};
    return std::binary_search(std::begin(tags), std::end(tags), tag);
}

std::uint32_t session_length_tag(std::uint32_t data_tag) noexcept {
    switch (data_tag) {
    case 89:
        return 93;
    case 91:
    case 96:
    case 213:
    case 355:
    case 1402:
    case 1404:
        return data_tag - 1;
    default:
        return 0;
    }
}

void add_field(std::string& fields, std::uint32_t tag, std::string_view value) {
    fields.append(std::to_string(tag)).append(1, '=').append(value).append(1, '\x01');
}

void add_field(std::string& fields, std::uint32_t tag, std::uint64_t value) {
    add_field(fields, tag, std::to_string(value));
}

void add_text(std::string& fields, std::string_view text) {
    if (!text.empty()) {
        add_field(fields, session_tag::Text, text);
        std::replace(fields.end() - std::ssize(text) - 1, fields.end() - 1, '\x01', ' ');
    }
}

}  // namespace fixgen::detail
