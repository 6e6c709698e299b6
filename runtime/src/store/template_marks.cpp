#include "store/template_marks.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "platform/files.hpp"
#include "store/segment_files.hpp"

namespace fixgen::detail {
namespace {

constexpr const char* mark_name = "/template";

// One on each line.
constexpr std::array marked_parts{&SessionId::begin_string,       &SessionId::sender_comp_id,
                                  &SessionId::target_comp_id,     &SessionId::sender_sub_id,
                                  &SessionId::target_sub_id,      &SessionId::sender_location_id,
                                  &SessionId::target_location_id, &SessionId::qualifier};

/// Nothing where no journal is kept, or where the system would take it for another session's.
std::optional<std::string> session_folder(const std::string& folder, const std::string& name) {
    if (folder.empty()) {
        return std::nullopt;
    }
    std::string path = journal::SegmentFiles(folder, name).location();
    return why_name_is_ambiguous(path).empty() ? std::optional(std::move(path)) : std::nullopt;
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
    SessionId id;
    for (const auto part : marked_parts) {
        std::getline(text, id.*part);
    }
    return text.good() ? std::optional(std::move(id)) : std::nullopt;
}

bool write_template_mark(const std::string& folder, const std::string& name, const SessionId& id) {
    if (folder.empty()) {
        return true;
    }
    const std::optional<std::string> path = session_folder(folder, name);
    return path && !make_folders(*path, Readers::OwnerOnly) &&
           !write_file(*path + mark_name, template_mark(id));
}

void erase_template_mark(const std::string& folder, const std::string& name) {
    if (const std::optional<std::string> path = session_folder(folder, name)) {
        remove_file(*path + mark_name);
    }
}

bool has_session_folder(const std::string& folder, const std::string& name) {
    const std::optional<std::string> path = session_folder(folder, name);
    return path && file_status(*path);
}

std::vector<SessionId> read_template_marks(const std::string& folder) {
    std::vector<std::string> sessions;
    list_folder(folder, sessions);
    std::ranges::sort(sessions);
    std::vector<SessionId> ids;
    for (const std::string& session : sessions) {
        std::string mark;
        read_file(std::string(folder).append("/").append(session).append(mark_name), mark);
        if (std::optional<SessionId> id = parse_template_mark(mark)) {
            ids.push_back(std::move(*id));
        }
    }
    return ids;
}

}  // namespace fixgen::detail
