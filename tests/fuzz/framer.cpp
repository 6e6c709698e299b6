// The messages found in a stream must not depend on how it was split, and framing must advance.

#include <cstdlib>
#include <fixgen/codec.hpp>
#include <string>
#include <vector>

namespace {

std::vector<std::string> messages_in(std::string_view stream, std::size_t step) {
    std::vector<std::string> found;
    std::string held;
    for (std::size_t at = 0; at < stream.size(); at += step) {
        held.append(stream.substr(at, step));
        for (;;) {
            // A block of the exact size, so that the sanitiser sees any read past it.
            const std::vector<char> exact(held.begin(), held.end());
            const fixgen::Frame next = fixgen::frame({exact.data(), exact.size()}, 300);
            if (next.status == fixgen::FrameStatus::Incomplete) {
                break;
            }
            if (next.size == 0 || next.size > held.size()) {
                std::abort();
            }
            if (next.status == fixgen::FrameStatus::Complete) {
                found.push_back(held.substr(0, next.size));
            }
            held.erase(0, next.size);
        }
    }
    return found;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 2 || size > 1024) {
        return 0;
    }
    const std::string_view stream(reinterpret_cast<const char*>(data) + 1, size - 1);
    if (messages_in(stream, 1 + data[0] % 32U) != messages_in(stream, stream.size())) {
        std::abort();
    }
    return 0;
}
