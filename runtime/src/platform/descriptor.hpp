#pragma once

#include <string>
#include <utility>

namespace fixgen::detail {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }
    void close() noexcept;

private:
    int number_ = -1;
};

std::string error_text(int error);

/// Why the calling thread's last system call failed.
std::string last_error_text();

}  // namespace fixgen::detail
