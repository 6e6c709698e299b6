#include "platform/descriptor.hpp"
#include "platform/sockets_windows.hpp"
#include "platform/win32.hpp"

namespace fixgen::detail {

// Even a close that works clears the last error, which a caller that is failing still needs.
void Descriptor::close() noexcept {
    if (number_ != none) {
        const int error = WSAGetLastError();
        closesocket(std::exchange(number_, none));
        WSASetLastError(error);
    }
}

std::string error_text(int error) {
    return win32_error(static_cast<DWORD>(error)).message();
}

std::string last_error_text() {
    return error_text(WSAGetLastError());
}

}  // namespace fixgen::detail
