#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "fixgen/codec/dictionary.hpp"
#include "fixgen/codec/error.hpp"
#include "fixgen/codec/tolerance.hpp"
#include "fixgen/codec/view.hpp"

namespace fixgen {

/// What to let through. By default nothing is: validation follows the standard.
struct Validation {
    bool allow_unknown_tags = false;       ///< Tags that the message does not define.
    bool allow_user_defined_tags = false;  ///< The same, but only from 5000 up.
    bool allow_unknown_values = false;     ///< Enum values that the dictionary lacks.
    bool allow_any_member_order = false;   ///< In a group's entry, after the delimiter.
    bool allow_missing_length = false;     ///< A data field without its length ends at SOH.
    bool allow_misplaced_header = false;   ///< Header and trailer fields among those of the body.
    bool allow_empty_values = false;       ///< An empty optional field counts as absent.
    bool allow_wrong_checksum = false;

    static constexpr Validation strict() noexcept { return {}; }

    static constexpr Validation lenient() noexcept {
        return {.allow_unknown_tags = true,
                .allow_unknown_values = true,
                .allow_any_member_order = true,
                .allow_missing_length = true};
    }

    friend bool operator==(const Validation&, const Validation&) = default;
};

namespace detail {
class Parser;
}

/// Validates whole messages and reads them in place, with no session. One thread uses it at a time.
class Decoder {
public:
    explicit Decoder(const Dictionary& dictionary, Validation validation = {});
    Decoder(const Dictionary& dictionary, Validation validation, Tolerance tolerance);
    Decoder(Decoder&&) noexcept;
    Decoder& operator=(Decoder&&) noexcept;
    ~Decoder();

    /// `message` is exactly one message; see frame(). The view lives until the next call.
    Result<View, Defect> decode(std::span<const char> message) noexcept;

    /// The same, where any other type of message than `Msg` is an InvalidMsgType.
    template <class Msg>
    Result<typename Msg::View, Defect> decode(std::span<const char> message) noexcept {
        const auto result = decode(message);
        if (!result) {
            return result.error();
        }
        if (const auto typed = result->template as<Msg>()) {
            return *typed;
        }
        broken_rule_ = {};
        return Defect{RejectReason::InvalidMsgType, 35};
    }

    /// If the last defect was a broken rule, that rule in words; otherwise empty.
    std::string_view broken_rule() const noexcept { return broken_rule_; }

private:
    const Dictionary* dictionary_;
    Validation validation_;
    std::unique_ptr<detail::Parser> parser_;
    std::unique_ptr<const Tolerance> tolerance_;  // null if empty
    std::string_view broken_rule_;
};

}  // namespace fixgen
