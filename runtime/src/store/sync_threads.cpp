#include "store/sync_threads.hpp"

#include <map>
#include <system_error>

#include "platform/cpu.hpp"

namespace fixgen::detail::journal {

std::shared_ptr<SyncThreads> SyncThreads::of(const std::string& folder) {
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<SyncThreads>> by_folder;
    const std::lock_guard lock{mutex};
    std::erase_if(by_folder, [](const auto& entry) { return entry.second.expired(); });
    auto threads = by_folder[folder].lock();
    if (!threads) {
        by_folder[folder] = threads = std::make_shared<SyncThreads>();
    }
    return threads;
}

SyncThreads::SyncThreads() {
    const std::lock_guard lock{mutex_};
    threads_.push_back(background_thread("fixgen-sync", [this] { run(); }));
}

SyncThreads::~SyncThreads() {
    std::unique_lock lock{mutex_};
    stopping_ = true;
    lock.unlock();
    has_work_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void SyncThreads::post(std::function<void()> job) {
    constexpr std::size_t most_syncers = 32;
    std::unique_lock lock{mutex_};
    jobs_.push_back(std::move(job));
    if (jobs_.size() > idle_ && threads_.size() < most_syncers) {
        try {
            threads_.push_back(background_thread("fixgen-sync", [this] { run(); }));
        } catch (const std::system_error&) {
            // The threads that there are take the job in its turn.
        }
    }
    lock.unlock();
    has_work_.notify_one();
}

void SyncThreads::run() {
    std::unique_lock lock{mutex_};
    while (true) {
        ++idle_;
        has_work_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        --idle_;
        if (jobs_.empty()) {
            return;
        }
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        lock.lock();
    }
}

}  // namespace fixgen::detail::journal
