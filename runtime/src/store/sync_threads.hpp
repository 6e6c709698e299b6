#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace fixgen::detail::journal {

/// The threads that wait for the disk of one FileStorePath. Journals sync at the same time, each on
/// a thread, which lets the file system commit them together; another folder's disk delays nobody.
class SyncThreads {
public:
    static std::shared_ptr<SyncThreads> of(const std::string& folder);

    SyncThreads();
    SyncThreads(const SyncThreads&) = delete;
    SyncThreads& operator=(const SyncThreads&) = delete;
    ~SyncThreads();

    void post(std::function<void()> job);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::deque<std::function<void()>> jobs_;
    std::vector<std::thread> threads_;
    std::size_t idle_ = 0;
    bool stopping_ = false;
};

}  // namespace fixgen::detail::journal
