#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "engine/accept/ports.hpp"
#include "engine/session_factory.hpp"
#include "engine/session_table.hpp"

namespace fixgen::detail {

/// The sessions and templates that an engine has now. Any thread may change it, one at a time, and
/// a change is made whole or not at all. No change waits for a worker to take it up.
class Roster {
public:
    /// A reload speaks only for the members that the settings had, or that their templates made.
    enum class Source : bool { Settings, Code };

    struct Member {
        [[nodiscard]] const SessionSetup& setup() const { return route->setup; }
        [[nodiscard]] bool is_template() const { return setup().template_settings != nullptr; }

        std::string name;
        SharedRoute route;
        Source source = Source::Settings;
        SessionRunner* session = nullptr;  ///< Null for a template, and for a session yet to be.
        /// What this change means for the session, for its journal. Empty leaves it untouched.
        std::string note{};
    };
    using Members = std::vector<Member>;

    struct Terms {
        std::string removal_note{};  ///< For the journals of the sessions that go.
        bool dry_run = false;        ///< Makes every check that leaves nothing behind.
        /// False if the program may not be ready for a further session, or for a template.
        bool may_grow = true;
    };

    Roster(EngineContext& context, SessionTable& sessions)
        : context_(context), sessions_(sessions), factory_(context), ports_(context.network) {}

    /// Returns the index of the first new session. Throws SetupError.
    std::size_t add(std::vector<SessionSetup> setups, Source source);
    /// False if it is no member.
    bool remove(const Session& session);

    /// `edit` turns the members into those that are to be, and what it leaves out is removed.
    /// Throws SetupError.
    void change(const std::function<void(Members&)>& edit, const Terms& terms);
    /// The names of those of these sessions that are no members.
    [[nodiscard]] std::vector<std::string> names_of_new(std::span<const SessionSetup> setups);
    /// Waits a while for removed sessions with the names of these to give up their stores.
    void await_removals(std::span<const SessionSetup> setups) const;

    /// Appends the sessions that a template made in an earlier process.
    static void restore_made_sessions(Members& members, std::size_t acceptor_template);
    /// Makes the sessions that another engine's templates have made, as far as a template here
    /// matches, and removes the made sessions named in `gone`. Throws SetupError.
    void follow_made_sessions(std::span<const SessionId> made, std::span<const std::string> gone);
    /// Empty if there is no template.
    [[nodiscard]] std::string first_template_name();

    /// A session that a template would make, with no store and no place in the table yet.
    /// `reserved` count against the template's limit. Throws SetupError, with the reason to refuse
    /// the Logon.
    std::unique_ptr<SessionRunner> make_candidate(const SharedRoute& acceptor_template,
                                                  const SessionId& id, std::size_t reserved);
    /// Takes the candidate unless it throws SetupError.
    void admit(const SharedRoute& acceptor_template, std::unique_ptr<SessionRunner>& candidate);

private:
    /// A session that is to join: a new one, or with a store one that exists without.
    struct Joiner {
        Member* member;
        std::unique_ptr<SessionRunner> added{};
        OpenStore store{};
    };

    void become(Members next, const Terms& terms,
                std::unique_ptr<SessionRunner>* candidate = nullptr);
    [[nodiscard]] SessionRunner* find_removed(const Member& member,
                                              const Dictionary* dictionary) const;
    [[nodiscard]] Ports::Plan plan_ports(const Members& members) const;
    void publish(Members& next, std::vector<Joiner> joiners, const Ports::Plan& ports,
                 const std::string& removal_note);
    void check_room(const Route& acceptor_template, const std::string& name,
                    std::size_t reserved) const;

    EngineContext& context_;
    SessionTable& sessions_;
    std::mutex mutex_;
    SessionFactory factory_;
    Ports ports_;
    Members members_;
};

}  // namespace fixgen::detail
