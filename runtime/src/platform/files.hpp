#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// A path is UTF-8 on every system, of any length, and may have '/' between its parts. With MinGW,
// std::filesystem and the streams would take such a string for Latin-1.

namespace fixgen::detail {

/// With '/' between its parts. Throws std::system_error.
std::string absolute_path(const std::string& path);

/// The same, with no "." or ".." among its parts.
std::string normal_path(const std::string& path);

struct FileStatus {
    bool is_folder = false;
    bool is_regular = false;  // and so no pipe or device either
    std::uint64_t size = 0;
    std::chrono::sys_seconds written;
};

/// Nothing if the path is missing or out of reach.
std::optional<FileStatus> file_status(const std::string& path);

bool is_folder(const std::string& path);
bool is_regular_file(const std::string& path);

/// Adds the names in a folder, in no order.
std::error_code list_folder(const std::string& path, std::vector<std::string>& names);

/// The folders that must be made for an absolute path to be one, the outermost first.
std::vector<std::string> missing_folders(std::string path);

enum class Readers : std::uint8_t { Usual, OwnerOnly };

/// Its parent must be there. It is no failure that the name is taken.
std::error_code make_folder(const std::string& path, Readers readers);

/// The same with any missing parents, for an absolute path.
std::error_code make_folders(const std::string& path, Readers readers);

/// Only an empty one.
std::error_code remove_folder(const std::string& path);

/// Frees the name at once, even if the file is open or mapped. It need not be there.
std::error_code remove_file(const std::string& path);

/// Either file may be mapped. If `to` is, its name may be missing for a moment.
std::error_code replace_file(const std::string& from, const std::string& to);

/// Appends the file's bytes, and stops once there are more than `limit`.
std::error_code read_file(const std::string& path, std::string& bytes,
                          std::size_t limit = SIZE_MAX);

/// Replaces what the file held. A new one is for its owner only.
std::error_code write_file(const std::string& path, std::string_view bytes);

/// Whether the name of a file may hold this character.
bool is_allowed_in_names(char character);

/// Why this system would take the last part of the path for something else, such as a device or a
/// folder whose name differs in case. Empty if it would not.
std::string why_name_is_ambiguous(const std::string& path);

}  // namespace fixgen::detail
