#include "store/background_sync.hpp"

#include <algorithm>
#include <utility>

#include "platform/descriptor.hpp"
#include "session/non_blocking_store.hpp"

namespace fixgen::detail::journal {

std::string sync_failure(const std::string& path, int code) {
    return path + ": cannot sync: " + error_text(code) + "; repair the disk and restart";
}

void BackgroundSync::set_waker(std::function<void()> wake) {
    const Lock held{mutex_};
    wake_ = std::move(wake);
}

void BackgroundSync::sync(std::span<char> range, std::uint64_t position, MappedFile sealed) {
    const Lock held{mutex_};
    ranges_.push_back({range, position, std::move(sealed)});
    schedule(held);
}

std::string BackgroundSync::failure() const {
    const std::string segment = folder_.path(1);
    return sync_failure(segment.substr(0, segment.rfind('/')), failure_.load());
}

void BackgroundSync::order_spare(const Order& order) {
    order_spare(order, Lock{mutex_});
}

void BackgroundSync::order_spare(const Order& order, const Lock& held) {
    if (!spare_order_ && spare_.size() < order.spare_minimum) {
        spare_order_ = order;
        schedule(held);
    }
}

MappedFile BackgroundSync::take_spare(const Order& order, std::string& error) {
    const Lock held{mutex_};
    if (!spare_order_ && spare_.size() >= order.spare_minimum) {
        return std::move(spare_);
    }
    order_spare(order, held);
    spare_is_late_.store(spare_error_.empty());
    error = spare_error_.empty() ? segment_is_late : spare_error_;
    return {};
}

void BackgroundSync::wait_until_idle() {
    Lock held{mutex_};
    idle_.wait(held, [this] { return !scheduled_; });
}

void BackgroundSync::schedule(const Lock& /*held*/) {
    if (!std::exchange(scheduled_, true)) {
        threads_->post([this] { work(); });
    }
}

// One round, so that busy journals take turns when there are more of them than threads.
void BackgroundSync::work() {
    Lock held{mutex_};
    syncing_.swap(ranges_);
    const std::optional<Order> order = spare_order_;
    held.unlock();
    for (const Range& range : syncing_) {
        if (const int code = failed() ? failure_.load() : sync_range(range.bytes)) {
            failure_.store(code);
        } else {
            durable_.store(range.position);
        }
    }
    syncing_.clear();
    held.lock();
    if (wake_) {
        wake_();
    }
    if (order) {
        make_spare(*order, held);
    }
    scheduled_ = false;
    if (!ranges_.empty() || spare_order_) {
        schedule(held);
    } else {
        idle_.notify_all();
    }
}

void BackgroundSync::make_spare(const Order& order, Lock& held) {
    MappedFile spare = std::move(spare_);  // one that is too small
    held.unlock();
    spare = {};
    std::string error;
    for (std::size_t size = order.spare_size; spare.size() == 0; size /= 4) {
        try {
            spare = folder_.create(order.segment + 1, std::max(size, order.spare_minimum));
            error.clear();
        } catch (const std::exception& failure) {
            error = failure.what();
        }
        if (size <= order.spare_minimum) {
            break;
        }
    }
    held.lock();
    spare_ = std::move(spare);
    spare_error_ = std::move(error);
    spare_order_.reset();
    spare_is_late_.store(false);
    if (wake_) {
        wake_();
    }
}

}  // namespace fixgen::detail::journal
