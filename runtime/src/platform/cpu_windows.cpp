#include <utility>

#include "platform/cpu.hpp"
#include "platform/win32.hpp"

namespace fixgen::detail {

std::thread background_thread(const char* name, std::function<void()> work) {
    return std::thread([name, work = std::move(work)] {
        name_thread(name);
        keep_off_pinned_cores();
        work();
    });
}

void name_thread(const std::string& name) {
    // MinGW's import libraries may lack it.
    using SetDescription = HRESULT(WINAPI*)(HANDLE, PCWSTR);
    static const auto set_description = reinterpret_cast<SetDescription>(reinterpret_cast<void*>(
        ::GetProcAddress(::GetModuleHandleW(L"kernelbase.dll"), "SetThreadDescription")));
    if (set_description != nullptr) {
        set_description(::GetCurrentThread(), to_utf16(name).c_str());
    }
}

// The settings refuse these two first: see features.hpp.

std::string bind_to_numa_node(int /*node*/, bool /*memory*/) {
    return "it is for Linux only";
}

std::string lock_pages() {
    return "it is for Linux only";
}

}  // namespace fixgen::detail
