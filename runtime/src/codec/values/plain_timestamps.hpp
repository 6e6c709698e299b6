#pragma once

#include <string_view>

#include "codec/values/calendar.hpp"
#include "fixgen/codec/detail/tables.hpp"

namespace fixgen::detail {

/// A quick check of timestamps, nearly all of which have the date of the one before.
class PlainTimestamps {
public:
    /// True for a valid one with up to nine fractional digits and no leap second. Otherwise ask
    /// well_formed().
    [[gnu::always_inline]] bool is_plain(std::string_view text) noexcept {
        using Bytes = std::int8_t __attribute__((vector_size(16)));
        using Halves = std::uint64_t __attribute__((vector_size(16)));
        // The least and the greatest byte at each place. The date is checked apart.
        static constexpr char least[] = "00000000-00:00:00.000000000";
        static constexpr char most[] = "99999999-29:59:59.999999999";
        const std::size_t size = text.size();
        if (size - 17 > 10 || size == 18) [[unlikely]] {
            return false;
        }
        if (load(text.data()) != known_date_) [[unlikely]] {
            if (!is_date(text.data())) {
                return false;
            }
            known_date_ = load(text.data());
        }
        const auto outside = [&](std::size_t at) __attribute__((always_inline)) {
            const auto bytes = load<Bytes>(text.data() + at);
            return (bytes < load<Bytes>(least + at)) | (bytes > load<Bytes>(most + at));
        };
        const auto wrong = std::bit_cast<Halves>(outside(1) | outside(size - 16));
        const std::uint64_t late = text[9] * 16 + text[10] > '2' * 16 + '3' ? 1 : 0;
        return (wrong[0] | wrong[1] | late) == 0;
    }

private:
    std::uint64_t known_date_ = key_of("19700101");
};

}  // namespace fixgen::detail
