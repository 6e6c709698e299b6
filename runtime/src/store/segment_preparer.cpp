#include "store/segment_preparer.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "platform/cpu.hpp"
#include "session/non_blocking_store.hpp"
#include "store/eviction.hpp"

namespace fixgen::detail::journal {
namespace {

constexpr std::size_t piece_size = 512 << 10;
constexpr std::chrono::milliseconds pause_between_pieces{1};
// Longer than a writer waits that has merely outrun the thread, on a sound disk.
constexpr std::chrono::milliseconds longest_wait{50};
constexpr std::size_t most_threads = 16;

std::atomic<std::uint64_t> wake_ups{0};
std::atomic<std::uint64_t> writer_waits{0};
std::atomic<std::size_t> preparers{0};

}  // namespace

Counters counters() noexcept {
    return {wake_ups.load(), writer_waits.load()};
}

/// The background thread. It lives while any of its journals is open, and sleeps between orders.
class PreparerThread {
public:
    using Lock = std::unique_lock<std::mutex>;

    /// Folders may be on different disks, so each has its own until there are many.
    static std::shared_ptr<PreparerThread> of(const std::string& folder) {
        static std::mutex mutex;
        static std::map<std::string, std::weak_ptr<PreparerThread>> by_folder;
        const Lock lock{mutex};
        std::erase_if(by_folder, [](const auto& entry) { return entry.second.expired(); });
        auto entry = by_folder.find(folder);
        if (entry == by_folder.end() && by_folder.size() >= most_threads) {
            entry = std::ranges::min_element(
                by_folder, {}, [](const auto& other) { return other.second.use_count(); });
        }
        auto thread = entry != by_folder.end() ? entry->second.lock() : nullptr;
        if (!thread) {
            by_folder[folder] = thread = std::make_shared<PreparerThread>();
        }
        return thread;
    }

    PreparerThread() : thread_{background_thread("fixgen-journal", [this] { run(); })} {}

    PreparerThread(const PreparerThread&) = delete;
    PreparerThread& operator=(const PreparerThread&) = delete;

    ~PreparerThread() {
        {
            const Lock lock{mutex_};
            stopping_ = true;
        }
        has_work_.notify_one();
        thread_.join();
    }

    Lock lock() { return Lock{mutex_}; }

    bool asleep() const { return asleep_.load(std::memory_order_relaxed); }

    void submit(SegmentPreparer& preparer, const Order& order, Lock held) {
        const Order replaced = std::exchange(preparer.order_, order);
        if (preparer.queued_ && replaced.segment == order.segment && !replaced.fault.empty() &&
            replaced.fault.data() < order.fault.data()) {
            preparer.order_.fault = {replaced.fault.data(),
                                     order.fault.data() + order.fault.size()};
        }
        if (preparer.queued_ && order.reads_ahead_again.empty()) {
            preparer.order_.reads_ahead_again = replaced.reads_ahead_again;
        }
        if (!std::exchange(preparer.queued_, true)) {
            (first_ == nullptr ? first_ : last_->next_queued_) = &preparer;
            last_ = &preparer;
        }
        asleep_.store(false, std::memory_order_relaxed);
        held.unlock();
        wake_ups.fetch_add(1, std::memory_order_relaxed);
        has_work_.notify_one();
    }

    Lock wait_until_served(const SegmentPreparer& preparer) {
        Lock held{mutex_};
        const auto is_served = [&] { return preparer.is_served(); };
        ++waiting_;
        has_work_.notify_one();
        if (preparer.on_lateness_) {
            served_.wait_for(held, longest_wait, is_served);
        } else {
            served_.wait(held, is_served);
        }
        --waiting_;
        return held;
    }

private:
    void run() {
        Lock held{mutex_};
        while (true) {
            asleep_.store(first_ == nullptr, std::memory_order_relaxed);
            has_work_.wait(held, [this] { return stopping_ || first_ != nullptr; });
            if (stopping_) {
                return;
            }
            SegmentPreparer& preparer = *first_;
            first_ = std::exchange(preparer.next_queued_, nullptr);
            preparer.queued_ = false;
            preparer.in_work_ = true;
            serve(preparer, held);
            preparer.in_work_ = false;
            preparer.note_lateness(false);
            served_.notify_all();
        }
    }

    // Only this thread unmaps a journal's segments, so the ranges stay valid with the lock open.
    void serve(SegmentPreparer& preparer, Lock& held) {
        const Order order = preparer.order_;
        const bool taken = preparer.spare_index_ > order.segment && preparer.spare_.size() == 0;
        MappedFile spare;
        const bool make =
            order.spare_size != 0 && !taken && preparer.spare_.size() < order.spare_minimum;
        if (make) {
            spare = std::move(preparer.spare_);
            preparer.spare_index_ = 0;
        }
        std::span<char> spare_bytes{preparer.spare_.data(), preparer.spare_.size()};
        MappedFile retired = std::move(preparer.retired_);
        held.unlock();

        if (!order.reads_ahead_again.empty()) {
            set_read_ahead(order.reads_ahead_again, true);
            set_read_ahead(spare_bytes, true);
        }
        if (order.skips_eviction) {
            preparer.evicted_ = std::max(preparer.evicted_, Position{order.segment, 0});
        }
        const std::size_t first_piece = std::min(order.fault.size(), piece_size);
        fault_in(order.fault.first(first_piece));
        retired = {};
        turn_over(preparer, order, order.fault.subspan(first_piece));
        const std::uint64_t deleted = preparer.delete_expired(order);
        std::string error;
        if (make) {
            pause(order);
            preparer.make_spare(order, spare, error, [&] { pause(order); });
            spare_bytes = {spare.data(), spare.size()};
        }
        turn_over(preparer, order,
                  spare_bytes.first(std::min(order.spare_fault, spare_bytes.size())));
        while (preparer.evict_piece(order, evictor_)) {
            pause(order);
        }

        held.lock();
        preparer.bytes_deleted_ += deleted;
        if (make) {
            preparer.spare_index_ = spare.size() != 0 ? order.segment + 1 : 0;
            preparer.spare_ = std::move(spare);
            preparer.error_.swap(error);
        }
    }

    // Frees old pages as it faults in new ones, which can then be the same.
    void turn_over(SegmentPreparer& preparer, const Order& order, std::span<char> pages) {
        while (!pages.empty()) {
            preparer.evict_piece(order, evictor_);
            pause(order);
            const std::size_t size = std::min(pages.size(), piece_size);
            fault_in(pages.first(size));
            pages = pages.subspan(size);
        }
    }

    // Where this thread has no core of its own, whatever shares it waits for one piece at most.
    void pause(const Order& order) {
        if (order.has_time) {
            Lock held{mutex_};
            has_work_.wait_for(held, pause_between_pieces,
                               [this] { return first_ != nullptr || waiting_ != 0; });
        }
    }

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable served_;
    SegmentPreparer* first_ = nullptr;
    SegmentPreparer* last_ = nullptr;
    std::size_t waiting_ = 0;  // threads, to be served
    bool stopping_ = false;
    std::atomic<bool> asleep_{true};
    Evictor evictor_;
    std::thread thread_;
};

SegmentPreparer::SegmentPreparer(const Folder& folder, std::uint64_t oldest_segment,
                                 std::uint64_t current_segment)
    : folder_{folder},
      thread_{PreparerThread::of(folder.options().folder)},
      oldest_segment_{oldest_segment},
      evicted_{current_segment, 0} {
    ++preparers;
}

SegmentPreparer::~SegmentPreparer() {
    set_listener({});
    thread_->wait_until_served(*this);
    --preparers;
}

std::size_t SegmentPreparer::count() noexcept {
    return preparers.load(std::memory_order_relaxed);
}

void SegmentPreparer::place(const Order& order) noexcept {
    thread_->submit(*this, order, thread_->lock());
}

MappedFile SegmentPreparer::take_spare(const Order& order, std::string& error) noexcept {
    auto held = thread_->lock();
    if (spare_.size() < order.spare_minimum && !(on_lateness_ && spare_is_late())) {
        writer_waits.fetch_add(1, std::memory_order_relaxed);
        thread_->submit(*this, order, std::move(held));
        held = thread_->wait_until_served(*this);
    }
    if (spare_.size() < order.spare_minimum) {
        note_lateness(!is_served());
        error = is_served() ? error_ : segment_is_late;
        return {};
    }
    return std::move(spare_);
}

void SegmentPreparer::set_listener(std::function<void(bool)> on_lateness) {
    const auto held = thread_->lock();
    on_lateness_ = std::move(on_lateness);
}

void SegmentPreparer::note_lateness(bool late) {
    if (spare_is_late_.exchange(late) != late && on_lateness_) {
        on_lateness_(late);
    }
}

std::span<char> SegmentPreparer::spare() const noexcept {
    const auto held = thread_->lock();
    return spare_.span();
}

bool SegmentPreparer::all_served() const noexcept {
    return thread_->asleep();
}

void SegmentPreparer::retire(MappedFile file) noexcept {
    const auto held = thread_->lock();
    // An order that is still queued points into this file.
    order_.fault = order_.written = order_.reads_ahead_again = {};
    retired_ = std::move(file);
}

std::uint64_t SegmentPreparer::bytes_deleted() const noexcept {
    const auto held = thread_->lock();
    return bytes_deleted_;
}

void SegmentPreparer::make_spare(const Order& order, MappedFile& spare, std::string& error,
                                 const std::function<void()>& pause) const {
    for (std::size_t size = order.spare_size;; size /= 4) {
        try {
            spare = folder_.create(order.segment + 1, std::max(size, order.spare_minimum), pause);
            return;
        } catch (const std::exception& failure) {
            error = failure.what();
        }
        if (size <= order.spare_minimum) {
            // The file of a spare that was too small may have been replaced all the same.
            spare = {};
            return;
        }
    }
}

bool SegmentPreparer::evict_piece(const Order& order, Evictor& evictor) {
    constexpr std::size_t kept = 1 << 20;  // for resends
    constexpr std::size_t step = 1 << 20;
    const std::size_t written = order.written.size();
    if (written == 0 || evicted_.segment > order.segment) {
        return false;
    }
    const bool current = evicted_.segment == order.segment;
    const std::size_t size = current ? written : folder_.file_size(evicted_.segment);
    const std::size_t end = evicted_.offset + step;
    if (end + kept > size && (current || written < kept)) {
        return false;
    }
    if (current) {
        unmap_pages(order.written.subspan(evicted_.offset, step));
    }
    evictor.evict(folder_.path(evicted_.segment), end);
    evicted_ = end < size ? Position{evicted_.segment, end} : Position{evicted_.segment + 1, 0};
    return true;
}

std::uint64_t SegmentPreparer::delete_expired(const Order& order) {
    std::uint64_t bytes = 0;
    try {
        // The segment before the current one stays: it is where recovery falls back to.
        for (; oldest_segment_ + 1 < order.segment &&
               folder_.has_expired(oldest_segment_, order.period_segment);
             ++oldest_segment_) {
            const std::uint64_t size = folder_.file_size(oldest_segment_);
            folder_.remove(oldest_segment_);
            bytes += size;
        }
    } catch (const std::exception&) {
        // A file that cannot be read or deleted is kept, and tried again with the next order.
    }
    return bytes;
}

}  // namespace fixgen::detail::journal
