#include "fixgen/engine/read_journal.hpp"

#include "engine/session/session_backend.hpp"

namespace fixgen {

JournalReader read_journal(const Session& session, const JournalFilter& filter) {
    const std::string& folder =
        static_cast<const detail::SessionBackend&>(session).setup().journal.folder;
    if (folder.empty()) {
        return {};
    }
    return {folder, std::string(session.name()), session.dictionary(), filter};
}

}  // namespace fixgen
