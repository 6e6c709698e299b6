#pragma once

// The ways of writing one message with fixgen, which should all cost about the same.

#include <string>
#include <vector>

#include "contender.hpp"

namespace bench {

/// A pass writes a FIX 4.4 message for each of terms(), with one clock read.
struct Writing {
    std::string name;
    Pass pass;
};

/// Books of 20 entries with their setters in and out of the dictionary's order, and reports with
/// two parties by a Writer and by an owning Message. Throws if one writes the wrong bytes.
std::vector<Writing> writings();

}  // namespace bench
