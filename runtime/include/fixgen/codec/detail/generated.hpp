#pragma once

// What a generated header needs.

#include <concepts>

#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/message.hpp"
#include "fixgen/codec/prepared.hpp"
#include "fixgen/codec/view.hpp"
#include "fixgen/codec/writer.hpp"

namespace fixgen::detail {

/// Which forms of one message can be made from which.
template <class To, class From>
concept MadeFrom =
    (std::same_as<From, View> && (std::same_as<To, Message> || std::same_as<To, Writer>)) ||
    (std::same_as<From, Message> && std::same_as<To, Prepared>);

}  // namespace fixgen::detail
