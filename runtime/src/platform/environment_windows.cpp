#include "platform/environment.hpp"
#include "platform/win32.hpp"

namespace fixgen::detail {

// getenv() would give the value in the machine's code page.
std::optional<std::string> environment_variable(const std::string& name) {
    const std::wstring wide_name = to_utf16(name);
    // Where the room is too small, the result is what it needs, with the terminator.
    for (std::wstring value;;) {
        ::SetLastError(ERROR_SUCCESS);
        const DWORD size = ::GetEnvironmentVariableW(wide_name.c_str(), value.data(),
                                                     static_cast<DWORD>(value.size() + 1));
        if (size == 0 && ::GetLastError() != ERROR_SUCCESS) {
            return std::nullopt;
        }
        const bool fitted = size <= value.size();
        value.resize(size);
        if (fitted) {
            return to_utf8(value);
        }
    }
}

}  // namespace fixgen::detail
