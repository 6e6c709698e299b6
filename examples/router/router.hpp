#pragma once

#include <cstdio>
#include <deque>
#include <fixgen/engine.hpp>
#include <map>
#include <string>
#include <vector>

#include "client.hpp"
#include "fields.hpp"
#include "orders.hpp"

/// The handler. It needs no flow control: while a venue is slow, throttled or short of disk, the
/// engine stops reading from the clients that send to it.
class Router {
public:
    void learn_routes(fixgen::Engine& engine) {
        routes_.resize(engine.session_count());
        for (std::size_t index = 0; index < routes_.size(); ++index) {
            fixgen::Session& session = engine.session(index);
            const std::string& name = session.id().target_comp_id;
            if (session.port() != 0) {
                routes_[index].client = &clients_.emplace_back(session);
                client_names_.emplace(name, &clients_.back());
            } else {
                routes_[index].venue = &venues_.emplace_back(session);
                venue_names_.emplace(name, &venues_.back());
            }
        }
        if (venues_.empty()) {
            throw fixgen::SetupError("error: the router needs a venue: an initiator session");
        }
        for (std::size_t index = 0, turn = 0; index < routes_.size(); ++index) {
            if (Venue*& venue = routes_[index].venue; venue == nullptr) {
                const auto name = engine.session(index).setting("DefaultVenue");
                venue = name ? named(venue_names_, *name) : &venues_[turn % venues_.size()];
                ++turn;
                if (venue == nullptr) {
                    throw fixgen::SetupError("error: DefaultVenue=" + std::string(*name) +
                                             " is no initiator's TargetCompID");
                }
            }
        }
    }

    /// To be called now and then, from any thread.
    void send_held() {
        for (Client& client : clients_) {
            try {
                client.send_held();
            } catch (const std::exception& error) {
                std::fprintf(stderr, "%s\n", error.what());
            }
        }
    }

    bool on_message(fixgen::Session& session, const fixgen::View& message) {
        const std::string_view type = message.msg_type();
        const auto [client, venue] = routes_[session.index()];
        if (client == nullptr && (type == "8" || type == "9")) {
            route_report(*venue, message);
        } else if (client == nullptr && type == "j") {
            route_reject(*venue, message);
        } else if (client != nullptr &&
                   (type == "D" || type == "F" || type == "G" || type == "H")) {
            route_order(*client, venue_for(*client, message, *venue), message);
        } else if (type != "j") {
            return false;
        }
        return true;
    }

    void on_admin(fixgen::Session& session, const fixgen::View& message) {
        const auto [client, venue] = routes_[session.index()];
        if (client == nullptr && message.msg_type() == "3") {
            route_reject(*venue, message);
        }
    }

    /// A send that was only queued ends in this callback or the next.
    void on_stored(fixgen::Session& session, std::uint64_t seq_num, std::string_view msg_type,
                   std::string_view body) {
        if (const auto [client, venue] = routes_[session.index()]; client != nullptr) {
            client->on_stored(body);
        } else {
            venue->orders.numbered(cl_ord_id_in(body), msg_type, seq_num);
        }
    }

    void on_send_failed(fixgen::Session& session, const fixgen::SendFailure& failure) {
        if (const auto [client, venue] = routes_[session.index()]; client != nullptr) {
            client->on_send_failed(failure);
        } else if (const auto request =
                       venue->orders.refuse(cl_ord_id_in(failure.body), failure.msg_type)) {
            reject(*request, not_available, to_string(failure.error.code));
        }
    }

private:
    struct Venue {
        fixgen::Session& session;
        Orders orders{};
    };

    /// For a venue's session, that venue alone. For a client's, also its default venue.
    struct Route {
        Client* client = nullptr;
        Venue* venue = nullptr;
    };

    // Values of BusinessRejectReason(380).
    static constexpr std::string_view other = "0", unknown_id = "1", not_available = "4";

    template <class T>
    using Names = std::map<std::string, T*, std::less<>>;

    template <class T>
    static T* named(const Names<T>& names, std::string_view name) {
        const auto found = names.find(name);
        return found == names.end() ? nullptr : found->second;
    }

    static std::uint64_t number_in(const fixgen::View& message, std::uint32_t tag) {
        return message.get<std::uint64_t>(tag).value_or(0);
    }

    Venue* venue_for(Client& client, const fixgen::View& order, Venue& by_default) {
        if (const auto name = order.get(tag::deliver_to)) {
            return named(venue_names_, *name);
        }
        const std::uint32_t id_tag = order.msg_type() == "H" ? tag::cl_ord_id : tag::orig_cl_ord_id;
        if (const auto earlier = order.get(id_tag)) {
            for (Venue& venue : venues_) {
                if (venue.orders.owner(*earlier) == &client) {
                    return &venue;
                }
            }
        }
        const auto name = order.get(tag::ex_destination);
        return name ? named(venue_names_, *name) : &by_default;
    }

    static void route_order(Client& client, Venue* venue, const fixgen::View& order) {
        const std::string_view type = order.msg_type();
        const std::string_view id = order.get(tag::cl_ord_id).value_or("");
        const std::uint64_t seq_num = number_in(order, tag::msg_seq_num);
        const auto refuse = [&](std::string_view reason, std::string_view why) {
            reject({&client, std::string(type), std::string(id), seq_num}, reason, why);
        };
        const auto earlier = order.get(tag::orig_cl_ord_id);
        if (venue == nullptr || id.empty()) {
            refuse(unknown_id, id.empty() ? "No ClOrdID" : "Unknown venue");
        } else if (!venue->session.logged_on() && order.get(tag::poss_dup) != "Y") {
            // A resent order waits for its venue instead: its first copy may be live there.
            refuse(not_available, "The venue is not available");
        } else if (const Client* owner = earlier ? venue->orders.owner(*earlier) : nullptr;
                   (owner != nullptr && owner != &client) ||
                   !venue->orders.claim(id, client, type, seq_num)) {
            refuse(other, "That ClOrdID is another client's");
        } else if (const auto sent = pass_on(order, venue->session); !sent) {
            venue->orders.refuse(id, type);
            refuse(not_available, to_string(sent.error().code));
        } else if (sent->delivery != fixgen::Delivery::Queued) {
            venue->orders.numbered(id, type, sent->seq_num);
        }
    }

    void route_report(Venue& venue, const fixgen::View& report) {
        const std::string_view id = report.get(tag::cl_ord_id).value_or("");
        const std::string_view earlier = report.get(tag::orig_cl_ord_id).value_or("");
        Client* client = venue.orders.owner(id);
        client = client != nullptr ? client : venue.orders.owner(earlier);
        client = client != nullptr ? client : addressee(report);
        if (client == nullptr) {
            complain(venue, report);
            // A failure here is no reason to stop the venue: the complaint stands.
            static_cast<void>(venue.session.start("j")
                                  .set(tag::ref_seq_num, number_in(report, tag::msg_seq_num))
                                  .set(tag::ref_msg_type, report.msg_type())
                                  .set(tag::reject_ref_id, id.empty() ? "NONE" : id)
                                  .set(tag::reject_reason, unknown_id)
                                  .set(tag::text, "No client has this order")
                                  .send());
            return;
        }
        client->deliver(report);

        const std::string_view status = report.get(tag::ord_status).value_or("");
        if (report.msg_type() == "9" || status == "8") {
            venue.orders.refuse(id, {});
        } else if (status == "2" || status == "4" || status == "C") {  // filled, cancelled, expired
            venue.orders.finish(id);
            venue.orders.finish(earlier);
        } else if (status != "A" && status != "E" && status != "6") {  // but for the pending ones
            venue.orders.confirm(id);
            if ((report.get(tag::exec_type) == "5" || status == "5") && earlier != id) {
                venue.orders.finish(earlier);  // replaced
            }
        }
    }

    /// A Reject or BusinessMessageReject refers to our numbers, so the client gets one of its own.
    void route_reject(Venue& venue, const fixgen::View& message) {
        const std::string_view type = message.get(tag::ref_msg_type).value_or("D");
        const std::string_view id = message.get(tag::reject_ref_id).value_or("");
        auto request = venue.orders.refuse(id, type);
        request = request ? request : venue.orders.refuse(number_in(message, tag::ref_seq_num));
        if (Client* client = addressee(message); !request && client != nullptr) {
            request = Request{client, std::string(type), std::string(id)};
        }
        if (!request) {
            complain(venue, message);
            return;
        }
        reject(*request, message.get(tag::reject_reason).value_or(other),
               message.get(tag::text).value_or("The venue rejected it"));
    }

    Client* addressee(const fixgen::View& message) const {
        return named(client_names_, message.get(tag::deliver_to).value_or(""));
    }

    static void complain(const Venue& venue, const fixgen::View& message) {
        std::fprintf(stderr, "%s: message %s was not passed on: no client has that order\n",
                     std::string(venue.session.name()).c_str(),
                     std::string(message.get(tag::msg_seq_num).value_or("")).c_str());
    }

    static void reject(const Request& request, std::string_view reason, std::string_view why) {
        const std::string seq_num = request.seq_num != 0 ? std::to_string(request.seq_num) : "";
        request.client->deliver("j", field(tag::ref_seq_num, seq_num) +
                                         field(tag::ref_msg_type, request.msg_type) +
                                         field(tag::reject_ref_id, request.cl_ord_id) +
                                         field(tag::reject_reason, reason) + field(tag::text, why));
    }

    std::deque<Client> clients_;
    std::deque<Venue> venues_;
    Names<Client> client_names_;
    Names<Venue> venue_names_;
    std::vector<Route> routes_;  // by Session::index()
};
