#include "store/folder.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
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

// FIX.4.4:A->B becomes FIX.4.4+A+B: safe in a shell, and never a path out of the store.
std::string folder_name(std::string_view id) {
    std::string name;
    for (std::size_t at = 0; at < id.size(); ++at) {
        const char letter = id[at];
        if (letter == ':' || id.substr(at).starts_with("->")) {
            name += '+';
            at += letter == ':' ? 0 : 1;
        } else if ((letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') ||
                   (letter >= 'a' && letter <= 'z') || letter == '_' ||
                   (at != 0 && (letter == '.' || letter == '-'))) {
            name += letter;
        } else {
            std::array<char, 4> escape{};
            std::snprintf(escape.data(), escape.size(), "%%%02X", letter & 0xFF);
            name += escape.data();
        }
    }
    return name;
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

std::string make_session_folder(const JournalOptions& options) {
    const fs::path path = fs::path{options.folder} / folder_name(options.session_id);
    make_folders(path, options.sync);
    return path;
}

}  // namespace

Folder::Folder(JournalOptions options)
    : options_{std::move(options)}, path_{make_session_folder(options_)}, lock_{path_ + "/lock"} {
    if (!lock_.held()) {
        throw SetupError{path_ + ": the journal of " + options_.session_id +
                         " is in use and locked by another process or session; stop that one, or "
                         "give this one another FileStorePath"};
    }
    // New segments are made long after the program may have changed its working folder.
    path_ = fs::absolute(path_);
}

std::string Folder::path(std::uint64_t index) const {
    std::string digits = std::to_string(index);
    digits.insert(0, 10 - std::min<std::size_t>(digits.size(), 10), '0');
    return path_ + "/" + digits + ".journal";
}

std::size_t Folder::header_size() const noexcept {
    return SegmentHeader{.session_id = options_.session_id}.size();
}

std::uint64_t Folder::file_size(std::uint64_t index) const noexcept {
    struct stat status {};
    return ::stat(path(index).c_str(), &status) == 0 ? static_cast<std::uint64_t>(status.st_size)
                                                     : 0;
}

std::vector<std::uint64_t> Folder::list() const {
    std::vector<std::uint64_t> indexes;
    for (const fs::directory_entry& entry : fs::directory_iterator{path_}) {
        const std::string name = entry.path().filename();
        std::uint64_t index = 0;
        std::from_chars(name.data(), name.data() + name.size(), index);
        if (index != 0 && path(index).ends_with("/" + name)) {
            indexes.push_back(index);
        }
    }
    std::ranges::sort(indexes);
    return indexes;
}

Segment Folder::read(std::uint64_t index) const {
    const std::string file_path = path(index);
    MappedFile file = MappedFile::read(file_path);
    const SegmentHeader header = SegmentHeader::read(file.bytes(), file_path);
    if (header.session_id != options_.session_id) {
        throw_damage(file_path, 32, "the file belongs to " + std::string{header.session_id});
    }
    if (header.index != index) {
        throw_damage(file_path, 16, "the file is segment " + std::to_string(header.index));
    }
    return {std::move(file), header.size(), header.numbers_only};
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
    const std::string draft = path_ + "/draft";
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
            sync_path(path_);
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
