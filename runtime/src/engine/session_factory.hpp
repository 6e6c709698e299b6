#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "engine/accept/ports.hpp"
#include "engine/session_table.hpp"

namespace fixgen::detail {

/// Turns settings into sessions, with their stores and the ports and certificates that they share.
class SessionFactory {
public:
    SessionFactory(EngineContext& context, SessionTable& sessions)
        : context_(context), sessions_(sessions) {}

    /// Adds all, or throws SetupError and adds none. Returns the first one's index. For any thread.
    std::size_t add(std::vector<SessionSetup> setups);

private:
    using Sessions = std::vector<std::unique_ptr<SessionRunner>>;

    void check(const std::vector<SessionSetup>& setups) const;
    void prepare_log(const SessionSetup& setup, const std::string& name);
    OpenStore open_store(SessionSetup& setup, const std::string& name);
    void warn_of_unused_handlers(const Sessions& added);

    EngineContext& context_;
    SessionTable& sessions_;
    std::mutex adding_;
    Ports ports_{context_.network};
    std::vector<Reachable> reachable_;
};

}  // namespace fixgen::detail
