#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace fixgen::detail {

/// Messages that arrived ahead of their turn, by number, under a byte cap. An empty message
/// stands for one that was acted on at once and has only its number left to count.
class GapQueue {
public:
    explicit GapQueue(std::size_t cap) : cap_(cap) {}

    [[nodiscard]] bool empty() const noexcept { return messages_.empty(); }
    [[nodiscard]] std::size_t bytes() const noexcept { return bytes_; }
    [[nodiscard]] std::uint64_t lowest() const noexcept { return messages_.begin()->first; }

    /// The first copy of a number wins. False if the message does not fit.
    bool push(std::uint64_t number, std::string_view message) {
        if (messages_.contains(number)) {
            return true;
        }
        if (bytes_ + cost(message) > cap_) {
            return false;
        }
        messages_.emplace(number, message);
        bytes_ += cost(message);
        return true;
    }

    std::string pop() {
        auto node = messages_.extract(messages_.begin());
        bytes_ -= cost(node.mapped());
        return std::move(node.mapped());
    }

private:
    // The map's node counts too, or a flood of empty entries would be free.
    static std::size_t cost(std::string_view message) noexcept { return message.size() + 96; }

    std::size_t cap_;
    std::size_t bytes_ = 0;
    std::map<std::uint64_t, std::string> messages_;
};

}  // namespace fixgen::detail
