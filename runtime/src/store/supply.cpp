#include "store/supply.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "platform/cpu.hpp"
#include "store/eviction.hpp"

namespace fixgen::detail::journal {
namespace {

std::atomic<std::uint64_t> wake_ups{0};
std::atomic<std::uint64_t> writer_waits{0};

}  // namespace

Counters counters() noexcept {
    return {wake_ups.load(), writer_waits.load()};
}

/// The background thread. It lives while any journal is open, and has no timer.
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

    void submit(Supply& supply, const Order& order, Lock held) {
        const Order replaced = std::exchange(supply.order_, order);
        if (supply.queued_ && replaced.segment == order.segment && !replaced.fault.empty() &&
            replaced.fault.data() < order.fault.data()) {
            supply.order_.fault = {replaced.fault.data(), order.fault.data() + order.fault.size()};
        }
        if (!std::exchange(supply.queued_, true)) {
            (first_ == nullptr ? first_ : last_->next_queued_) = &supply;
            last_ = &supply;
        }
        held.unlock();
        wake_ups.fetch_add(1, std::memory_order_relaxed);
        has_work_.notify_one();
    }

    Lock wait_until_served(const Supply& supply) {
        Lock held{mutex_};
        served_.wait(held, [&] { return !supply.queued_ && !supply.in_work_; });
        return held;
    }

private:
    void run() {
        Lock held{mutex_};
        while (true) {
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

        fault_in(order.fault);
        retired = {};
        supply.evict_behind(order, evictor_);
        const std::uint64_t deleted = supply.delete_expired(order);
        std::string error;
        if (make) {
            supply.make_spare(order, spare, error);
            spare_bytes = {spare.data(), spare.size()};
        }
        fault_in(spare_bytes.first(std::min(order.spare_fault, spare_bytes.size())));

        held.lock();
        supply.bytes_deleted_ += deleted;
        if (make) {
            supply.spare_index_ = spare.size() != 0 ? order.segment + 1 : 0;
            supply.spare_ = std::move(spare);
            supply.error_.swap(error);
        }
    }

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable served_;
    Supply* first_ = nullptr;
    Supply* last_ = nullptr;
    bool stopping_ = false;
    Evictor evictor_;
    std::thread thread_;
};

Supply::Supply(const Folder& folder, std::uint64_t oldest_segment, std::uint64_t current_segment)
    : folder_{folder},
      supplier_{Supplier::shared()},
      oldest_segment_{oldest_segment},
      evicted_{current_segment, 0} {}

Supply::~Supply() {
    supplier_->wait_until_served(*this);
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

void Supply::retire(MappedFile file) noexcept {
    const auto held = supplier_->lock();
    // An order that is still queued points into this file.
    order_.fault = order_.written = {};
    retired_ = std::move(file);
}

std::uint64_t Supply::bytes_deleted() const noexcept {
    const auto held = supplier_->lock();
    return bytes_deleted_;
}

void Supply::make_spare(const Order& order, MappedFile& spare, std::string& error) const {
    for (std::size_t size = order.spare_size;; size /= 4) {
        try {
            spare = folder_.create(order.segment + 1, std::max(size, order.spare_minimum));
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

void Supply::evict_behind(const Order& order, Evictor& evictor) {
    constexpr std::size_t kept = 1 << 20;  // for resends
    constexpr std::size_t step = 1 << 20;
    if (order.written.size() < kept + step) {
        return;
    }
    for (; evicted_.segment < order.segment; evicted_ = {evicted_.segment + 1, 0}) {
        evictor.evict(folder_.path(evicted_.segment), 0);
    }
    if (const std::size_t end = (order.written.size() - kept) / step * step;
        end > evicted_.offset) {
        unmap_pages(order.written.first(end).subspan(std::exchange(evicted_.offset, end)));
        evictor.evict(folder_.path(order.segment), end);
    }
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
