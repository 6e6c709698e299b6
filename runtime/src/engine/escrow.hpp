#pragma once

#include <cstring>
#include <string_view>
#include <vector>

#include "engine/worker.hpp"
#include "session/buffer.hpp"

namespace fixgen::detail {

/// One session's handled messages that do not count as received yet, because what their handlers
/// sent is still in the queues of other workers. Counting them would let a crash lose both.
class Escrow {
public:
    bool empty() const { return records_.empty(); }
    std::size_t bytes() const { return records_.size(); }

    void add(std::string_view message, Handling how, WorkerSet reached) {
        const Record record{message.size(), how};
        std::memcpy(records_.reserve(sizeof record), &record, sizeof record);
        records_.commit(sizeof record);
        records_.append(message);
        reached_ |= reached;
    }

    /// Calls finish(message, how), in order, for those whose sends have been journalled.
    template <class Finish>
    void release(const Worker& worker, Finish finish) {
        while (!empty() && (marked_ != 0 || mark(worker)) && passed()) {
            while (marked_ != 0) {
                Record record{};
                std::memcpy(&record, records_.bytes().data(), sizeof record);
                finish(records_.bytes().substr(sizeof record, record.size), record.how);
                records_.consume(sizeof record + record.size);
                marked_ -= sizeof record + record.size;
            }
        }
    }

private:
    struct Record {
        std::size_t size;
        Handling how;
    };
    struct Mark {
        const Channel* channel;
        std::uint64_t position;
    };

    /// Notes how far each queue must be read. A send that is kept in an outlet has no place yet.
    bool mark(const Worker& worker) {
        const Commons& commons = worker.commons();
        marks_.clear();
        for (std::size_t index = 0; index < commons.config.workers; ++index) {
            if ((reached_ & worker_bit(index)) != 0) {
                if (worker.keeps_parcels_for(index)) {
                    return false;
                }
                marks_.push_back({commons.channels[index], commons.channels[index]->pushed()});
            }
        }
        reached_ = 0;
        marked_ = records_.size();
        return true;
    }

    bool passed() const {
        for (const Mark& mark : marks_) {
            if (mark.channel->popped() < mark.position) {
                return false;
            }
        }
        return true;
    }

    Buffer records_;
    std::size_t marked_ = 0;  // bytes of the records that the marks stand for
    WorkerSet reached_ = 0;   // by the records after those
    std::vector<Mark> marks_;
};

}  // namespace fixgen::detail
