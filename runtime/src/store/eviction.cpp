#include "store/eviction.hpp"

#include "platform/cpu.hpp"
#include "platform/mapped_file.hpp"

namespace fixgen::detail::journal {

Evictor::Evictor() : thread_(background_thread("fixgen-evict", [this] { run(); })) {}

Evictor::~Evictor() {
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    has_work_.notify_one();
    thread_.join();
}

void Evictor::evict(std::string path, std::size_t size) {
    constexpr std::size_t most_waiting = 1024;
    if (const std::lock_guard lock{mutex_}; waiting_.size() < most_waiting) {
        waiting_.emplace_back(std::move(path), size);
    }
    has_work_.notify_one();
}

void Evictor::run() {
    for (std::unique_lock held{mutex_};; held.lock()) {
        has_work_.wait(held, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) {
            return;
        }
        const auto [path, size] = std::move(waiting_.front());
        waiting_.pop_front();
        held.unlock();
        write_back_and_forget(path, size);
    }
}

}  // namespace fixgen::detail::journal
