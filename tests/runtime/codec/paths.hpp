#pragma once

// The parser's paths, side by side.

#include <fixgen/codec.hpp>
#include <string>
#include <vector>

#include "codec/kernels.hpp"
#include "codec/read/parser.hpp"

namespace paths {

using fixgen::detail::Parser;

/// All that a reader can learn of a message, but for the bytes themselves.
inline std::vector<std::int64_t> described(const fixgen::detail::ParseResult& result) {
    using namespace fixgen::detail;
    if (result.defect) {
        return {static_cast<std::int64_t>(result.defect->reason), result.defect->tag};
    }
    const Parsed& parsed = Access::parsed(result.view);
    const Layout& layout = *parsed.layout;
    const SessionFields& session = layout.session;
    std::vector<std::int64_t> numbers{reinterpret_cast<std::intptr_t>(layout.table),
                                      layout.body_begin,
                                      layout.body_end,
                                      layout.has_unknown,
                                      layout.mixed,
                                      session.msg_seq_num,
                                      session.poss_dup_flag,
                                      session.sender_comp_id,
                                      session.sending_time,
                                      session.target_comp_id,
                                      session.appl_ver_id};
    for (std::uint32_t slot = 0; slot < layout.table->scope.size; ++slot) {
        if (const std::uint32_t field = layout.field_in(slot); field != 0) {
            numbers.insert(numbers.end(), {slot, field});
        }
    }
    for (std::uint32_t field = 1; field < layout.end; ++field) {
        const auto [group_end, entry_end] = layout.extents[field];
        numbers.insert(numbers.end(),
                       {parsed.marks[field], layout.keys[field], group_end, entry_end});
    }
    return numbers;
}

/// Whether the index gives each entry's far members, and nothing for their neighbours in the scope.
inline bool has_right_index(const fixgen::detail::ParseResult& result) {
    using namespace fixgen::detail;
    const Layout& layout = *Access::parsed(result.view).layout;
    for (std::uint32_t entry = 1; entry < layout.end; ++entry) {
        const std::uint32_t end = layout.extents[entry].entry_end;
        for (std::uint32_t field = entry + near_fields; field < end; ++field) {
            const std::uint32_t key = layout.keys[field];
            if (key / max_slots != layout.keys[entry] / max_slots) {
                continue;
            }
            const std::uint32_t next = layout.far_field(entry, end, key + 1);
            if (layout.far_field(entry, end, key) != field ||
                (next != 0 && (next < entry || next >= end || layout.keys[next] != key + 1))) {
                return false;
            }
        }
    }
    return true;
}

struct Comparison {
    Parser walker{Parser::Path::Walker};
    Parser columns{Parser::Path::Columns};
    Parser cache;

    /// The walker's verdict on the last message.
    bool valid = false;
    /// Whether the column validator accepted it.
    bool was_vector = false;

    /// The name of the first path that differs from the walker, or nothing.
    std::string_view differs(const fixgen::Dictionary& dictionary, std::string_view message,
                             fixgen::Validation validation) {
        const auto expected = walker.parse(dictionary, message, validation);
        const auto description = described(expected);
        valid = !expected.defect;
        const auto agrees = [&](Parser& parser) {
            const auto result = parser.parse(dictionary, message, validation);
            return described(result) == description && (!valid || has_right_index(result));
        };
        const std::uint64_t before = columns.judged(Parser::Path::Columns);
        const bool columns_agree = agrees(columns);
        was_vector = columns.judged(Parser::Path::Columns) != before;
        return valid && !has_right_index(expected) ? "walker"
               : !columns_agree                    ? "columns"
               : !agrees(cache)                    ? "cache"
                                                   : "";
    }
};

/// A bit for each switch.
inline fixgen::Validation validation_of(unsigned bits) {
    const auto bit = [bits](int number) { return (bits >> number & 1) != 0; };
    return {bit(0), bit(4), bit(1), bit(2), bit(3), bit(6), bit(7)};
}

inline bool has_vector_path() {
    return fixgen::detail::active_kernel->has_avx2;
}

}  // namespace paths
