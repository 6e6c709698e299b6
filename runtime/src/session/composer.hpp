#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "codec/write/assemble.hpp"
#include "session/buffer.hpp"
#include "session/config.hpp"

namespace fixgen::detail {

enum class Restamp : std::uint8_t {
    TimeOnly,  ///< A new SendingTime(52).
    PossDup,   ///< Also PossDupFlag(43), and the old time as OrigSendingTime(122).
};

/// Whether a header gets the Sub and Location IDs and header tags of the settings.
enum class StaticFields : bool { Without, With };

/// Puts a session's header and trailer around messages. Each result stands at the end of the
/// buffer that it was given, not yet committed.
class Composer {
public:
    explicit Composer(const SessionConfig& config);

    [[gnu::always_inline]] std::string_view compose(Buffer& buffer, const Outbound& message,
                                                    std::uint64_t number,
                                                    std::uint64_t last_processed, Instant now,
                                                    StaticFields statics = StaticFields::With) {
        const Timestamp time = Timestamp(now).with_digits(precision_);
        if (!last_processed_ && statics == StaticFields::With) [[likely]] {
            char* begin = buffer.reserve(usual_room(message));
            if (const char* end = assemble_usual(begin, opening_, padded_ids_, number, time,
                                                 message)) [[likely]] {
                return {begin, static_cast<std::size_t>(end - begin)};
            }
        }
        return compose_any(buffer, message, number, last_processed, time, statics);
    }

    /// A message that was composed before, with all other bytes as they were.
    std::string_view restamp(Buffer& buffer, std::string_view message, Restamp how, Instant now);

    static std::string_view copy(Buffer& buffer, std::string_view message);

    /// The text of SendingTime(52).
    [[nodiscard]] std::string sending_time(Instant now) const;
    /// `8=FIX.4.4` and its SOH.
    [[nodiscard]] std::string_view begin_field() const noexcept { return begin_field_; }
    [[nodiscard]] std::string_view static_fields() const noexcept {
        return std::string_view(ids_).substr(comp_ids_size_);
    }
    [[nodiscard]] bool has_static(std::uint32_t tag) const noexcept;
    void trim() noexcept { std::string().swap(scratch_); }

private:
    std::string_view compose_any(Buffer& buffer, const Outbound& message, std::uint64_t number,
                                 std::uint64_t last_processed, Timestamp time,
                                 StaticFields statics);
    std::string_view own_ids(const Outbound& message, std::uint64_t last_processed,
                             StaticFields statics);

    Opening opening_;
    PaddedIds padded_ids_;
    int precision_;
    bool last_processed_;
    bool poss_resend_;
    std::string begin_field_;
    std::string begin_string_;
    std::string ids_;  // 49, 56 and the static fields
    std::size_t comp_ids_size_;
    std::string scratch_;
};

}  // namespace fixgen::detail
