#pragma once

#include <cstdint>
#include <vector>

#include "codec/lanes.hpp"
#include "codec/members.hpp"
#include "codec/read/layout_builder.hpp"
#include "codec/values/plain_timestamps.hpp"
#include "codec/values/values.hpp"

namespace fixgen::detail {

/// The value of the field that ends at this mark, given the length of its "tag=".
inline std::string_view value_before(const char* data, const std::uint32_t* mark,
                                     std::uint32_t prefix_size) noexcept {
    return {data + mark[-1] + prefix_size, data + mark[0] - 1};
}

/// The fields of a message that need a closer look than a vector step gives them: values that their
/// class does not settle, and tags that were taken for unknown. Listing them takes no branch.
class UnsettledValues {
public:
    /// For messages of up to `count` fields.
    explicit UnsettledValues(std::uint32_t count) : fields_(count + 8), scopes_(count + 8) {}

    void clear() noexcept { count_ = 0; }

    void add_if(bool unsettled, const Scope& scope, std::uint32_t field) noexcept {
        fields_[count_] = field;
        scopes_[count_] = scope.members;
        count_ += unsettled ? 1 : 0;
    }

#if defined(__x86_64__)
    /// Adds fields of one scope, which count once it is given to keep().
    struct Lister {
        FIXGEN_AVX2 void add_lanes(unsigned lanes, std::uint32_t first) noexcept {
            store32(fields, _mm256_add_epi32(widened(lane_numbers[lanes]), every_lane(first)));
            store32(scopes, members);
            store32(scopes + 4, members);
            fields += count_of(lanes);
            scopes += count_of(lanes);
        }

        __m256i members;
        std::uint32_t* fields;
        const Member** scopes;
    };

    FIXGEN_AVX2 Lister lister(const Scope& scope) noexcept {
        return {_mm256_set1_epi64x(reinterpret_cast<std::intptr_t>(scope.members)),
                fields_.data() + count_, scopes_.data() + count_};
    }

    void keep(const Lister& lister) noexcept {
        count_ = static_cast<std::size_t>(lister.fields - fields_.data());
    }
#endif

    /// Once the message's keys and marks are final.
    bool are_valid(const Tables& tables, Validation validation, const char* data,
                   const std::uint32_t* marks, LayoutBuilder& builder) noexcept {
        const std::uint16_t* const keys = builder.keys();
        const Member* const* scope = scopes_.data();
        for (const std::uint32_t field : std::span(fields_.data(), count_)) {
            const Member* const members = *scope++;
            if (keys[field] == unknown_key) {
                const auto [tag, prefix] = read_tag(data + marks[field - 1]);
                if (value_before(data, marks + field, prefix).empty() ||
                    !builder.note_unknown(tag, allows_unknown(tables, validation, tag))) {
                    return false;
                }
                continue;
            }
            const Member& member = members[keys[field] % max_slots];
            const std::string_view text = value_before(data, marks + field, member.prefix);
            if (!is_plainly_valid(member, text) && !is_valid(tables, validation, member, text))
                [[unlikely]] {
                return false;
            }
        }
        return true;
    }

private:
    // The two commonest cases, ahead of the choice among all kinds.
    bool is_plainly_valid(const Member& member, std::string_view text) noexcept {
        return member.link == 0 &&
               (member.kind == Kind::Decimal
                    ? is_plain_decimal(text.data() + text.size(), size_without_sign(text))
                    : member.kind == Kind::Timestamp && timestamps_.is_plain(text));
    }

    static bool is_valid(const Tables& tables, Validation validation, const Member& member,
                         std::string_view text) noexcept {
        const std::uint16_t set = member.kind == Kind::Length ? 0 : member.link;
        return !text.empty() &&
               !check_value(member.kind, values_to_check(tables, validation, set), text);
    }

    std::size_t count_ = 0;
    std::vector<std::uint32_t> fields_;
    std::vector<const Member*> scopes_;  // by their members
    PlainTimestamps timestamps_;
};

}  // namespace fixgen::detail
