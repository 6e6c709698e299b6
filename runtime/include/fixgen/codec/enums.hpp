#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <string_view>
#include <type_traits>

namespace fixgen {
namespace detail {

struct AnyTextEnum {};

/// The base of a generated enum whose values are text. Like a string_view, it does not own it.
template <class Enum>
class TextEnum : public AnyTextEnum {
public:
    constexpr TextEnum() noexcept = default;
    constexpr explicit TextEnum(std::string_view wire) noexcept : wire_(wire) {}

    constexpr std::string_view wire() const noexcept { return wire_; }

    friend constexpr bool operator==(const Enum& left, const Enum& right) noexcept {
        return left.wire() == right.wire();
    }

private:
    std::string_view wire_;
};

/// Each dictionary's namespace takes these two in, so that they are found for its enums.
namespace for_enums {

struct Printing {};

void is_generated(auto value);

/// Exists only where <fixgen/format.hpp> declares print_enum().
template <class Stream, class Enum>
    requires std::is_enum_v<Enum>
auto operator<<(Stream& out, Enum value) -> decltype(print_enum(out, value, Printing{})) {
    return print_enum(out, value, Printing{});
}

}  // namespace for_enums

template <class T>
concept GeneratedEnum =
    std::is_base_of_v<AnyTextEnum, T> || (std::is_enum_v<T> && requires(T value) {
        is_generated(value);
        std::string_view(to_string(value));
    });

}  // namespace detail

/// MultipleCharValue and MultipleStringValue: values separated by spaces.
/// `T` is a generated enum, or else char or std::string_view.
template <class T>
class MultiValue {
public:
    using value_type = T;

    class iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        constexpr iterator() noexcept = default;
        constexpr explicit iterator(std::string_view rest) noexcept : rest_(rest) {}

        constexpr T operator*() const noexcept {
            if constexpr (std::is_scalar_v<T>) {
                return static_cast<T>(rest_.front());
            } else {
                return T(rest_.substr(0, rest_.find(' ')));
            }
        }

        constexpr iterator& operator++() noexcept {
            const std::size_t space = rest_.find(' ');
            rest_.remove_prefix(space == std::string_view::npos ? rest_.size() : space + 1);
            return *this;
        }

        constexpr iterator operator++(int) noexcept {
            const iterator before = *this;
            ++*this;
            return before;
        }

        constexpr bool operator==(const iterator& other) const noexcept {
            return rest_.size() == other.rest_.size();
        }

    private:
        std::string_view rest_;
    };

    constexpr MultiValue() noexcept = default;

    /// Refers to wire text of any length, which it does not own.
    constexpr explicit MultiValue(std::string_view wire) noexcept : borrowed_(wire) {}

    /// Holds up to 94 characters. More, or a value with a space in it, is refused by writers.
    constexpr MultiValue(std::initializer_list<T> values) noexcept {
        for (const T& value : values) {
            if constexpr (std::is_scalar_v<T>) {
                const auto c = static_cast<char>(value);
                append({&c, 1});
            } else if constexpr (std::is_same_v<T, std::string_view>) {
                append(value);
            } else {
                append(value.wire());
            }
        }
    }

    constexpr std::string_view wire() const noexcept {
        return size_ == 0 ? borrowed_ : std::string_view(held_.data(), size_);
    }

    constexpr iterator begin() const noexcept { return iterator(wire()); }
    constexpr iterator end() const noexcept { return {}; }

    constexpr bool contains(const T& wanted) const noexcept {
        for (const T value : *this) {
            if (value == wanted) {
                return true;
            }
        }
        return false;
    }

    friend constexpr bool operator==(const MultiValue& left, const MultiValue& right) noexcept {
        return left.wire() == right.wire();
    }

private:
    constexpr void append(std::string_view text) noexcept {
        if (text.empty() || text.find(' ') != std::string_view::npos ||
            size_ + 1 + text.size() > held_.size()) {
            held_[0] = ' ';  // malformed for good
            size_ = 1;
            return;
        }
        if (size_ != 0) {
            held_[size_++] = ' ';
        }
        for (const char c : text) {
            held_[size_++] = c;
        }
    }

    std::string_view borrowed_;
    std::array<char, 94> held_{};
    unsigned char size_ = 0;
};

}  // namespace fixgen
