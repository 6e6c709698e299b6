#include "platform/descriptor.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace fixgen::detail {

void Descriptor::close() noexcept {
    if (number_ != none) {
        ::close(std::exchange(number_, none));
    }
}

std::string error_text(int error) {
    return std::generic_category().message(error);
}

std::string last_error_text() {
    return error_text(errno);
}

}  // namespace fixgen::detail
