#pragma once

#include <algorithm>
#include <string_view>

#include "support/machine.hpp"

/// Pages between two that cannot be touched, so that a stray read or write faults.
class Fenced {
public:
    Fenced() = default;
    Fenced(const Fenced&) = delete;
    ~Fenced() { machine::unmap_fenced(pages_); }

    char* begin() const { return pages_.data(); }
    char* end() const { return begin() + pages_.size(); }

    /// A copy that touches the first fence and the second by turns.
    std::string_view place(std::string_view bytes) {
        char* at = (at_end_ = !at_end_) ? end() - bytes.size() : begin();
        return {at, std::ranges::copy(bytes, at).out};
    }

private:
    std::span<char> pages_ = machine::map_fenced(1 << 20);
    bool at_end_ = false;
};
