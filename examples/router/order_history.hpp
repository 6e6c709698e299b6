#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <deque>
#include <fixgen/engine.hpp>
#include <functional>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>

#include "venue.hpp"

/// Rebuilds the venues' orders from the journals, so the router stores nothing of its own for that.
/// A venue's journal says what was sent there and what became of it, and a client's whose it was.
class OrderHistory {
public:
    /// Where the router would send a client's request.
    using Destination = std::function<Venue*(Client&, const fixgen::View&)>;

    OrderHistory(std::deque<Client>& clients, std::deque<Venue>& venues, Destination destination)
        : destination_(std::move(destination)) {
        // A request may have been sent on without having counted as received, hence as_recorded.
        for (Client& client : clients) {
            journals_.push_back(
                {fixgen::read_journal(client.session(), {.as_recorded = true}), &client, nullptr});
        }
        for (Venue& venue : venues) {
            journals_.push_back({fixgen::read_journal(venue.session()), nullptr, &venue});
        }
    }

    /// Reads all the journals side by side, so that only the requests of the moment are in memory.
    void rebuild() {
        std::priority_queue<std::pair<Time, Journal*>, std::vector<std::pair<Time, Journal*>>,
                            std::greater<>>
            turns;
        const auto advance = [&](Journal& journal) {
            journal.entry = journal.reader.next();
            if (journal.entry != nullptr) {
                // Clients go a little ahead, so that the router's answer to a request is known.
                const std::chrono::seconds lead(journal.client != nullptr ? 1 : 0);
                turns.emplace(journal.entry->time.to_sys() - lead, &journal);
            }
        };
        std::ranges::for_each(journals_, advance);
        while (!turns.empty()) {
            Journal& journal = *turns.top().second;
            turns.pop();
            if (journal.entry != nullptr) {
                journal.client != nullptr ? read_client(journal) : read_venue(journal);
                advance(journal);
            }
        }
        for (const Journal& journal : journals_) {
            if (journal.venue != nullptr && journal.unowned + journal.reader.unrecorded() != 0) {
                std::fprintf(stderr, "%s: the journals lack messages, so an order may be unknown\n",
                             std::string(journal.venue->session().name()).c_str());
            }
        }
    }

private:
    using Time = std::chrono::sys_time<std::chrono::microseconds>;

    struct Journal {
        fixgen::JournalReader reader;
        Client* client;
        Venue* venue;
        const fixgen::JournalEntry* entry = nullptr;
        std::uint64_t unowned = 0;
    };

    /// A request that has yet to be seen at a venue.
    struct Asked {
        Request request;
        std::string earlier;
        Venue* destination;
        Time time;
        bool refused = false;
    };
    using ByDigest = std::unordered_multimap<std::string, Asked>;  // of the client's ClOrdID

    void read_client(const Journal& journal) {
        const fixgen::JournalEntry& entry = *journal.entry;
        if (!entry.view) {
            return;
        }
        const fixgen::View& message = *entry.view;
        if (const auto id = message.get(tag::ClOrdID);
            !entry.sent && id && is_request(message.msg_type())) {
            asked_.emplace(digest(*id),
                           Asked{{journal.client, std::string(message.msg_type()), std::string(*id),
                                  entry.seq_num},
                                 std::string(message.get(tag::OrigClOrdID).value_or("")),
                                 destination_(*journal.client, message),
                                 entry.time.to_sys()});
        } else if (entry.sent && message.msg_type() == "j") {
            const auto key = digest(message.get(tag::BusinessRejectRefID).value_or(""));
            for (auto [at, end] = asked_.equal_range(key); at != end; ++at) {
                const Request& request = at->second.request;
                at->second.refused |= request.client == journal.client &&
                                      request.seq_num == message.get<std::uint64_t>(tag::RefSeqNum);
            }
        }
    }

    void read_venue(Journal& journal) {
        const fixgen::JournalEntry& entry = *journal.entry;
        Venue& venue = *journal.venue;
        const std::string_view type = entry.view ? entry.view->msg_type() : "";
        if (entry.sent && is_request(type)) {
            journal.unowned += restore(venue, entry) ? 0 : 1;
        } else if (!entry.sent && (type == "8" || type == "9")) {
            venue.track(*entry.view, venue.id_in(*entry.view));
        } else if (!entry.sent && (type == "3" || type == "j")) {
            venue.refuse(*entry.view);
        }
    }

    bool restore(Venue& venue, const fixgen::JournalEntry& sent) {
        const std::string_view id = sent.view->get(tag::ClOrdID).value_or("");
        auto found = origin_of(venue, sent);
        if (found == asked_.end()) {  // the clock may have been set back
            read_all_clients();
            found = origin_of(venue, sent);
        }
        if (found != asked_.end()) {
            const Asked& asked = found->second;
            venue.claim(id, asked.request, asked.earlier,
                        sent.view->get(tag::OrigClOrdID).value_or(""));
            if (id != asked.request.cl_ord_id) {
                venue.note_replaced_id();
            }
            asked_.erase(found);
        }
        venue.orders().numbered(id, sent.view->msg_type(), sent.seq_num);
        return venue.orders().owner(id) != nullptr;
    }

    /// Several clients may have used one ClOrdID, at other venues or in vain.
    ByDigest::iterator origin_of(Venue& venue, const fixgen::JournalEntry& sent) {
        const std::string_view id = sent.view->get(tag::ClOrdID).value_or("");
        const Client* owner = venue.orders().owner(sent.view->get(tag::OrigClOrdID).value_or(id));
        const auto rank = [&](const Asked& asked) {
            return std::tuple(asked.request.client != owner, asked.destination != &venue,
                              asked.refused, std::chrono::abs(asked.time - sent.time.to_sys()));
        };
        const std::string as_own(id.substr(std::min(id.size(), client_part_size)));
        auto best = asked_.end();
        for (const std::string& key : {digest(id), as_own}) {
            for (auto [at, end] = asked_.equal_range(key); at != end; ++at) {
                const Request& request = at->second.request;
                if (request.msg_type == sent.view->msg_type() &&
                    (id == request.cl_ord_id ||
                     id == own_id(request.client->session().name(), request.cl_ord_id)) &&
                    (best == asked_.end() || rank(at->second) < rank(best->second))) {
                    best = at;
                }
            }
        }
        return best;
    }

    void read_all_clients() {
        for (Journal& journal : journals_) {
            for (; journal.client != nullptr && journal.entry != nullptr;
                 journal.entry = journal.reader.next()) {
                read_client(journal);
            }
        }
    }

    Destination destination_;
    std::deque<Journal> journals_;
    ByDigest asked_;
};
