#pragma once

// What the fuzzers share. Most of them read their input as lines of text.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <random>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace fuzz {

inline void require(bool condition, std::source_location place = std::source_location::current()) {
    if (!condition) {
        std::fprintf(stderr, "%s:%u: this does not hold\n", place.file_name(), place.line());
        std::abort();
    }
}

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Takes all before the first `separator` off `text`, and that too.
inline std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), piece.size() + 1));
    return piece;
}

/// Chooses the inputs that get a costly check. A flag in the input would not do: it finds new code,
/// so the corpus would fill with inputs that have it.
inline bool is_one_in(std::size_t count, std::string_view input) {
    return std::hash<std::string_view>{}(input) % count == 0;
}

/// Inputs write SOH as `|`.
inline std::string with_soh(std::string_view fields) {
    std::string text(fields);
    for (std::size_t at = 0; (at = text.find('|', at)) != std::string::npos;) {
        text[at] = '\x01';
    }
    return text;
}

/// Adds what a fuzzer would rarely get right: BodyLength(9) and CheckSum(10).
[[clang::no_sanitize("coverage", "undefined")]] inline std::string framed(
    std::string_view begin_string, std::string_view fields) {
    std::string message;
    message.reserve(fields.size() + 32);
    message.append("8=").append(begin_string).append("\0019=");
    message.append(std::to_string(fields.size())).append("\001").append(fields);
    unsigned sum = 0;
    for (const unsigned char byte : message) {
        sum += byte;
    }
    message.append("10=").append(std::to_string(1000 + sum % 256), 1).append("\001");
    return message;
}

class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }

    template <class Items>
    const auto& pick(const Items& items) {
        return std::data(items)[below(std::size(items))];
    }

    /// One of `patterns`, with a number for each `#`: mostly a small one, or else one at a limit.
    std::string fill(std::span<const std::string_view> patterns) {
        static constexpr std::string_view limits[] = {
            "999999",     "2147483647",          "4294967296",
            "4294967295", "9223372036854775807", "18446744073709551615"};
        std::string text;
        for (std::string_view rest = pick(patterns); !rest.empty();) {
            const bool has_number = rest.find('#') != std::string_view::npos;
            text += take_until(rest, '#');
            if (has_number) {
                text += below(16) == 0 ? std::string(pick(limits))
                                       : std::to_string(below(below(4) == 0 ? 300 : 8));
            }
        }
        return text;
    }

private:
    std::minstd_rand random_;
};

/// The body of an LLVMFuzzerCustomMutator for inputs that are lines. It moves whole lines, adds
/// those that `make_line(dice)` gives, and mostly keeps libFuzzer's own changes within one line.
template <class MakeLine>
std::size_t mutate_lines(std::span<std::uint8_t> room, std::size_t size, unsigned seed,
                         MakeLine make_line, char separator = '\n') {
    Dice dice(seed);
    const std::size_t choice = dice.below(12);
    if (choice == 0 && size <= room.size()) {
        return LLVMFuzzerMutate(room.data(), size, room.size());
    }
    std::string text(text_of(room.data(), size));
    const auto any_start = [&] {
        const std::size_t at = dice.below(text.size() + 1);
        return at == 0 ? 0 : text.rfind(separator, at - 1) + 1;
    };
    const std::size_t start = any_start();
    std::string line = text.substr(start, text.find(separator, start) - start);
    if (choice <= 6) {
        text.erase(start, line.size() + 1);
    }
    if (choice <= 2) {
        const std::size_t length = line.size();
        line.resize(length + 32);
        line.resize(
            LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(line.data()), length, line.size()));
        text.insert(start, line + separator);
    } else if (choice == 3 || choice == 7) {
        text.insert(any_start(), line + separator);
    } else if (choice == 4) {
        text.insert(start, make_line(dice) + separator);
    } else if (choice >= 8) {
        text.insert(choice == 8 ? text.size() : any_start(), make_line(dice) + separator);
    }
    return text.copy(reinterpret_cast<char*>(room.data()), room.size());
}

}  // namespace fuzz
