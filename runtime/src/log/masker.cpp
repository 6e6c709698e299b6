#include "log/masker.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "log/text.hpp"

namespace fixgen::detail {

namespace {

constexpr std::string_view digits = "0123456789";

// Hiding anything shorter would blank ordinary words and numbers, and so give the secret away.
constexpr std::size_t shortest_secret = 4;

}  // namespace

bool Masker::is_secret(std::uint32_t tag) const {
    return std::ranges::find(tags_, tag) != tags_.end();
}

void Masker::add_tag(std::uint32_t tag) {
    if (!is_secret(tag)) {
        tags_.push_back(tag);
    }
}

void Masker::add_text(std::string_view secret) {
    if (secret.size() < shortest_secret || std::ranges::find(texts_, secret) != texts_.end()) {
        return;
    }
    // Longest first: one secret may be part of another.
    const auto shorter = std::ranges::find_if(
        texts_, [&](const std::string& text) { return text.size() < secret.size(); });
    texts_.emplace(shorter, secret);
}

std::string Masker::mask_fields(std::string_view text) const {
    std::string out;
    std::size_t copied = 0;
    std::map<std::uint32_t, std::size_t> lengths;  // by the tag of the data field
    for (std::size_t at = text.find_first_of(digits); at != std::string_view::npos;
         at = text.find_first_of(digits, at)) {
        std::uint32_t tag = 0;
        const char* const end = text.data() + text.size();
        const char* const equals = std::from_chars(text.data() + at, end, tag).ptr;
        at = static_cast<std::size_t>(equals - text.data());
        if (equals == end || *equals != '=') {
            continue;
        }
        ++at;
        // A data field may hold SOH. Its length comes first, under the tag below or
        // SignatureLength.
        if (const std::uint32_t data = tag == 93 ? 89 : tag + 1; data != 554 && is_secret(data)) {
            std::from_chars(equals + 1, end, lengths[data]);
        }
        if (is_secret(tag)) {
            const std::size_t length = std::exchange(lengths[tag], 0);
            out.append(text.substr(copied, at - copied)).append(secret_mask);
            at = std::min(text.find('\x01', at + std::min(length, text.size() - at)), text.size());
            copied = at;
        }
    }
    return out.append(text.substr(copied));
}

std::string Masker::mask(std::string_view text) const {
    std::string out = mask_fields(text);
    for (const std::string& secret : texts_) {
        for (auto at = out.find(secret); at != std::string::npos;
             at = out.find(secret, at + secret_mask.size())) {
            out.replace(at, secret.size(), secret_mask);
        }
    }
    return out;
}

std::string Masker::mask_message(std::string_view message) const {
    const auto has = [&](std::string_view field) { return message.find(field) != message.npos; };
    return has("\00135=A\001") || has("\00135=5\001") || has("\00135=3\001") ? mask(message)
                                                                             : mask_fields(message);
}

}  // namespace fixgen::detail
