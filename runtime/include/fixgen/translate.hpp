#pragma once

// Copying a received message into another dictionary, by tag number.

#include <cstdint>
#include <string>
#include <vector>

#include "fixgen/codec/message.hpp"

namespace fixgen {

/// Something that a translation could not carry over, or that its result lacks.
struct Misfit {
    enum class Kind : std::uint8_t {
        UnknownMsgType,  ///< The dictionary has no such message, so nothing was copied.
        UnknownTag,      ///< The message or entry has no such field or group. It was left out.
        BadValue,        ///< The field's type or enum does not admit the value. It was left out.
        MissingField,    ///< It is required. Set it before sending; an entry was left out whole.
    };

    Kind kind{};
    std::uint32_t tag = 0;
    std::string value{};      ///< As it was received; for a group, its count.
    std::uint32_t group = 0;  ///< The counter of the group that it is in, or 0.
    std::size_t entry = 0;    ///< Its entry in the received group, from 0.

    friend bool operator==(const Misfit&, const Misfit&) = default;
};

/// Names the cause and the tag, but not the value, which may be a secret.
std::string to_string(const Misfit& misfit);

template <class M>
struct Translation {
    M message;
    std::vector<Misfit> misfits;
};

namespace detail {
std::vector<Misfit> copy_what_fits(const View& received, Message& empty);
}

/// The body of `received` as the message with the same MsgType in `dictionary`.
Translation<Message> translate(const View& received, const Dictionary& dictionary);

/// The body of `received` as a `Msg`, which may also have another MsgType.
template <class Msg>
Translation<typename Msg::Message> translate(const View& received) {
    typename Msg::Message message{detail::Unfilled()};
    auto misfits = detail::copy_what_fits(received, message);
    return {std::move(message), std::move(misfits)};
}

}  // namespace fixgen
