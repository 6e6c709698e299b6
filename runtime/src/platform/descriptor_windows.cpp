#include <winsock2.h>

#include "platform/descriptor.hpp"
#include "platform/win32.hpp"

// Only sockets are descriptors here. Their handles have 32 significant bits, so an int holds one.

namespace fixgen::detail {

void Descriptor::close() noexcept {
    if (number_ >= 0) {
        ::closesocket(static_cast<SOCKET>(std::exchange(number_, -1)));
    }
}

std::string error_text(int error) {
    return win32_error(static_cast<DWORD>(error)).message();
}

std::string last_error_text() {
    return last_win32_error().message();
}

}  // namespace fixgen::detail
