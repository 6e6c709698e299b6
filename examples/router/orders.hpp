#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

class Client;

/// A client's message to a venue.
struct Request {
    Client* client = nullptr;
    std::string msg_type;
    std::string cl_ord_id;      ///< The client's own.
    std::uint64_t seq_num = 0;  ///< The client's MsgSeqNum(34).
};

/// Which client owns each ClOrdID at one venue, and under which numbers the requests went. An `id`
/// is a ClOrdID as the venue knows it. Any thread may call it.
class Orders {
public:
    void clear() {
        const std::lock_guard lock(mutex_);
        entries_.clear();
        requests_.clear();
        by_order_id_.clear();
        finished_.clear();
    }

    /// False if the id stands for another client's order, or another order of this one.
    bool claim(std::string_view id, const Request& request) {
        const std::lock_guard lock(mutex_);
        const std::string_view renamed =
            request.cl_ord_id != id ? request.cl_ord_id : std::string_view();
        const auto [found, is_new] =
            entries_.try_emplace(std::string(id), Entry{request.client, std::string(renamed)});
        Entry& entry = found->second;
        if (entry.client != request.client || entry.clients_id != renamed) {
            return false;
        }
        entry.client_seq_num = request.seq_num;
        if (request.msg_type == "D" || request.msg_type == "G") {
            entry.finished = false;
        } else if (is_new) {
            finish(*found);  // a cancel or a status request never names a live order
        }
        return true;
    }

    Client* owner(std::string_view id) {
        const std::lock_guard lock(mutex_);
        const auto found = entries_.find(id);
        return found == entries_.end() ? nullptr : found->second.client;
    }

    /// The ClOrdID that `client` knows it by, if that is another.
    std::optional<std::string> clients_id(std::string_view id, const Client& client) {
        const std::lock_guard lock(mutex_);
        const auto found = entries_.find(id);
        if (found == entries_.end() || found->second.client != &client ||
            found->second.clients_id.empty()) {
            return std::nullopt;
        }
        return found->second.clients_id;
    }

    /// Notes the OrderID(37) that the venue gave. A finished id takes it from no other.
    void link(std::string_view id, std::string_view order_id) {
        const std::lock_guard lock(mutex_);
        const auto found = entries_.find(id);
        if (found == entries_.end() || found->second.order_id == order_id || order_id.empty() ||
            order_id == "NONE" || (found->second.finished && by_order_id_.contains(order_id))) {
            return;
        }
        unlink(*found);
        found->second.order_id = order_id;
        by_order_id_[std::string(order_id)] = id;
    }

    /// Empty if the OrderID is unknown.
    std::string id_with(std::string_view order_id) {
        const std::lock_guard lock(mutex_);
        const auto found = by_order_id_.find(order_id);
        return found == by_order_id_.end() ? "" : found->second;
    }

    /// A session-level Reject names a request only by the number under which the venue got it.
    void numbered(std::string_view id, std::string_view msg_type, std::uint64_t number) {
        const std::lock_guard lock(mutex_);
        if (const auto found = entries_.find(id); found != entries_.end()) {
            found->second.numbers.push_back(number);
            requests_[number] = {std::string(id), request(*found, msg_type)};
        }
    }

    /// The request that the venue refused.
    std::optional<Request> refuse(std::uint64_t number) {
        const std::lock_guard lock(mutex_);
        auto node = requests_.extract(number);
        if (!node) {
            return std::nullopt;
        }
        finish_unless_live(*entries_.find(node.mapped().id));
        return std::move(node.mapped().request);
    }

    std::optional<Request> refuse(std::string_view id, std::string_view msg_type) {
        const std::lock_guard lock(mutex_);
        const auto found = entries_.find(id);
        if (found == entries_.end()) {
            return std::nullopt;
        }
        const Request refused = request(*found, msg_type);
        finish_unless_live(*found);
        return refused;
    }

    /// The venue has the order, so that refusing a repeat or a status request does not end it.
    void confirm(std::string_view id) {
        const std::lock_guard lock(mutex_);
        if (const auto found = entries_.find(id); found != entries_.end()) {
            found->second.live = true;
            // A client may ask for the status of one order all day.
            forget_numbers(*found, numbers_remembered);
        }
    }

    /// A finished order is remembered for a while yet, since a correction may follow its fill.
    void finish(std::string_view id) {
        const std::lock_guard lock(mutex_);
        if (const auto found = entries_.find(id); found != entries_.end()) {
            finish(*found);
        }
    }

private:
    struct Entry {
        Client* client;
        std::string clients_id;  // empty if the venue has the same
        std::string order_id{};
        std::uint64_t client_seq_num = 0;
        std::vector<std::uint64_t> numbers{};  // its keys in requests_
        bool live = false;
        bool finished = false;
    };
    struct Numbered {
        std::string id;
        Request request;
    };
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    using Named = std::pair<const std::string, Entry>;

    static constexpr std::size_t finished_remembered = 100'000;
    static constexpr std::size_t numbers_remembered = 16;  // for each ClOrdID

    static Request request(const Named& named, std::string_view msg_type) {
        const auto& [id, entry] = named;
        return {entry.client, std::string(msg_type),
                entry.clients_id.empty() ? id : entry.clients_id, entry.client_seq_num};
    }

    void unlink(const Named& named) {
        const auto found = by_order_id_.find(named.second.order_id);
        if (found != by_order_id_.end() && found->second == named.first) {
            by_order_id_.erase(found);
        }
    }

    void finish_unless_live(Named& named) {
        if (!named.second.live) {
            finish(named);
        }
    }

    void finish(Named& named) {
        named.second.live = false;
        if (std::exchange(named.second.finished, true)) {
            return;
        }
        finished_.push_back(named.first);
        if (finished_.size() > finished_remembered) {
            const auto oldest = entries_.find(finished_.front());
            if (oldest != entries_.end() && oldest->second.finished) {
                forget_numbers(*oldest, 0);
                unlink(*oldest);
                entries_.erase(oldest);
            }
            finished_.pop_front();
        }
    }

    void forget_numbers(Named& named, std::size_t kept) {
        auto& numbers = named.second.numbers;
        for (; numbers.size() > kept; numbers.erase(numbers.begin())) {
            // After a reset the number may have passed to another request.
            const auto found = requests_.find(numbers.front());
            if (found != requests_.end() && found->second.id == named.first) {
                requests_.erase(found);
            }
        }
    }

    std::mutex mutex_;
    std::unordered_map<std::string, Entry, Hash, std::equal_to<>> entries_;
    std::unordered_map<std::uint64_t, Numbered> requests_;
    std::unordered_map<std::string, std::string, Hash, std::equal_to<>> by_order_id_;
    std::deque<std::string> finished_;
};
