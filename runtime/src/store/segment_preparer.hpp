#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "platform/mapped_file.hpp"
#include "store/folder.hpp"

namespace fixgen::detail::journal {

inline constexpr std::size_t smallest_segment = 64 << 10;

/// Since the process started, over all journals.
struct Counters {
    std::uint64_t wake_ups = 0;      ///< orders given to the background thread
    std::uint64_t writer_waits = 0;  ///< times that a writer found its next segment not ready
};
Counters counters() noexcept;

/// What a writer will soon need.
struct Order {
    std::span<char> fault{};                       ///< of the current segment
    std::span<char> written{};                     ///< of the same, from its start
    std::uint64_t segment = 0;                     ///< the current one
    std::uint64_t period_segment = 0;              ///< the oldest that a resend can ask for
    std::size_t spare_size = 0;                    ///< 0 while no spare is wanted
    std::size_t spare_minimum = smallest_segment;  ///< will do when the disk is nearly full
    std::size_t spare_fault = 0;                   ///< bytes from the spare's start
    bool has_time = false;        ///< The writer is slow enough for pauses in the work.
    bool skips_eviction = false;  ///< Earlier segments are left for the kernel to write back.
    std::span<char> reads_ahead_again{};  ///< The current segment, after steps; so does the spare.
};

class Evictor;
class PreparerThread;

/// One journal's share of the background thread, which does all that takes a system call.
/// The lock between the two is never held across one.
class SegmentPreparer {
public:
    SegmentPreparer(const Folder& folder, std::uint64_t oldest_segment,
                    std::uint64_t current_segment);
    SegmentPreparer(const SegmentPreparer&) = delete;
    SegmentPreparer& operator=(const SegmentPreparer&) = delete;
    ~SegmentPreparer();

    /// How many there are in the process.
    static std::size_t count() noexcept;

    /// Replaces any order that has not been started, and takes over its pages.
    void place(const Order& order) noexcept;

    /// The segment after `order.segment`, waiting for it if need be. On failure it is empty, and
    /// `error` says why.
    MappedFile take_spare(const Order& order, std::string& error) noexcept;

    /// With a listener, `take_spare` gives up after a short wait, and then at once while the spare
    /// is late. The listener is told, under the lock, when that begins and when it ends.
    void set_listener(std::function<void(bool)> on_lateness);
    [[nodiscard]] bool spare_is_late() const noexcept { return spare_is_late_.load(); }

    /// The next segment, if it is ready. It stays mapped until `take_spare` is called.
    [[nodiscard]] std::span<char> spare() const noexcept;

    /// Whether the background thread has nothing to do, for any of its journals.
    [[nodiscard]] bool all_served() const noexcept;

    /// Has a full segment unmapped.
    void retire(MappedFile file) noexcept;

    [[nodiscard]] std::uint64_t bytes_deleted() const noexcept;

private:
    friend class PreparerThread;

    [[nodiscard]] bool is_served() const { return !queued_ && !in_work_; }
    void note_lateness(bool late);
    void make_spare(const Order& order, MappedFile& spare, std::string& error,
                    const std::function<void()>& pause) const;
    bool evict_piece(const Order& order, Evictor& evictor);
    std::uint64_t delete_expired(const Order& order);

    const Folder& folder_;
    std::shared_ptr<PreparerThread> thread_;

    // The background thread's alone.
    std::uint64_t oldest_segment_;
    Position evicted_;

    // Under the thread's lock.
    Order order_;
    bool queued_ = false;
    bool in_work_ = false;
    SegmentPreparer* next_queued_ = nullptr;
    MappedFile spare_;
    std::uint64_t spare_index_ = 0;  // stays once the spare is taken
    MappedFile retired_;
    std::string error_;
    std::uint64_t bytes_deleted_ = 0;
    std::function<void(bool)> on_lateness_;
    std::atomic<bool> spare_is_late_{false};
};

}  // namespace fixgen::detail::journal
