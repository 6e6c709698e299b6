#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <string_view>

/// Pages between two that cannot be touched, so that a stray read or write faults.
class Fenced {
public:
    Fenced() { mprotect(begin(), size_, PROT_READ | PROT_WRITE); }
    Fenced(const Fenced&) = delete;
    ~Fenced() { munmap(pages_, size_ + 2 * page_); }

    char* begin() const { return static_cast<char*>(pages_) + page_; }
    char* end() const { return begin() + size_; }

    /// A copy that touches the first fence and the second by turns.
    std::string_view place(std::string_view bytes) {
        char* at = (at_end_ = !at_end_) ? end() - bytes.size() : begin();
        return {at, std::ranges::copy(bytes, at).out};
    }

private:
    std::size_t page_ = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    std::size_t size_ = 1 << 20;
    void* pages_ = mmap(nullptr, size_ + 2 * page_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    bool at_end_ = false;
};
