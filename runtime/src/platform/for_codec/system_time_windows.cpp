#include <fixgen/codec/time.hpp>

#include "platform/win32.hpp"

namespace fixgen::detail {

void read_system_time(::timespec& time) noexcept {
    FILETIME now{};
    ::GetSystemTimePreciseAsFileTime(&now);
    const std::int64_t nanoseconds = since_1970(now).count();
    time.tv_sec = nanoseconds / 1'000'000'000;
    time.tv_nsec = static_cast<long>(nanoseconds % 1'000'000'000);
}

}  // namespace fixgen::detail
