#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

namespace fixgen::detail::journal {

/// Writes the older part of a journal to disk and frees its pages, which then serve again for the
/// newer part. Left alone, a journal fills the page cache; and in a virtual machine a page that was
/// never used costs ten times as much to fault in as one that was just freed.
///
/// It has a thread of its own, so that a slow disk never holds up the making of new pages.
class Evictor {
public:
    Evictor();
    ~Evictor();

    /// The first `size` bytes of a file. This is a hint: with the disk far behind, it is dropped.
    void evict(std::string path, std::size_t size);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::deque<std::pair<std::string, std::size_t>> waiting_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace fixgen::detail::journal
