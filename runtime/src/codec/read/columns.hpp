#pragma once

#include <cstdint>
#include <vector>

namespace fixgen::detail {

/// What can be told of a message's fields without a dictionary, by field number. It needs AVX2.
class Columns {
public:
    static constexpr std::uint32_t lanes = 8;

    /// For messages of up to `count` fields.
    explicit Columns(std::uint32_t count)
        : fields_(count + 2 * lanes), places_(count + 2 * lanes) {}

    /// Reads the fields between MsgType and CheckSum of a framed message. `marks` is 0 and then the
    /// offset past each of `count` SOH bytes. From `count` on, `lanes` fields have the tag 0.
    void read(const char* data, std::uint32_t* marks, std::uint32_t count) noexcept;

    /// tag << TagCell::tag_shift | ValueClass. The tag is 0 if it is malformed or has seven
    /// digits, and otherwise at most tag_limit.
    const std::uint32_t* fields() const noexcept { return fields_.data(); }

    /// Where each tag's cell is in a row.
    const std::uint32_t* places() const noexcept { return places_.data(); }

private:
    std::vector<std::uint32_t> fields_;
    std::vector<std::uint32_t> places_;
};

/// The steps of Columns::read(), at sixteen fields each.
[[gnu::noinline]] void read_columns_with_avx512(const char* data, const std::uint32_t* marks,
                                                std::uint32_t count, std::uint32_t* fields,
                                                std::uint32_t* places) noexcept;

}  // namespace fixgen::detail
