#include "platform/text_output.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace fixgen::detail {
namespace {

std::error_code write_whole_text(int file, std::string_view text) noexcept {
    while (!text.empty()) {
        const ssize_t written = ::write(file, text.data(), text.size());
        if (written < 0 && errno != EINTR) {
            return {errno, std::generic_category()};
        }
        text.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return {};
}

}  // namespace

std::error_code append_to_file(const std::string& path, std::string_view text) noexcept {
    const int file = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) {
        return {errno, std::generic_category()};
    }
    const std::error_code error = write_whole_text(file, text);
    ::close(file);
    return error;
}

std::error_code write_to_stderr(std::string_view text) noexcept {
    return write_whole_text(STDERR_FILENO, text);
}

void ignore_terminal_hangup() noexcept {
    std::signal(SIGHUP, SIG_IGN);
}

}  // namespace fixgen::detail
