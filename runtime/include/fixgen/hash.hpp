#pragma once

// std::hash for values, so that they can be keys. Equal values hash alike: 1.5 and 1.50 do.
// Nothing else includes this, so a program may define its own instead.

#include <cstddef>
#include <functional>
#include <string_view>

#include "fixgen/codec/decimal.hpp"
#include "fixgen/codec/enums.hpp"
#include "fixgen/codec/time.hpp"
#include "fixgen/session/id.hpp"

namespace fixgen::detail {

template <class... Part>
std::size_t hash_of(const Part&... parts) noexcept {
    std::size_t hash = 0;
    ((hash = (hash ^ hash >> 29 ^ std::hash<Part>{}(parts)) * 0x9e3779b97f4a7c15), ...);
    return hash;
}

}  // namespace fixgen::detail

template <>
struct std::hash<fixgen::Decimal> {
    std::size_t operator()(fixgen::Decimal value) const noexcept {
        const fixgen::Decimal shortest = value.trimmed();
        return fixgen::detail::hash_of(shortest.mantissa(), shortest.scale());
    }
};

template <>
struct std::hash<fixgen::TimeOfDay> {
    std::size_t operator()(const fixgen::TimeOfDay& value) const noexcept {
        return fixgen::detail::hash_of(value.hour, value.minute, value.second, value.picoseconds);
    }
};

template <>
struct std::hash<fixgen::Timestamp> {
    std::size_t operator()(fixgen::Timestamp value) const noexcept {
        return fixgen::detail::hash_of(
            value.to_sys<std::chrono::seconds>().time_since_epoch().count(), value.time());
    }
};

template <>
struct std::hash<fixgen::MonthYear> {
    std::size_t operator()(fixgen::MonthYear value) const noexcept {
        return fixgen::detail::hash_of(value.year, value.month, value.day, value.week);
    }
};

template <>
struct std::hash<fixgen::ZonedTime> {
    std::size_t operator()(const fixgen::ZonedTime& value) const noexcept {
        return fixgen::detail::hash_of(value.time);
    }
};

template <>
struct std::hash<fixgen::ZonedTimestamp> {
    std::size_t operator()(const fixgen::ZonedTimestamp& value) const noexcept {
        return fixgen::detail::hash_of(fixgen::Timestamp(value.date, value.time));
    }
};

template <std::derived_from<fixgen::detail::AnyTextEnum> Enum>
struct std::hash<Enum> {
    std::size_t operator()(const Enum& value) const noexcept {
        return fixgen::detail::hash_of(value.wire());
    }
};

template <class T>
struct std::hash<fixgen::MultiValue<T>> {
    std::size_t operator()(const fixgen::MultiValue<T>& value) const noexcept {
        return fixgen::detail::hash_of(value.wire());
    }
};

template <>
struct std::hash<fixgen::SessionId> {
    std::size_t operator()(const fixgen::SessionId& id) const noexcept {
        return fixgen::detail::hash_of(id.begin_string, id.sender_comp_id, id.target_comp_id,
                                       id.sender_sub_id, id.target_sub_id, id.sender_location_id,
                                       id.target_location_id, id.qualifier);
    }
};
