#include <strings.h>
#include <unistd.h>

#include "net/name_service.hpp"

namespace fixgen::detail {

std::string find_addresses(const std::string& host, const std::string& port, const addrinfo& hints,
                           addrinfo*& list) {
    const int code = getaddrinfo(host.c_str(), port.c_str(), &hints, &list);
    return code != 0 ? gai_strerror(code) : "";
}

// A minimal system has no /etc/hosts, and would ask the network for this name in vain.
bool is_unlisted_localhost(const std::string& host) {
    return strcasecmp(host.c_str(), "localhost") == 0 && access("/etc/hosts", R_OK) != 0;
}

}  // namespace fixgen::detail
