#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "engine/accept/listener.hpp"
#include "engine/session_table.hpp"

namespace fixgen::detail {

/// Throws the SetupError for a key that this machine cannot honour, unless `problem` is empty.
void require_setting(const std::string& origin, std::string_view key, const std::string& problem);

/// Turns settings into sessions, with their stores and the ports and certificates that they share.
class SessionFactory {
public:
    SessionFactory(EngineContext& context, SessionTable& sessions)
        : context_(context), sessions_(sessions) {}

    /// Adds all, or throws SetupError and adds none. Returns the first one's index. For any thread.
    std::size_t add(std::vector<SessionSetup> setups);

private:
    struct Port {
        const SessionSetup* first;
        std::shared_ptr<Listener> listener;
    };
    struct Credentials {
        const SessionSetup* first;
        std::shared_ptr<const TlsContext> context;
    };
    struct Addition {
        std::vector<std::unique_ptr<SessionRunner>> sessions;
        std::vector<Port> ports;
        std::vector<Credentials> credentials;
    };

    void check(const std::vector<SessionSetup>& setups) const;
    void prepare_log(const SessionSetup& setup, const std::string& name);
    OpenStore open_store(const SessionSetup& setup, const std::string& name);
    void prepare_network(Connector& connector, Addition& addition);
    void warn_of_unused_handlers(const Addition& addition);
    void publish(Addition addition);

    EngineContext& context_;
    SessionTable& sessions_;
    std::mutex adding_;
    std::vector<Port> ports_;
    std::vector<Credentials> credentials_;
};

}  // namespace fixgen::detail
