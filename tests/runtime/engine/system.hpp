#pragma once

// What the tests need of the operating system. Each has its own source.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <fixgen/platform/native_descriptor.hpp>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace harness {

using fixgen::NativeDescriptor;

inline constexpr auto no_descriptor = static_cast<NativeDescriptor>(-1);
/// Long enough for a machine under heavy load.
inline constexpr std::chrono::seconds patience{60};

// Blocking TCP on the loopback, whose calls give up when patience ends.
NativeDescriptor open_socket(int receive_buffer = 0);
std::uint16_t bind_free_port(NativeDescriptor socket);
void start_listening(NativeDescriptor socket);
void connect_to(NativeDescriptor socket, std::uint16_t port);
bool send_all(NativeDescriptor socket, std::string_view bytes);
/// Zero once the peer has closed or reset the connection, and negative for any other failure.
std::ptrdiff_t receive_some(NativeDescriptor socket, std::span<char> into);
void close_descriptor(NativeDescriptor descriptor);

bool wait_until_readable(NativeDescriptor descriptor);

/// Two ends that never block and can be watched: a pipe, or on Windows a pair of sockets.
struct Pipe {
    Pipe();
    Pipe(const Pipe&) = delete;
    ~Pipe() {
        close_descriptor(reading_end);
        close_descriptor(writing_end);
    }
    void put(char byte) const;
    /// A byte, "nothing", or "the end" once no copy of the writing end is open.
    [[nodiscard]] std::string take() const;

    NativeDescriptor reading_end = no_descriptor;
    NativeDescriptor writing_end = no_descriptor;
};

/// A new regular file, held open.
struct OpenFile {
    explicit OpenFile(const std::string& path);
    OpenFile(const OpenFile&) = delete;
    ~OpenFile();

    NativeDescriptor descriptor;
};

/// Removes the variable if the value is empty.
void set_environment(const char* name, const std::string& value);

// Of this process.
std::size_t heap_in_use();
std::size_t count_descriptors();
std::size_t count_threads();

using Cores = std::set<int>;

Cores cores_of_this_thread();
/// Empty until there is one.
Cores cores_of_thread_named(std::string_view name);
void pin_to(int core);

}  // namespace harness
