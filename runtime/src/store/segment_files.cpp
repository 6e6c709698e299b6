#include "store/segment_files.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <system_error>

#include "platform/files.hpp"
#include "store/format.hpp"

namespace fixgen::detail::journal {
namespace {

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

// The name is joined last, so that the system cannot tidy it into another.
std::string join(const std::string& store, const std::string& name) {
    const std::string parent = absolute_path(store.empty() ? "." : store);
    return parent + (parent.ends_with('/') ? "" : "/") + name;
}

}  // namespace

// Absolute, since segments are opened long after the program may have changed its working folder.
SegmentFiles::SegmentFiles(const std::string& store, const std::string& session_id)
    : location_{join(store, folder_name(session_id))}, session_id_{session_id} {}

std::string SegmentFiles::path(std::uint64_t index) const {
    std::string digits = std::to_string(index);
    digits.insert(0, 10 - std::min<std::size_t>(digits.size(), 10), '0');
    return location_ + "/" + digits + ".journal";
}

std::vector<std::uint64_t> SegmentFiles::list() const {
    std::vector<std::string> names;
    if (const std::error_code error = list_folder(location_, names)) {
        throw std::system_error{error, location_ + ": cannot list the segments"};
    }
    std::vector<std::uint64_t> indexes;
    for (const std::string& name : names) {
        std::uint64_t index = 0;
        std::from_chars(name.data(), name.data() + name.size(), index);
        if (index != 0 && path(index).ends_with("/" + name)) {
            indexes.push_back(index);
        }
    }
    std::ranges::sort(indexes);
    return indexes;
}

Segment SegmentFiles::read(std::uint64_t index) const {
    const std::string file_path = path(index);
    MappedFile file = MappedFile::read(file_path);
    const SegmentHeader header = SegmentHeader::read(file.bytes(), file_path);
    if (header.session_id != session_id_) {
        throw_damage(file_path, 32, "the file belongs to " + std::string{header.session_id});
    }
    if (header.index != index) {
        throw_damage(file_path, 16, "the file is segment " + std::to_string(header.index));
    }
    return {std::move(file), header.size(), header.numbers_only};
}

}  // namespace fixgen::detail::journal
