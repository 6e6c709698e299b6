#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "net/address.hpp"
#include "net/options.hpp"
#include "platform/descriptor.hpp"

namespace fixgen::detail {

/// A non-blocking socket, or the error code that prevented it.
struct Opened {
    Descriptor socket;
    int error = 0;

    /// After `accept_from`: nobody was waiting, or the caller has hung up.
    [[nodiscard]] bool found_nobody() const;
};

/// Returns 0 or an error code.
int configure_socket(NativeDescriptor socket, const SocketOptions& options);

/// Why this machine cannot honour a setting; empty if it can.
struct OptionProblem {
    std::string_view key;
    std::string text;
};
OptionProblem check_socket_options(const SocketOptions& options);

Opened listen_on(const Address& address, const SocketOptions& options, bool reuse_address,
                 int backlog);

Opened accept_from(NativeDescriptor listener, Address& peer);

/// The socket turns writable once the attempt is over; `pending_error` then tells how it went.
Opened start_connect(const Address& address, const Address* source, const SocketOptions& options);
int pending_error(NativeDescriptor socket);

/// A socket bound to an address, to learn whether the address is one of this machine's.
Opened bind_to(const Address& address, const SocketOptions& options, bool reuse_address);

Address local_address(NativeDescriptor socket);

/// Whether opening this descriptor left the process only a few more.
bool descriptors_are_scarce(const Descriptor& newest);

/// Moves a descriptor to the lowest free number, which keeps the test above true to its word.
void renumber(Descriptor& descriptor);

/// Raises the soft limit on open descriptors to the hard one.
void raise_descriptor_limit();

}  // namespace fixgen::detail
