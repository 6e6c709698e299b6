#pragma once

// What <fixgen/format.hpp> offers beside its templates. Only it and the runtime include this.

#include <cstdint>
#include <string>

#include "fixgen/codec/detail/access.hpp"

namespace fixgen {

/// One line of printable ASCII, as in the log: `|` ends each field, a secret is `***`, and other
/// bytes are `\xNN`. A View gives all its fields, and the others those that they would send.
std::string to_string(const View& message);
std::string to_string(const Message& message);

/// These two give their error in place of their fields, if they have one.
std::string to_string(const Writer& message);
std::string to_string(const detail::Prepared& message);

/// A group's entry, with the groups within it.
std::string to_string(const detail::EntryView& entry);
std::string to_string(const detail::RecordRef<detail::Record>& entry);
std::string to_string(const detail::RecordRef<const detail::Record>& entry);

/// Makes the above mask this tag too, in the whole process. An Engine does so for its SecretTags.
void add_secret_tag(std::uint32_t tag);

namespace detail {
using fixgen::to_string;  // an entry's type leads only to this namespace
}

}  // namespace fixgen
