#include "net/name_service.hpp"

namespace fixgen::detail {

std::string find_addresses(const std::string& host, const std::string& port, const addrinfo& hints,
                           addrinfo*& list) {
    start_winsock();
    const int code = getaddrinfo(host.c_str(), port.c_str(), &hints, &list);
    // gai_strerror() has one buffer for all threads.
    return code != 0 ? error_text(code) : "";
}

bool is_unlisted_localhost(const std::string& /*host*/) {
    return false;
}

}  // namespace fixgen::detail
