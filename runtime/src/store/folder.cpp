#include "store/folder.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <system_error>

#include "fixgen/codec/error.hpp"

namespace fixgen::detail::journal {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno(const std::string& what) {
    throw std::system_error{errno, std::generic_category(), what};
}

void make_folders(const fs::path& path, bool sync) {
    std::error_code ignored;
    if (path.empty() || fs::is_directory(path, ignored)) {
        return;
    }
    make_folders(path.parent_path(), sync);
    if (::mkdir(path.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
        throw_errno(path.string() + ": cannot create the journal's folder");
    }
    if (sync) {
        sync_path(path / "..");
    }
}

std::string made(const std::string& folder, bool sync) {
    make_folders(folder, sync);
    return folder;
}

}  // namespace

Folder::Folder(JournalOptions options)
    : SegmentFiles{options.folder, options.session_id},
      options_{std::move(options)},
      lock_{made(location(), options_.sync) + "/lock"} {
    if (!lock_.held()) {
        throw SetupError{location() + ": the journal of " + options_.session_id +
                         " is in use and locked by another process or session; stop that one, or "
                         "give this one another FileStorePath"};
    }
}

std::size_t Folder::header_size() const noexcept {
    return SegmentHeader{.session_id = options_.session_id}.size();
}

std::uint64_t Folder::file_size(std::uint64_t index) const noexcept {
    struct stat status {};
    return ::stat(path(index).c_str(), &status) == 0 ? static_cast<std::uint64_t>(status.st_size)
                                                     : 0;
}

MappedFile Folder::write(const std::string& file_path, std::size_t size) const {
    MappedFile file = MappedFile::write(file_path, size);
    if (options_.sync) {
        set_read_ahead(file.span(), false);
    }
    return file;
}

MappedFile Folder::create(std::uint64_t index, std::size_t size,
                          const std::function<void()>& pause) const {
    const std::string draft = location() + "/draft";
    std::remove(draft.c_str());
    try {
        MappedFile file = write(draft, size);
        if (pause) {
            pause();
        }
        set_read_ahead(file.span(), false);
        SegmentHeader{index, !options_.keep_messages, options_.session_id}.write(file.data());
        if (index == 1) {
            State::Checkpoint buffer;
            write_record(best_crc32c(), file.data(), header_size(), State{}.checkpoint(buffer, 0));
        }
        set_read_ahead(file.span(), !options_.sync);
        if (options_.sync) {
            sync_path(draft);
        }
        fs::rename(draft, path(index));
        if (options_.sync) {
            sync_path(location());
        }
        return file;
    } catch (const std::system_error& error) {
        std::remove(draft.c_str());
        throw std::system_error{error.code(), path(index) + ": cannot create the segment"};
    }
}

void Folder::remove(std::uint64_t index) const {
    fs::remove(path(index));
}

bool Folder::has_expired(std::uint64_t index, std::uint64_t period_segment) const {
    if (!options_.keep_messages && read(index).numbers_only) {
        return true;
    }
    struct stat status {};
    if (!options_.retention_seconds || index >= period_segment ||
        ::stat(path(index).c_str(), &status) != 0) {
        return false;
    }
    const std::time_t age = std::max<std::time_t>(std::time(nullptr) - status.st_mtime, 0);
    return static_cast<std::uint64_t>(age) >= *options_.retention_seconds;
}

}  // namespace fixgen::detail::journal
