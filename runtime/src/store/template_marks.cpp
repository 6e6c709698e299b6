#include "store/template_marks.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "store/segment_files.hpp"

namespace fixgen::detail {
namespace {

constexpr std::string_view mark_name = "template";

// One on each line.
constexpr std::array marked_parts{&SessionId::begin_string,       &SessionId::sender_comp_id,
                                  &SessionId::target_comp_id,     &SessionId::sender_sub_id,
                                  &SessionId::target_sub_id,      &SessionId::sender_location_id,
                                  &SessionId::target_location_id, &SessionId::qualifier};

std::filesystem::path mark_path(const std::string& folder, const std::string& name) {
    return std::filesystem::path(journal::SegmentFiles(folder, name).location()) / mark_name;
}

std::optional<SessionId> read_mark(std::istream& mark) {
    SessionId id;
    for (const auto part : marked_parts) {
        std::getline(mark, id.*part);
    }
    return mark.good() ? std::optional(std::move(id)) : std::nullopt;
}

}  // namespace

std::string template_mark(const SessionId& id) {
    std::string mark;
    for (const auto part : marked_parts) {
        mark.append(id.*part) += '\n';
    }
    return mark;
}

std::optional<SessionId> parse_template_mark(const std::string& mark) {
    std::istringstream text(mark);
    return read_mark(text);
}

bool write_template_mark(const std::string& folder, const std::string& name, const SessionId& id) {
    if (folder.empty()) {
        return true;
    }
    const std::filesystem::path path = mark_path(folder, name);
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::ofstream file(path);
    file << template_mark(id);
    return file.flush().good();
}

void erase_template_mark(const std::string& folder, const std::string& name) {
    if (std::error_code ignored; !folder.empty()) {
        std::filesystem::remove(mark_path(folder, name), ignored);
    }
}

bool has_session_folder(const std::string& folder, const std::string& name) {
    std::error_code ignored;
    return !folder.empty() &&
           std::filesystem::exists(mark_path(folder, name).parent_path(), ignored);
}

std::vector<SessionId> read_template_marks(const std::string& folder) {
    std::error_code ignored;
    std::vector<std::filesystem::path> sessions(
        std::filesystem::directory_iterator(folder, ignored), {});
    std::ranges::sort(sessions);
    std::vector<SessionId> ids;
    for (const std::filesystem::path& session : sessions) {
        std::ifstream file(session / mark_name);
        if (std::optional<SessionId> id = read_mark(file)) {
            ids.push_back(std::move(*id));
        }
    }
    return ids;
}

}  // namespace fixgen::detail
