#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "engine/roster/roster.hpp"
#include "engine/roster/roster_thread.hpp"

namespace fixgen::detail {

/// Turns a Logon that matches a template into a session. The roster's thread makes a candidate with
/// no store, its worker authenticates the Logon, and only then does the roster's thread open the
/// store and hand the connection over. So a stranger leaves nothing behind.
class TemplateLogons {
public:
    TemplateLogons(EngineContext& context, Roster& roster, RosterThread& thread);

    /// Once every thread has stopped.
    void release();

private:
    struct Attempt {
        SharedRoute acceptor_template;
        SessionId id;
        std::shared_ptr<Arrival> arrival;
        std::unique_ptr<SessionRunner> candidate{};
    };

    bool offer(Attempt attempt);
    void prepare(Attempt& attempt);
    void authenticate(Attempt& attempt);
    void admit(Attempt& attempt);
    void refuse(Attempt& attempt, DisconnectReason reason, const std::string& why);
    void forget(Attempt& attempt);

    EngineContext& context_;
    Roster& roster_;
    RosterThread& thread_;
    std::mutex mutex_;
    std::map<std::string, Attempt> attempts_;  // each belongs to the thread that has its next step
    /// Refused candidates for which `authenticate` made a Sender, a timer or a send.
    std::vector<std::unique_ptr<SessionRunner>> still_in_use_;
};

}  // namespace fixgen::detail
