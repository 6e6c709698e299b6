#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "settings/config.hpp"

namespace fixgen::detail {

/// When a running engine can take a key's new value. In the order of ReloadReport::Effect.
enum class KeyEffect : std::uint8_t { Now, NextLogon, Restart };

/// Machine::reconfigure is the twin of this.
KeyEffect effect_of(std::string_view key);

bool is_engine_key(std::string_view key);

/// Empty where the key is unset.
std::string_view value_of(const KeyValues& keys, std::string_view key);

/// The keys whose values differ, those that only one side has included.
std::vector<std::string> changed_keys(const KeyValues& before, const KeyValues& after);

}  // namespace fixgen::detail
