#pragma once

#include <deque>
#include <fixgen/engine.hpp>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "client.hpp"
#include "venue.hpp"

/// For a venue's session, that venue alone. For a client's, also its default venue, if it has one.
struct Route {
    Client* client = nullptr;
    Venue* venue = nullptr;
};

/// The clients and the venues. A session that a reload or a template adds is learnt in its first
/// callback. Any thread may call it.
class Routes {
public:
    /// Before the engine runs. Throws SetupError.
    void learn_all(fixgen::Engine& engine) {
        engine_ = &engine;
        for (const bool venues : {true, false}) {
            for (std::size_t index = 0; index < engine.session_count(); ++index) {
                fixgen::Session& session = engine.session(index);
                if (is_venue(session) == venues && of(session).venue == nullptr) {
                    const auto name = session.setting("DefaultVenue");
                    throw fixgen::SetupError(
                        venues_.empty() ? "error: the router needs a venue: an initiator session"
                                        : "error: DefaultVenue=" + std::string(name.value_or("")) +
                                              " is no initiator's TargetCompID");
                }
            }
        }
    }

    /// In a callback of that session. After the first it takes no lock.
    const Route& of(fixgen::Session& session) {
        if (session.user_data() == nullptr) {
            session.set_user_data(&learn(session));
        }
        return *static_cast<const Route*>(session.user_data());
    }

    Route& learn(fixgen::Session& session) {
        const std::lock_guard lock(mutex_);
        if (const auto known = routes_.find(&session); known != routes_.end()) {
            return known->second;
        }
        const std::string& name = session.id().target_comp_id;
        Route route;
        if (is_venue(session)) {
            route.venue = &venues_.emplace_back(session);
            give_name(venue_names_, name, route.venue);
        } else {
            route = {&clients_.emplace_back(*engine_, session), default_venue(session)};
            give_name(client_names_, name, route.client);
        }
        return routes_[&session] = route;
    }

    Client* client_named(std::string_view name) { return named(client_names_, name); }
    Venue* venue_named(std::string_view name) { return named(venue_names_, name); }

    /// Returns visit(clients, venues), during which no other thread adds to them.
    template <class Visit>
    auto with_all(Visit visit) {
        const std::lock_guard lock(mutex_);
        return visit(clients_, venues_);
    }

private:
    template <class T>
    using Names = std::map<std::string, T*, std::less<>>;

    static bool is_venue(const fixgen::Session& session) { return session.port() == 0; }

    /// A name stays with the first session that had it, until that is removed.
    template <class T>
    static void give_name(Names<T>& names, const std::string& name, T* bearer) {
        if (T*& holder = names[name]; holder == nullptr || holder->session().removed()) {
            holder = bearer;
        }
    }

    template <class T>
    T* named(const Names<T>& names, std::string_view name) {
        const std::lock_guard lock(mutex_);
        const auto found = names.find(name);
        return found == names.end() ? nullptr : found->second;
    }

    Venue* default_venue(const fixgen::Session& client) {
        const auto name = client.setting("DefaultVenue");
        for (; searched_ < engine_->session_count(); ++searched_) {
            if (fixgen::Session& other = engine_->session(searched_); is_venue(other)) {
                learn(other);
            }
        }
        std::vector<Venue*> present;
        for (Venue& venue : venues_) {
            if (!venue.session().removed()) {
                present.push_back(&venue);
            }
        }
        const std::size_t turn = turn_++;
        if (name) {
            return venue_named(*name);
        }
        return present.empty() ? nullptr : present[turn % present.size()];
    }

    fixgen::Engine* engine_ = nullptr;
    std::recursive_mutex mutex_;
    std::deque<Client> clients_;
    std::deque<Venue> venues_;
    Names<Client> client_names_;
    Names<Venue> venue_names_;
    std::map<const fixgen::Session*, Route> routes_;
    std::size_t searched_ = 0;  // for venues, among the engine's sessions
    std::size_t turn_ = 0;
};
