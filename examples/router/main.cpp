// Forwards orders from clients (acceptor sessions) to venues (initiator sessions), and their
// reports back, with every body unchanged.
//
// An order goes to the venue whose TargetCompID is in its DeliverToCompID(128) or
// ExDestination(100), or else to its client's DefaultVenue. Clients without that key share the
// venues out in turn. A cancel or replace follows its order. Reports find their client by
// ClOrdID(11), through a table in memory: after a restart, a report on an earlier order needs a
// DeliverToCompID.

#include <cstdio>
#include <deque>
#include <fixgen/engine.hpp>
#include <map>
#include <vector>

#include "owners.hpp"

namespace {

namespace tag {
constexpr std::uint32_t cl_ord_id = 11, msg_seq_num = 34, ord_status = 39, orig_cl_ord_id = 41,
                        poss_dup = 43, ref_seq_num = 45, text = 58, poss_resend = 97,
                        ex_destination = 100, deliver_to = 128, ref_msg_type = 372,
                        reject_ref_id = 379, reject_reason = 380;
}

enum BusinessRejectReason { Other = 0, UnknownId = 1, ApplicationNotAvailable = 4 };

struct Venue {
    fixgen::Session& session;
    Owners owners{};
};

class Router {
public:
    /// A session's user data is its venue: for a client, the one that its orders go to by default.
    void learn_routes(fixgen::Engine& engine) {
        std::vector<fixgen::Session*> clients;
        for (std::size_t index = 0; index < engine.session_count(); ++index) {
            fixgen::Session& session = engine.session(index);
            if (is_client(session)) {
                clients.push_back(&session);
                clients_.emplace(session.id().target_comp_id, &session);
            } else {
                session.set_user_data(&venues_.emplace_back(session));
                venue_names_.emplace(session.id().target_comp_id, &venues_.back());
            }
        }
        if (venues_.empty()) {
            throw fixgen::SetupError("error: the router needs a venue: an initiator session");
        }
        for (std::size_t index = 0; index < clients.size(); ++index) {
            const auto name = clients[index]->setting("DefaultVenue");
            Venue* venue = name ? named(venue_names_, *name) : &venues_[index % venues_.size()];
            if (venue == nullptr) {
                throw fixgen::SetupError("error: DefaultVenue=" + std::string(*name) +
                                         " is no initiator's TargetCompID");
            }
            clients[index]->set_user_data(venue);
        }
    }

    bool on_message(fixgen::Session& session, const fixgen::View& message) {
        const std::string_view type = message.msg_type();
        auto& venue = *static_cast<Venue*>(session.user_data());
        if (&venue.session == &session && (type == "8" || type == "9" || type == "j")) {
            route_report(venue, message);
        } else if (&venue.session != &session &&
                   (type == "D" || type == "F" || type == "G" || type == "H")) {
            route_order(session, message);
        } else if (type != "j") {
            return false;
        }
        return true;
    }

    /// With several threads a send is only queued, and the venue may go down just after it.
    void on_send_failed(fixgen::Session& session, const fixgen::SendFailure& failure) {
        auto& venue = *static_cast<Venue*>(session.user_data());
        const std::string fields = '\x01' + std::string(failure.body);
        const std::size_t at = fields.find(
            "\x01"
            "11=");
        if (is_client(session) || at == std::string::npos) {
            return;
        }
        const std::string id = fields.substr(at + 4, fields.find('\x01', at + 1) - at - 4);
        if (fixgen::Session* client = venue.owners.find(id)) {
            venue.owners.finish(id);
            reject(*client, {failure.msg_type, id}, ApplicationNotAvailable,
                   to_string(failure.error.code));
        }
    }

private:
    /// What a reject refers to.
    struct Reference {
        Reference(std::string_view type, std::string_view id) : msg_type(type), cl_ord_id(id) {}
        Reference(const fixgen::View& message)
            : msg_type(message.msg_type()),
              cl_ord_id(message.get(tag::cl_ord_id)),
              seq_num(message.get(tag::msg_seq_num)) {}

        std::string_view msg_type;
        std::optional<std::string_view> cl_ord_id;
        std::optional<std::string_view> seq_num;
    };

    template <class T>
    using Names = std::map<std::string, T*, std::less<>>;

    template <class T>
    static T* named(const Names<T>& names, std::string_view name) {
        const auto found = names.find(name);
        return found == names.end() ? nullptr : found->second;
    }

    static bool is_client(const fixgen::Session& session) { return session.port() != 0; }

    Venue* venue_for(fixgen::Session& client, const fixgen::View& order) {
        if (const auto name = order.get(tag::deliver_to)) {
            return named(venue_names_, *name);
        }
        const std::uint32_t id_tag = order.msg_type() == "H" ? tag::cl_ord_id : tag::orig_cl_ord_id;
        if (const auto earlier = order.get(id_tag)) {
            for (Venue& venue : venues_) {
                if (venue.owners.find(*earlier) == &client) {
                    return &venue;
                }
            }
        }
        const auto name = order.get(tag::ex_destination);
        return name ? named(venue_names_, *name) : static_cast<Venue*>(client.user_data());
    }

    void route_order(fixgen::Session& client, const fixgen::View& order) {
        Venue* venue = venue_for(client, order);
        const auto id = order.get(tag::cl_ord_id);
        const auto earlier = order.get(tag::orig_cl_ord_id);
        if (venue == nullptr || !id) {
            reject(client, order, UnknownId, id ? "Unknown venue" : "No ClOrdID");
        } else if (!venue->session.logged_on() && order.get(tag::poss_dup) != "Y") {
            // A resent order waits for its venue instead: its first copy may be live there.
            reject(client, order, ApplicationNotAvailable, "The venue is not available");
        } else if (const auto* owner = earlier ? venue->owners.find(*earlier) : nullptr;
                   (owner != nullptr && owner != &client) || !venue->owners.claim(*id, client)) {
            reject(client, order, Other, "That ClOrdID is another client's");
        } else if (const auto sent = pass_on(order, venue->session); !sent) {
            venue->owners.finish(*id);
            reject(client, order, ApplicationNotAvailable, to_string(sent.error().code));
        }
    }

    void route_report(Venue& venue, const fixgen::View& report) {
        const std::string_view ids[] = {report.get(tag::cl_ord_id).value_or(""),
                                        report.get(tag::orig_cl_ord_id).value_or(""),
                                        report.get(tag::reject_ref_id).value_or("")};
        fixgen::Session* client = nullptr;
        for (const std::string_view id : ids) {
            client = client != nullptr || id.empty() ? client : venue.owners.find(id);
        }
        if (client == nullptr) {
            client = named(clients_, report.get(tag::deliver_to).value_or(""));
        }
        if (client == nullptr) {
            complain(venue, report, "no client has that order");
            if (report.msg_type() != "j") {
                reject(venue.session, report, UnknownId, "No client has this order");
            }
            return;
        }
        // A client that is logged out gets it by resend, unless its session resets.
        const auto sent = pass_on(report, *client);
        if (!sent && sent.error().code == fixgen::ErrorCode::NotLoggedOn) {
            complain(venue, report, "its client is logged out, and takes no resends");
        } else if (!sent) {
            // Throwing leaves it unreceived, so that the venue sends it again.
            throw std::runtime_error("cannot pass a report on: " + to_string(sent.error()));
        }
        const std::string_view status = report.get(tag::ord_status).value_or("");
        if (report.msg_type() == "8" && (status == "2" || status == "4" || status == "C")) {
            venue.owners.finish(ids[0]);
            venue.owners.finish(ids[1]);
        } else if (report.msg_type() == "9" || status == "8") {
            venue.owners.finish(ids[0]);
        }
    }

    static void complain(const Venue& venue, const fixgen::View& report, const char* why) {
        std::fprintf(stderr, "%s: message %s was not passed on: %s\n",
                     std::string(venue.session.name()).c_str(),
                     std::string(report.get(tag::msg_seq_num).value_or("")).c_str(), why);
    }

    /// What may be a repeat gets a new number here, so it has to say so in another way.
    static fixgen::Result<fixgen::Sent> pass_on(const fixgen::View& message, fixgen::Session& to) {
        if (message.get(tag::poss_dup) == "Y" || message.get(tag::poss_resend) == "Y") {
            return to.start(message).set(tag::poss_resend, true).send();
        }
        return to.forward(message);
    }

    static void reject(fixgen::Session& session, const Reference& message, int reason,
                       std::string_view why) {
        auto reply = session.start("j");
        reply.set(tag::ref_msg_type, message.msg_type)
            .set(tag::reject_reason, reason)
            .set(tag::text, why);
        if (message.seq_num) {
            reply.set(tag::ref_seq_num, *message.seq_num);
        }
        if (message.cl_ord_id) {
            reply.set(tag::reject_ref_id, *message.cl_ord_id);
        }
        if (const auto sent = reply.send(); !sent) {
            throw std::runtime_error("cannot send a reject: " + to_string(sent.error()));
        }
    }

    std::deque<Venue> venues_;
    Names<Venue> venue_names_;
    Names<fixgen::Session> clients_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: router SETTINGS.cfg\n", stderr);
        return 2;
    }
    try {
        Router router;
        fixgen::Engine engine(fixgen::Settings::from_file(argv[1]).declare({"DefaultVenue"}),
                              router);
        router.learn_routes(engine);
        engine.stop_on_signals();
        engine.run();
    } catch (const fixgen::SetupError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
