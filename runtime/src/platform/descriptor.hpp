#pragma once

#include <fixgen/platform/native_descriptor.hpp>
#include <string>
#include <utility>

namespace fixgen::detail {

/// Owns a file descriptor, or on Windows a socket.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(NativeDescriptor number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, none)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    NativeDescriptor get() const { return number_; }
    explicit operator bool() const { return number_ != none; }
    void close() noexcept;

private:
    static constexpr auto none = static_cast<NativeDescriptor>(-1);

    NativeDescriptor number_ = none;
};

/// For an errno, or on Windows a system error code.
std::string error_text(int error);

/// Why the calling thread's last system call failed.
std::string last_error_text();

}  // namespace fixgen::detail
