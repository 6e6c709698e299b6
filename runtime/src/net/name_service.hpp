#pragma once

// The system's socket addresses and getaddrinfo(), for address.cpp.

#ifdef _WIN32
#include "platform/sockets_windows.hpp"
#else
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#endif

#include <string>

namespace fixgen::detail {

/// getaddrinfo(). Returns why it failed, or nothing.
std::string find_addresses(const std::string& host, const std::string& port, const addrinfo& hints,
                           addrinfo*& list);

/// Whether this is the loopback's name, on a system that would not know it.
bool is_unlisted_localhost(const std::string& host);

}  // namespace fixgen::detail
