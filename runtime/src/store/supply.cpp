#include "store/supply.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "platform/cpu.hpp"
#include "store/eviction.hpp"

namespace fixgen::detail::journal {
namespace {

constexpr std::size_t piece_size = 512 << 10;
constexpr std::chrono::milliseconds pause_between_pieces{1};

std::atomic<std::uint64_t> wake_ups{0};
std::atomic<std::uint64_t> writer_waits{0};
std::atomic<std::size_t> supplies{0};

}  // namespace

Counters counters() noexcept {
    return {wake_ups.load(), writer_waits.load()};
}

/// The background thread. It lives while any journal is open, and sleeps between orders.
class Supplier {
public:
    using Lock = std::unique_lock<std::mutex>;

    static std::shared_ptr<Supplier> shared() {
        static std::mutex mutex;
        static std::weak_ptr<Supplier> current;
        const Lock lock{mutex};
        auto supplier = current.lock();
        if (!supplier) {
            supplier = std::make_shared<Supplier>();
            current = supplier;
        }
        return supplier;
    }

    Supplier() : thread_{background_thread("fixgen-journal", [this] { run(); })} {}

    Supplier(const Supplier&) = delete;
    Supplier& operator=(const Supplier&) = delete;

    ~Supplier() {
        {
            const Lock lock{mutex_};
            stopping_ = true;
        }
        has_work_.notify_one();
        thread_.join();
    }

    Lock lock() { return Lock{mutex_}; }

    bool asleep() const { return asleep_.load(std::memory_order_relaxed); }

    void submit(Supply& supply, const Order& order, Lock held) {
        const Order replaced = std::exchange(supply.order_, order);
        if (supply.queued_ && replaced.segment == order.segment && !replaced.fault.empty() &&
            replaced.fault.data() < order.fault.data()) {
            supply.order_.fault = {replaced.fault.data(), order.fault.data() + order.fault.size()};
        }
        if (supply.queued_ && order.reads_ahead_again.empty()) {
            supply.order_.reads_ahead_again = replaced.reads_ahead_again;
        }
        if (!std::exchange(supply.queued_, true)) {
            (first_ == nullptr ? first_ : last_->next_queued_) = &supply;
            last_ = &supply;
        }
        asleep_.store(false, std::memory_order_relaxed);
        held.unlock();
        wake_ups.fetch_add(1, std::memory_order_relaxed);
        has_work_.notify_one();
    }

    Lock wait_until_served(const Supply& supply) {
        Lock held{mutex_};
        ++waiting_;
        has_work_.notify_one();
        served_.wait(held, [&] { return !supply.queued_ && !supply.in_work_; });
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
            Supply& supply = *first_;
            first_ = std::exchange(supply.next_queued_, nullptr);
            supply.queued_ = false;
            supply.in_work_ = true;
            serve(supply, held);
            supply.in_work_ = false;
            served_.notify_all();
        }
    }

    // Only this thread unmaps a journal's segments, so the ranges stay valid with the lock open.
    void serve(Supply& supply, Lock& held) {
        const Order order = supply.order_;
        const bool taken = supply.spare_index_ > order.segment && supply.spare_.size() == 0;
        MappedFile spare;
        const bool make =
            order.spare_size != 0 && !taken && supply.spare_.size() < order.spare_minimum;
        if (make) {
            spare = std::move(supply.spare_);
            supply.spare_index_ = 0;
        }
        std::span<char> spare_bytes{supply.spare_.data(), supply.spare_.size()};
        MappedFile retired = std::move(supply.retired_);
        held.unlock();

        if (!order.reads_ahead_again.empty()) {
            set_read_ahead(order.reads_ahead_again, true);
            set_read_ahead(spare_bytes, true);
        }
        if (order.skips_eviction) {
            supply.evicted_ = std::max(supply.evicted_, Position{order.segment, 0});
        }
        const std::size_t first_piece = std::min(order.fault.size(), piece_size);
        fault_in(order.fault.first(first_piece));
        retired = {};
        turn_over(supply, order, order.fault.subspan(first_piece));
        const std::uint64_t deleted = supply.delete_expired(order);
        std::string error;
        if (make) {
            pause(order);
            supply.make_spare(order, spare, error, [&] { pause(order); });
            spare_bytes = {spare.data(), spare.size()};
        }
        turn_over(supply, order,
                  spare_bytes.first(std::min(order.spare_fault, spare_bytes.size())));
        while (supply.evict_piece(order, evictor_)) {
            pause(order);
        }

        held.lock();
        supply.bytes_deleted_ += deleted;
        if (make) {
            supply.spare_index_ = spare.size() != 0 ? order.segment + 1 : 0;
            supply.spare_ = std::move(spare);
            supply.error_.swap(error);
        }
    }

    // Frees old pages as it faults in new ones, which can then be the same.
    void turn_over(Supply& supply, const Order& order, std::span<char> pages) {
        while (!pages.empty()) {
            supply.evict_piece(order, evictor_);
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
    Supply* first_ = nullptr;
    Supply* last_ = nullptr;
    std::size_t waiting_ = 0;  // threads, to be served
    bool stopping_ = false;
    std::atomic<bool> asleep_{true};
    Evictor evictor_;
    std::thread thread_;
};

Supply::Supply(const Folder& folder, std::uint64_t oldest_segment, std::uint64_t current_segment)
    : folder_{folder},
      supplier_{Supplier::shared()},
      oldest_segment_{oldest_segment},
      evicted_{current_segment, 0} {
    ++supplies;
}

Supply::~Supply() {
    supplier_->wait_until_served(*this);
    --supplies;
}

std::size_t Supply::count() noexcept {
    return supplies.load(std::memory_order_relaxed);
}

void Supply::place(const Order& order) noexcept {
    supplier_->submit(*this, order, supplier_->lock());
}

MappedFile Supply::take_spare(const Order& order, std::string& error) noexcept {
    auto held = supplier_->lock();
    if (spare_.size() < order.spare_minimum) {
        writer_waits.fetch_add(1, std::memory_order_relaxed);
        supplier_->submit(*this, order, std::move(held));
        held = supplier_->wait_until_served(*this);
    }
    if (spare_.size() < order.spare_minimum) {
        error = error_;
        return {};
    }
    return std::move(spare_);
}

std::span<char> Supply::spare() const noexcept {
    const auto held = supplier_->lock();
    return spare_.span();
}

bool Supply::all_served() const noexcept {
    return supplier_->asleep();
}

void Supply::retire(MappedFile file) noexcept {
    const auto held = supplier_->lock();
    // An order that is still queued points into this file.
    order_.fault = order_.written = order_.reads_ahead_again = {};
    retired_ = std::move(file);
}

std::uint64_t Supply::bytes_deleted() const noexcept {
    const auto held = supplier_->lock();
    return bytes_deleted_;
}

void Supply::make_spare(const Order& order, MappedFile& spare, std::string& error,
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

bool Supply::evict_piece(const Order& order, Evictor& evictor) {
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

std::uint64_t Supply::delete_expired(const Order& order) {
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
