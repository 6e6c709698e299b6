#include <doctest/doctest.h>

#include <bit>
#include <vector>

#include "platform/sockets_windows.hpp"
#include "platform/win32.hpp"
#include "system.hpp"
// After windows.h, whose types it uses.
#include <tlhelp32.h>

namespace harness {
namespace {

using namespace fixgen::detail;

sockaddr_in loopback(std::uint16_t port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

std::vector<DWORD> thread_ids() {
    const Win32Handle snapshot(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0));
    std::vector<DWORD> ids;
    THREADENTRY32 entry{};
    entry.dwSize = sizeof entry;
    for (BOOL more = Thread32First(snapshot.get(), &entry); more != 0;
         more = Thread32Next(snapshot.get(), &entry)) {
        if (entry.th32OwnerProcessID == GetCurrentProcessId()) {
            ids.push_back(entry.th32ThreadID);
        }
    }
    return ids;
}

// MinGW's libraries lack GetThreadDescription.
std::string name_of(HANDLE thread) {
    const auto describe =
        reinterpret_cast<HRESULT(WINAPI*)(HANDLE, PWSTR*)>(reinterpret_cast<void*>(
            GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "GetThreadDescription")));
    PWSTR text = nullptr;
    if (describe == nullptr || FAILED(describe(thread, &text))) {
        return {};
    }
    std::string name = to_utf8(text);
    LocalFree(text);
    return name;
}

Cores cores_of(HANDLE thread) {
    GROUP_AFFINITY affinity{};
    GetThreadGroupAffinity(thread, &affinity);
    Cores cores;
    for (int core = 0; core < 64; ++core) {
        if ((affinity.Mask >> core & 1) != 0) {
            cores.insert(core);
        }
    }
    return cores;
}

}  // namespace

NativeDescriptor open_socket(int receive_buffer) {
    start_winsock();
    const SOCKET made = socket(AF_INET, SOCK_STREAM, 0);
    const auto timeout = static_cast<int>(std::chrono::milliseconds(patience).count());
    set_socket_option(made, SOL_SOCKET, SO_RCVTIMEO, timeout);
    set_socket_option(made, SOL_SOCKET, SO_SNDTIMEO, timeout);
    set_socket_option(made, IPPROTO_TCP, TCP_NODELAY, 1);
    if (receive_buffer != 0) {
        set_socket_option(made, SOL_SOCKET, SO_RCVBUF, receive_buffer);
    }
    return made;
}

std::uint16_t bind_free_port(NativeDescriptor socket) {
    sockaddr_in address = loopback(0);
    int size = sizeof address;
    REQUIRE(bind(socket, reinterpret_cast<sockaddr*>(&address), size) == 0);
    getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

void start_listening(NativeDescriptor socket) {
    REQUIRE(listen(socket, 64) == 0);
}

void connect_to(NativeDescriptor socket, std::uint16_t port) {
    const sockaddr_in address = loopback(port);
    REQUIRE(connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
}

bool send_all(NativeDescriptor socket, std::string_view bytes) {
    return send(socket, bytes.data(), static_cast<int>(bytes.size()), 0) == std::ssize(bytes);
}

std::ptrdiff_t receive_some(NativeDescriptor socket, std::span<char> into) {
    const int size = recv(socket, into.data(), static_cast<int>(into.size()), 0);
    const int error = size < 0 ? WSAGetLastError() : 0;
    return error == WSAECONNRESET || error == WSAECONNABORTED ? 0 : size;
}

void close_descriptor(NativeDescriptor descriptor) {
    closesocket(descriptor);
}

bool wait_until_readable(NativeDescriptor descriptor) {
    WSAPOLLFD request{descriptor, POLLIN, 0};
    return WSAPoll(&request, 1, -1) == 1;
}

Pipe::Pipe() : writing_end(open_socket()) {
    const Descriptor listener(open_socket());
    const std::uint16_t port = bind_free_port(listener.get());
    start_listening(listener.get());
    connect_to(writing_end, port);
    reading_end = accept(listener.get(), nullptr, nullptr);
    REQUIRE((prepare_socket(reading_end) && prepare_socket(writing_end)));
}

void Pipe::put(char byte) const {
    REQUIRE(send_all(writing_end, {&byte, 1}));
}

std::string Pipe::take() const {
    char byte = 0;
    const std::ptrdiff_t size = receive_some(reading_end, {&byte, 1});
    return size == 1 ? std::string(1, byte) : size == 0 ? "the end" : "nothing";
}

OpenFile::OpenFile(const std::string& path)
    : descriptor(reinterpret_cast<NativeDescriptor>(
          CreateFileW(to_utf16(path).c_str(), GENERIC_READ, 0, nullptr, CREATE_NEW, 0, nullptr))) {
    REQUIRE(descriptor != no_descriptor);
}

OpenFile::~OpenFile() {
    CloseHandle(std::bit_cast<HANDLE>(descriptor));
}

void set_environment(const char* name, const std::string& value) {
    SetEnvironmentVariableW(to_utf16(name).c_str(),
                            value.empty() ? nullptr : to_utf16(value).c_str());
}

// All heaps, as the program and OpenSSL have different C libraries.
std::size_t heap_in_use() {
    std::vector<HANDLE> heaps(256);
    heaps.resize(GetProcessHeaps(static_cast<DWORD>(heaps.size()), heaps.data()));
    std::size_t bytes = 0;
    for (HANDLE heap : heaps) {
        HeapLock(heap);
        for (PROCESS_HEAP_ENTRY entry{}; HeapWalk(heap, &entry) != 0;) {
            bytes += (entry.wFlags & PROCESS_HEAP_ENTRY_BUSY) != 0 ? entry.cbData : 0;
        }
        HeapUnlock(heap);
    }
    return bytes;
}

// Sockets and files. Handles are multiples of four, and the lowest are used first.
std::size_t count_descriptors() {
    std::size_t count = 0;
    for (std::uintptr_t handle = 4; handle < 8192; handle += 4) {
        count += GetFileType(std::bit_cast<HANDLE>(handle)) != FILE_TYPE_UNKNOWN ? 1 : 0;
    }
    return count;
}

std::size_t count_threads() {
    return thread_ids().size();
}

Cores cores_of_this_thread() {
    return cores_of(GetCurrentThread());
}

Cores cores_of_thread_named(std::string_view name) {
    for (const DWORD id : thread_ids()) {
        const Win32Handle thread(OpenThread(THREAD_QUERY_INFORMATION, FALSE, id));
        if (thread && name_of(thread.get()) == name) {
            return cores_of(thread.get());
        }
    }
    return {};
}

void pin_to(int core) {
    SetThreadAffinityMask(GetCurrentThread(), DWORD_PTR{1} << core);
}

}  // namespace harness
