#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "fixgen/codec/sent.hpp"
#include "session/buffer.hpp"
#include "session/host.hpp"

namespace fixgen::detail {

/// Application messages that have been accepted and have no number yet, oldest first.
class WaitingSends {
public:
    struct Entry {
        Outbound message;
        Cause* cause;
        bool answer;  ///< As in SendOrigin.
    };

    [[nodiscard]] bool empty() const noexcept { return count_ == 0; }
    [[nodiscard]] std::size_t count() const noexcept { return count_; }
    /// As MaxThrottleQueue counts them.
    [[nodiscard]] std::size_t bytes() const noexcept {
        return entries_.size() - count_ * (sizeof(Header) - sizeof(Sizes));
    }
    [[nodiscard]] static std::size_t bytes_of(const Outbound& message) noexcept {
        return sizeof(Sizes) + message.msg_type.size() + message.header.size() +
               message.body.size();
    }

    void push(const Entry& entry) {
        const Outbound& message = entry.message;
        const auto size = [](std::string_view part) {
            return static_cast<std::uint32_t>(part.size());
        };
        const Header header{entry.cause,
                            {size(message.msg_type), size(message.header), size(message.body)},
                            entry.answer};
        entries_.append({reinterpret_cast<const char*>(&header), sizeof header});
        entries_.append(message.msg_type);
        entries_.append(message.header);
        entries_.append(message.body);
        ++count_;
    }

    /// Its text lives until the next `push` or `trim`.
    [[nodiscard]] Entry front() const noexcept {
        Header header{};
        std::memcpy(&header, entries_.bytes().data(), sizeof header);
        const auto [type, fields, body] = header.sizes;
        const std::string_view text = entries_.bytes().substr(sizeof header);
        return {{nullptr, text.substr(0, type), text.substr(type, fields),
                 text.substr(type + fields, body)},
                header.cause,
                header.answer};
    }

    void pop() noexcept {
        entries_.consume(sizeof(Header) - sizeof(Sizes) + bytes_of(front().message));
        --count_;
    }

    [[nodiscard]] std::size_t memory() const noexcept { return entries_.capacity(); }
    void trim() { entries_.trim(); }

private:
    using Sizes = std::array<std::uint32_t, 3>;
    struct Header {
        Cause* cause;
        Sizes sizes;
        bool answer;
    };

    std::size_t count_ = 0;
    Buffer entries_;
};

}  // namespace fixgen::detail
