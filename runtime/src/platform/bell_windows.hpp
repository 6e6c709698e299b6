#pragma once

#include "platform/descriptor.hpp"

namespace fixgen::detail {

/// A socket that any thread can make readable, since nothing else interrupts `select`. It is a
/// datagram socket on the loopback that is connected to itself, and so hears nobody else.
class Bell {
public:
    /// Throws SetupError.
    Bell();

    [[nodiscard]] NativeDescriptor descriptor() const { return socket_.get(); }
    void ring() const noexcept;
    void silence() const noexcept;

private:
    Descriptor socket_;
};

}  // namespace fixgen::detail
