#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fixgen/codec/detail/tables.hpp"

namespace fixgen::detail {

/// What the generator precomputes to find a scope's members, for a scope that is built at run time.
class ScopeIndex {
public:
    /// Their tags must all differ.
    explicit ScopeIndex(std::span<const Member> members);

    /// Both point into this object.
    PerfectHash hash() const noexcept { return hash_; }
    const TagCell* row() const noexcept { return row_.data(); }

    bool has_all_cells() const noexcept { return has_all_cells_; }

private:
    void make_hash(std::span<const Member> members);
    void make_row(std::span<const Member> members);

    std::vector<std::uint64_t> factors_;
    std::vector<std::uint16_t> slots_;
    PerfectHash hash_{};
    std::vector<TagCell> row_;
    bool has_all_cells_ = true;
};

}  // namespace fixgen::detail
