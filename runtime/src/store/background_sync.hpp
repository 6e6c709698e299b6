#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/segment_preparer.hpp"
#include "store/sync_threads.hpp"

namespace fixgen::detail::journal {

/// The error of a failed sync, which is final: the kernel drops the pages, and would call the next
/// one a success.
std::string sync_failure(const std::string& path, int code);

/// Does all that waits for the disk for one journal with FileStoreSync: it syncs what has been
/// written, in order, and makes the next segment. No call but `wait_until_idle` waits for that.
class BackgroundSync {
public:
    explicit BackgroundSync(const Folder& folder)
        : folder_{folder}, threads_{SyncThreads::of(folder.options().folder)} {}
    BackgroundSync(const BackgroundSync&) = delete;
    BackgroundSync& operator=(const BackgroundSync&) = delete;
    ~BackgroundSync() { wait_until_idle(); }

    /// Called on another thread after each piece of work. Set it before the first.
    void set_waker(std::function<void()> wake);

    /// Moves the mark to `position` once `range` is on the disk, and then unmaps `sealed`.
    void sync(std::span<char> range, std::uint64_t position, MappedFile sealed = {});
    [[nodiscard]] std::uint64_t durable() const noexcept { return durable_.load(); }
    [[nodiscard]] bool failed() const noexcept { return failure_.load() != 0; }
    [[nodiscard]] std::string failure() const;

    /// Has the segment after `order.segment` made, unless that is done or under way.
    void order_spare(const Order& order);
    /// That segment. If it is empty, it has been ordered, and `error` says why it is not there.
    MappedFile take_spare(const Order& order, std::string& error);
    /// `take_spare` has found nothing, and the attempt under way may well succeed.
    [[nodiscard]] bool spare_is_late() const noexcept { return spare_is_late_.load(); }

    void wait_until_idle();

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Range {
        std::span<char> bytes;
        std::uint64_t position;
        MappedFile sealed;
    };

    void order_spare(const Order& order, const Lock& held);
    void schedule(const Lock& held);
    void work();
    void make_spare(const Order& order, Lock& held);

    const Folder& folder_;
    std::shared_ptr<SyncThreads> threads_;
    std::atomic<std::uint64_t> durable_{0};
    std::atomic<int> failure_{0};
    std::atomic<bool> spare_is_late_{false};
    std::vector<Range> syncing_;  // the working thread's own

    std::mutex mutex_;  // for the rest; never held across a wait for the disk
    std::condition_variable idle_;
    std::function<void()> wake_;
    std::vector<Range> ranges_;
    std::optional<Order> spare_order_;
    MappedFile spare_;
    std::string spare_error_;
    bool scheduled_ = false;
};

}  // namespace fixgen::detail::journal
