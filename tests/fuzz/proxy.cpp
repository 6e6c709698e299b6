// A proxy's answers. The first byte chooses the kind of proxy, and how the rest is split. Until the
// handshake is over it always wants input, a bounded amount of it, and a failure has a cause.

#include <algorithm>
#include <cstdlib>

#include "net/proxy_handshake.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fixgen::detail;
    if (size == 0) {
        return 0;
    }
    const ProxyOptions options{(data[0] & 1) != 0 ? ProxyType::Http : ProxyType::Socks,
                               {},
                               (data[0] & 2) != 0 ? "desk" : "",
                               "sesame"};
    ProxyHandshake proxy(options, {(data[0] & 4) != 0 ? "::1" : "venue", 9878});
    std::string_view input(reinterpret_cast<const char*>(data) + 1, size - 1);
    while (!input.empty() && !proxy.is_open() && !proxy.has_failed()) {
        if (proxy.wanted() == 0 || proxy.wanted() > 257 || size - input.size() > 17000) {
            std::abort();
        }
        proxy.wrote(proxy.output().size());
        const std::string_view piece =
            input.substr(0, std::min<std::size_t>(proxy.wanted(), 1 + (data[0] >> 4)));
        proxy.take(piece);
        input.remove_prefix(piece.size());
    }
    if (proxy.has_failed() == proxy.failure().empty()) {
        std::abort();
    }
    return 0;
}
