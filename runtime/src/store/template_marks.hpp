#pragma once

// A file beside a journal says that its session was made from an acceptor template, so that the
// next process makes it again. `folder` is FileStorePath; where that is empty, nothing is kept.

#include <fixgen/session/id.hpp>
#include <optional>
#include <string>
#include <vector>

namespace fixgen::detail {

/// The text of the file, which a standby's database holds too.
[[nodiscard]] std::string template_mark(const SessionId& id);
/// Nothing if it is cut short.
[[nodiscard]] std::optional<SessionId> parse_template_mark(const std::string& mark);

/// `name` is the id's text. False if the file cannot be written.
[[nodiscard]] bool write_template_mark(const std::string& folder, const std::string& name,
                                       const SessionId& id);

void erase_template_mark(const std::string& folder, const std::string& name);

/// Whether the session has been there before, marked or not.
[[nodiscard]] bool has_session_folder(const std::string& folder, const std::string& name);

/// In the order of their folders' names.
[[nodiscard]] std::vector<SessionId> read_template_marks(const std::string& folder);

}  // namespace fixgen::detail
