// Whatever a row of the database holds, the records taken from it lie inside it, and are written
// back as the same bytes.

#include <cstdlib>
#include <string>

#include "standby/row.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fixgen::detail::standby;
    const std::string_view row(reinterpret_cast<const char*>(data), size);
    std::string_view rest = row;
    std::string again;
    while (const auto record = take_record(rest)) {
        append_record(again, *record);
    }
    if (again.append(rest) != row) {
        std::abort();
    }
    return 0;
}
