#include <doctest/doctest.h>
#include <fcntl.h>
#include <malloc.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sched.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "system.hpp"

namespace harness {
namespace {

sockaddr_in loopback(std::uint16_t port) {
    return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
}

std::size_t entries_in(const char* folder) {
    return static_cast<std::size_t>(std::distance(std::filesystem::directory_iterator(folder), {}));
}

Cores cores_of(pid_t thread) {
    cpu_set_t mask{};
    sched_getaffinity(thread, sizeof mask, &mask);
    Cores cores;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &mask)) {
            cores.insert(core);
        }
    }
    return cores;
}

}  // namespace

int open_socket(int receive_buffer) {
    const int made = socket(AF_INET, SOCK_STREAM, 0);
    const timeval timeout{patience.count(), 0};
    const int on = 1;
    setsockopt(made, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    setsockopt(made, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (receive_buffer != 0) {
        setsockopt(made, SOL_SOCKET, SO_RCVBUF, &receive_buffer, sizeof receive_buffer);
    }
    return made;
}

std::uint16_t bind_free_port(int socket) {
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    REQUIRE(bind(socket, reinterpret_cast<sockaddr*>(&address), size) == 0);
    getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

void start_listening(int socket) {
    REQUIRE(listen(socket, 64) == 0);
}

void connect_to(int socket, std::uint16_t port) {
    const sockaddr_in address = loopback(port);
    REQUIRE(connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
}

bool send_all(int socket, std::string_view bytes) {
    return send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

std::ptrdiff_t receive_some(int socket, std::span<char> into) {
    const ssize_t size = recv(socket, into.data(), into.size(), 0);
    return size < 0 && errno == ECONNRESET ? 0 : size;
}

void close_descriptor(int descriptor) {
    close(descriptor);
}

bool wait_until_readable(int descriptor) {
    pollfd request{descriptor, POLLIN, 0};
    return poll(&request, 1, -1) == 1;
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    REQUIRE(pipe2(ends.data(), O_NONBLOCK) == 0);
    reading_end = ends[0];
    writing_end = ends[1];
}

void Pipe::put(char byte) const {
    REQUIRE(write(writing_end, &byte, 1) == 1);
}

std::string Pipe::take() const {
    char byte = 0;
    const ssize_t size = read(reading_end, &byte, 1);
    return size == 1 ? std::string(1, byte) : size == 0 ? "the end" : "nothing";
}

OpenFile::OpenFile(const std::string& path)
    : descriptor(open(path.c_str(), O_CREAT | O_RDONLY, 0600)) {
    REQUIRE(descriptor != no_descriptor);
}

OpenFile::~OpenFile() {
    close(descriptor);
}

void set_environment(const char* name, const std::string& value) {
    REQUIRE((value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1)) == 0);
}

std::size_t heap_in_use() {
    return mallinfo2().uordblks;
}

std::size_t count_descriptors() {
    return entries_in("/proc/self/fd");
}

std::size_t count_threads() {
    return entries_in("/proc/self/task");
}

Cores cores_of_this_thread() {
    return cores_of(0);
}

Cores cores_of_thread_named(std::string_view name) {
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
        std::string found;
        std::ifstream(task.path() / "comm") >> found;
        if (found == name) {
            return cores_of(std::stoi(task.path().filename()));
        }
    }
    return {};
}

void pin_to(int core) {
    cpu_set_t mask{};
    CPU_SET(core, &mask);
    sched_setaffinity(0, sizeof mask, &mask);
}

}  // namespace harness
