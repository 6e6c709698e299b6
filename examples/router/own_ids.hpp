#pragma once

// The ClOrdIDs that the router gives under ReplaceClOrdID=Y: five characters for the client, and
// thirteen for the client's ClOrdID. They are computed and not counted, so an order that its client
// resends after a crash has the same one again, and the venue can tell that it is a repeat.

#include <cstdint>
#include <string>
#include <string_view>

inline constexpr std::size_t client_part_size = 5;
inline constexpr std::size_t order_part_size = 13;

/// FNV-1a, which unlike std::hash is the same in every build, in base 32.
inline std::string digest(std::string_view text, std::size_t size = order_part_size) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    }
    std::string digits;
    for (hash ^= hash >> 32; digits.size() < size; hash /= 32) {
        digits += "0123456789ABCDEFGHIJKLMNOPQRSTUV"[hash % 32];
    }
    return digits;
}

inline std::string own_id(std::string_view client_name, std::string_view cl_ord_id) {
    return digest(client_name, client_part_size) + digest(cl_ord_id);
}
