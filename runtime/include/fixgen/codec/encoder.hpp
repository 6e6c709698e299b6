#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "fixgen/codec/detail/access.hpp"
#include "fixgen/codec/detail/padded.hpp"

namespace fixgen {

/// The header fields that stay the same from message to message. Empty ones are left out.
struct Envelope {
    std::string_view begin_string = {};  ///< By default, that of each message's dictionary.
    std::string_view sender_comp_id = {};
    std::string_view target_comp_id = {};
    std::string_view sender_sub_id = {};
    std::string_view target_sub_id = {};
};

/// Puts a header and a checksum around messages, with no session.
class Encoder {
public:
    /// Throws SetupError if a CompID is empty, or any text holds SOH.
    explicit Encoder(const Envelope& envelope);

    /// Encodes a Writer, a Message, a Prepared or the body of a View at the start of `buffer`.
    /// It may overwrite any of the buffer, and nothing outside it.
    template <detail::Sendable Msg>
    Result<std::string_view> encode(std::span<char> buffer, const Msg& message,
                                    std::uint64_t seq_num, Timestamp sending_time) const noexcept {
        Target target(*this, buffer, seq_num, sending_time);
        if (const auto done = detail::Access::submit(target, message); !done) {
            return done.error();
        }
        return std::string_view(buffer.data(), target.size);
    }

private:
    struct Target final : detail::Sink {
        Target(const Encoder& owner, std::span<char> out, std::uint64_t number,
               Timestamp stamp) noexcept
            : encoder(owner), buffer(out), seq_num(number), time(stamp) {}

        Result<Sent> submit(const detail::Outbound& message) noexcept override;
        Result<Sent> submit_any(const detail::Outbound& message) noexcept;

        const Encoder& encoder;
        std::span<char> buffer;
        std::uint64_t seq_num;
        Timestamp time;
        std::size_t size = 0;
    };

    std::string begin_string_;
    std::string ids_;
    detail::Opening opening_;
    detail::PaddedIds padded_ids_;
};

}  // namespace fixgen
