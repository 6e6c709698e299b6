#include "store/folder.hpp"

#include <algorithm>
#include <system_error>

#include "fixgen/codec/error.hpp"
#include "platform/clock.hpp"
#include "platform/files.hpp"

namespace fixgen::detail::journal {
namespace {

void require_own_folder(const std::string& folder, const JournalOptions& options) {
    if (const std::string cause = why_name_is_ambiguous(folder); !cause.empty()) {
        throw SetupError{folder + ": this cannot be the journal of " + options.session_id +
                         ", as " + cause +
                         "; give the session a SessionQualifier, which starts a new journal at 1"};
    }
}

std::string made(const std::string& folder, const JournalOptions& options) {
    require_own_folder(folder, options);
    for (const std::string& missing : missing_folders(folder)) {
        if (const std::error_code error = make_folder(missing, Readers::OwnerOnly)) {
            throw std::system_error{error, missing + ": cannot create the journal's folder"};
        }
        if (options.sync) {
            sync_path(missing + "/..");
        }
    }
    require_own_folder(folder, options);  // another session may have made it meanwhile
    return folder;
}

}  // namespace

Folder::Folder(JournalOptions options)
    : SegmentFiles{options.folder, options.session_id},
      options_{std::move(options)},
      lock_{made(location(), options_) + "/lock"} {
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
    return file_status(path(index)).value_or(FileStatus{}).size;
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
    remove_file(draft);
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
        if (const std::error_code error = replace_file(draft, path(index))) {
            throw std::system_error{error};
        }
        if (options_.sync) {
            sync_path(location());
        }
        return file;
    } catch (const std::system_error& error) {
        remove_file(draft);
        throw std::system_error{error.code(), path(index) + ": cannot create the segment"};
    }
}

void Folder::remove(std::uint64_t index) const {
    if (const std::error_code error = remove_file(path(index))) {
        throw std::system_error{error, path(index) + ": cannot delete the segment"};
    }
}

bool Folder::has_expired(std::uint64_t index, std::uint64_t period_segment) const {
    if (!options_.keep_messages && read(index).numbers_only) {
        return true;
    }
    if (!options_.retention_seconds || index >= period_segment) {
        return false;
    }
    const std::optional<FileStatus> status = file_status(path(index));
    if (!status) {
        return false;
    }
    const auto age = std::chrono::floor<std::chrono::seconds>(wall_clock()) - status->written;
    return static_cast<std::uint64_t>(std::max(age, {}).count()) >= *options_.retention_seconds;
}

}  // namespace fixgen::detail::journal
