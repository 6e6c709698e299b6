#pragma once

#include <memory>
#include <set>
#include <string>

#include "engine/session/session_runner.hpp"

namespace fixgen::detail {

/// Turns settings into a session, with its dictionary and its store. One thread at a time uses it.
/// All but the last two members throw SetupError.
class SessionFactory {
public:
    explicit SessionFactory(EngineContext& context) : context_(context) {}

    /// What only this engine and this machine can tell.
    void check(const SessionSetup& setup);
    /// That its sessions will find a dictionary, where that can be known.
    void check_template(DictionaryChooser& chooser, const SessionSetup& setup) const;
    /// That `open_store` could write where it has to. It leaves nothing behind.
    void check_folders(const SessionSetup& setup) const;
    Dictionaries choose(DictionaryChooser& chooser, const SessionSetup& setup) const;
    /// Also begins its log files.
    OpenStore open_store(const SessionSetup& setup, const std::string& name);
    std::unique_ptr<SessionRunner> make(const SharedRoute& route, std::size_t index,
                                        const Dictionaries& dictionaries, OpenStore store) const;

    void mask_secrets(const SessionSetup& setup);
    void warn_of_unused_handlers(const SessionRunner& session);

private:
    EngineContext& context_;
    SocketOptions checked_options_;
    std::set<std::pair<const Callbacks*, const Dictionary*>> warned_;
};

}  // namespace fixgen::detail
