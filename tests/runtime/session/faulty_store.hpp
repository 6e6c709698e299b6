#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "fixgen/session/store.hpp"
#include "fixgen/store/memory.hpp"

namespace session_test {

/// A memory store that can be full, damaged, or belong to a process that is killed.
class FaultyStore final : public fixgen::Store {
public:
    std::atomic<bool> full = false;
    bool damaged = false;
    bool flush_fails = false;
    /// The process dies after so many more writes; later ones are lost. Negative: it lives.
    int writes_left = -1;
    int resets = 0;
    int flushes = 0;
    std::function<void(Kind, std::string_view)> on_append;
    std::function<void(std::uint64_t)> on_inbound_number;

    bool dead() const { return writes_left == 0; }

    std::uint64_t next_inbound() const noexcept override { return real_->next_inbound(); }
    std::uint64_t next_outbound() const noexcept override { return real_->next_outbound(); }
    std::int64_t period_start() const noexcept override { return real_->period_start(); }
    std::string_view error() const noexcept override { return "the test's store failed"; }

    bool append_outbound(Kind kind, std::string_view message, std::int64_t time) noexcept override {
        if (full || !writes()) {
            return false;
        }
        if (on_append) {
            on_append(kind, message);
        }
        return real_->append_outbound(kind, message, time);
    }

    void record_inbound(Kind, std::uint64_t, std::string_view, std::int64_t) noexcept override {
        writes();
    }

    bool set_next_inbound(std::uint64_t number, std::int64_t time) noexcept override {
        if (on_inbound_number) {
            on_inbound_number(number);
        }
        return writes() && real_->set_next_inbound(number, time);
    }

    bool set_next_outbound(std::uint64_t number, std::int64_t time) noexcept override {
        return !full && writes() && real_->set_next_outbound(number, time);
    }

    bool reset(std::int64_t period_start, std::int64_t time) noexcept override {
        resets += full ? 0 : 1;
        return !full && writes() && real_->reset(period_start, time);
    }

    bool flush() noexcept override {
        ++flushes;
        return !flush_fails;
    }

    Lookup find_outbound(std::uint64_t from, Entry& entry) noexcept override {
        return damaged ? Lookup::Failed : real_->find_outbound(from, entry);
    }

private:
    bool writes() { return !dead() && (writes_left < 0 || writes_left-- > 0); }

    std::unique_ptr<Store> real_ = fixgen::make_memory_store();
};

}  // namespace session_test
