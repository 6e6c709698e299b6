#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "standby/replica.hpp"

namespace fixgen::detail::standby {

/// A journal of the application's own, which is replicated with the sessions'. It belongs to no
/// worker, so each call locks it against the standby's thread. It may outlive its engine.
class ApplicationJournal final : public Store {
public:
    explicit ApplicationJournal(std::shared_ptr<Replica> replica) : replica_(std::move(replica)) {}
    ~ApplicationJournal() override { replica_->is_removed.store(true); }

    std::uint64_t next_inbound() const noexcept override {
        return call(std::uint64_t{1}, &Store::next_inbound);
    }
    std::uint64_t next_outbound() const noexcept override {
        return call(std::uint64_t{1}, &Store::next_outbound);
    }
    std::int64_t period_start() const noexcept override {
        return call(std::int64_t{0}, &Store::period_start);
    }
    bool append_outbound(Kind kind, std::string_view message, std::int64_t time) noexcept override {
        return call(false, &Store::append_outbound, kind, message, time);
    }
    void record_inbound(Kind kind, std::uint64_t number, std::string_view message,
                        std::int64_t time) noexcept override {
        call(false, [&](Store& journal) {
            journal.record_inbound(kind, number, message, time);
            return true;
        });
    }
    bool set_next_inbound(std::uint64_t number, std::int64_t time) noexcept override {
        return call(false, &Store::set_next_inbound, number, time);
    }
    bool set_next_outbound(std::uint64_t number, std::int64_t time) noexcept override {
        return call(false, &Store::set_next_outbound, number, time);
    }
    bool reset(std::int64_t period_start, std::int64_t time) noexcept override {
        return call(false, &Store::reset, period_start, time);
    }
    bool flush() noexcept override { return call(false, &Store::flush); }

    // The bytes are copied, since the journal may be closed while the caller still reads them.
    Lookup find_outbound(std::uint64_t from, Entry& entry) noexcept override {
        return call(Lookup::Failed, [&](Store& journal) {
            const Lookup found = journal.find_outbound(from, entry);
            if (found == Lookup::Found) {
                entry.bytes = found_.assign(entry.bytes);
            }
            return found;
        });
    }
    void note(std::string_view text, std::int64_t time) noexcept override {
        call(false, [&](Store& journal) {
            journal.note(text, time);
            return true;
        });
    }
    std::uint64_t size_bytes() const noexcept override {
        return call(std::uint64_t{0}, &Store::size_bytes);
    }
    std::string_view error() const noexcept override {
        return call(
            std::string_view("this engine is a standby"),
            [this](Store& journal) -> std::string_view { return error_ = journal.error(); });
    }

private:
    template <class Result, class Call, class... Arguments>
    Result call(Result on_standby, Call function, Arguments... arguments) const {
        const std::lock_guard lock(replica_->use_mutex);
        return replica_->use.load() == Replica::Use::Trading
                   ? std::invoke(function, replica_->copy.journal(), arguments...)
                   : on_standby;
    }

    const std::shared_ptr<Replica> replica_;
    std::string found_;
    mutable std::string error_;
};

}  // namespace fixgen::detail::standby
