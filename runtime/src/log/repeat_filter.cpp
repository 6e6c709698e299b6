#include "log/repeat_filter.hpp"

#include <algorithm>
#include <utility>

namespace fixgen::detail {
namespace {

// Beyond this, a session's new kinds count as one: a peer can choose the words of some lines.
constexpr std::size_t most_kinds = 256;
constexpr std::size_t opening_size = 40;

constexpr bool is_decimal_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Lines about a session are alike if they open with the same words, whatever their numbers.
std::string opening_words(std::string_view text) {
    std::string words;
    for (const char c : text.substr(0, text.find('\x01'))) {
        if (!is_decimal_digit(c) && words.size() < opening_size) {
            words += c;
        }
    }
    return words;
}

/// Other lines may be about any stranger, whose address counts and whose port does not.
std::string without_ports(std::string_view text) {
    std::string kept;
    for (const char c : text) {
        if (!is_decimal_digit(c) || !kept.ends_with(':')) {
            kept += c;
        }
    }
    return kept;
}

}  // namespace

bool RepeatFilter::passes(LogLevel level, std::string_view session, std::string_view text,
                          Clock::time_point now) {
    if (sessions_.empty()) {
        window_end_ = now + window_;
    }
    Kinds& kinds = sessions_[std::string(session)];
    std::string key = session.empty() ? without_ports(text) : opening_words(text);
    if (kinds.size() >= most_kinds && !kinds.contains(key)) {
        key.clear();
    }
    Kind& kind = kinds[key];
    if (kind.passed < lines_passed) {
        ++kind.passed;
        return true;
    }
    ++kind.left_out;
    kind.level = std::max(kind.level, level);
    kind.last_text = text;
    return false;
}

std::optional<RepeatFilter::Clock::time_point> RepeatFilter::window_end() const {
    return sessions_.empty() ? std::nullopt : std::optional(window_end_);
}

std::vector<RepeatFilter::Summary> RepeatFilter::end_window(Clock::time_point now) {
    std::vector<Summary> summaries;
    for (auto& [session, kinds] : sessions_) {
        std::erase_if(kinds, [](const auto& entry) { return entry.second.left_out == 0; });
        for (auto& [key, kind] : kinds) {
            summaries.push_back({std::exchange(kind.level, LogLevel::Debug), session,
                                 std::exchange(kind.last_text, {}),
                                 std::exchange(kind.left_out, 0)});
        }
    }
    std::erase_if(sessions_, [](const auto& entry) { return entry.second.empty(); });
    window_end_ = now + window_;
    return summaries;
}

}  // namespace fixgen::detail
