#pragma once

#include <algorithm>
#include <cstdio>
#include <deque>
#include <fixgen/engine.hpp>
#include <string>

#include "client.hpp"
#include "fields.hpp"
#include "order_history.hpp"
#include "routes.hpp"
#include "venue.hpp"

/// The handler. It needs no flow control: while a venue is slow, throttled or short of disk, the
/// engine stops reading from the clients that send to it.
class Router {
public:
    void learn_routes(fixgen::Engine& engine) { routes_.learn_all(engine); }

    /// Forgets all orders, and reads them back from the journals. That is at the start, or at a
    /// takeover.
    void on_owner(fixgen::Engine& engine) {
        // A standby gains the sessions that the owner's templates have made.
        for (std::size_t index = 0; index < engine.session_count(); ++index) {
            if (fixgen::Session& session = engine.session(index); !session.removed()) {
                routes_.learn(session);
            }
        }
        routes_.with_all([this](std::deque<Client>& clients, std::deque<Venue>& venues) {
            for (Venue& venue : venues) {
                venue.orders().clear();
            }
            OrderHistory(clients, venues, [this](Client& client, const fixgen::View& request) {
                return venue_for(client, request, routes_.learn(client.session()).venue);
            }).rebuild();
        });
    }

    void on_logon(fixgen::Session& session) {
        if (Client* client = routes_.of(session).client) {
            client->on_logon();
        }
    }

    void on_logout(fixgen::Session& session, fixgen::DisconnectReason, std::string_view) {
        if (Client* client = routes_.of(session).client) {
            client->on_logout();
        }
    }

    bool on_message(fixgen::Session& session, const fixgen::View& message) {
        const std::string_view type = message.msg_type();
        const auto [client, venue] = routes_.of(session);
        if (client == nullptr && (type == "8" || type == "9")) {
            route_report(*venue, message);
        } else if (client == nullptr && type == "j") {
            route_reject(*venue, message);
        } else if (client != nullptr && is_request(type)) {
            route_order(*client, venue_for(*client, message, venue), message);
        } else if (type != "j") {
            return false;
        }
        return true;
    }

    void on_admin(fixgen::Session& session, const fixgen::View& message) {
        const auto [client, venue] = routes_.of(session);
        if (client == nullptr && message.msg_type() == "3") {
            route_reject(*venue, message);
        }
    }

    /// A send that was only queued ends in this callback or the next.
    void on_stored(fixgen::Session& session, const fixgen::StoredSend& stored) {
        if (const auto [client, venue] = routes_.of(session); client != nullptr) {
            client->on_stored(stored.id);
        } else {
            venue->orders().numbered(cl_ord_id_in(stored.body), stored.msg_type, stored.seq_num);
        }
    }

    void on_send_failed(fixgen::Session& session, const fixgen::SendFailure& failure) {
        if (const auto [client, venue] = routes_.of(session); client != nullptr) {
            client->on_send_failed(failure);
        } else if (const auto request =
                       venue->orders().refuse(cl_ord_id_in(failure.body), failure.msg_type)) {
            reject(*request, not_available, to_string(failure.error.code));
        }
    }

private:
    // Values of BusinessRejectReason(380).
    static constexpr std::string_view other = "0", unknown_id = "1", not_available = "4";

    static std::uint64_t number_in(const fixgen::View& message, std::uint32_t tag) {
        return message.get<std::uint64_t>(tag).value_or(0);
    }

    Venue* venue_for(Client& client, const fixgen::View& order, Venue* by_default) {
        if (const auto name = order.get(tag::DeliverToCompID)) {
            return routes_.venue_named(*name);
        }
        const std::uint32_t id_tag = order.msg_type() == "H" ? tag::ClOrdID : tag::OrigClOrdID;
        if (const auto earlier = order.get(id_tag)) {
            Venue* const holder = routes_.with_all([&](auto&, std::deque<Venue>& venues) {
                const auto found = std::ranges::find_if(venues, [&](Venue& venue) {
                    return venue.orders().owner(venue.id_for(client, *earlier)) == &client;
                });
                return found != venues.end() ? &*found : nullptr;
            });
            if (holder != nullptr) {
                return holder;
            }
        }
        const auto name = order.get(tag::ExDestination);
        return name ? routes_.venue_named(*name) : by_default;
    }

    static void route_order(Client& client, Venue* venue, const fixgen::View& order) {
        const Request request{&client, std::string(order.msg_type()),
                              std::string(order.get(tag::ClOrdID).value_or("")),
                              number_in(order, tag::MsgSeqNum)};
        if (venue == nullptr || request.cl_ord_id.empty()) {
            return reject(request, unknown_id,
                          request.cl_ord_id.empty() ? "No ClOrdID" : "Unknown venue");
        }
        // A resent order waits for its venue instead: its first copy may be live there.
        if (!venue->session().logged_on() && order.get(tag::PossDupFlag) != "Y") {
            return reject(request, not_available, "The venue is not available");
        }
        auto translation = venue->translated(client, order);
        if (translation && !translation->misfits.empty()) {
            return reject(request, other, "In FIX 4.4, " + to_string(translation->misfits[0]));
        }
        const std::string id = venue->id_for(client, request.cl_ord_id);
        const std::string_view clients_earlier = order.get(tag::OrigClOrdID).value_or("");
        const std::string earlier =
            clients_earlier.empty() ? "" : venue->id_for(client, clients_earlier);
        if (!venue->claim(id, request, clients_earlier, earlier)) {
            return reject(request, other, "That ClOrdID is another client's");
        }
        const auto sent =
            venue->send(order, translation ? &translation->message : nullptr, id, earlier);
        if (!sent) {
            venue->orders().refuse(id, request.msg_type);
            reject(request, not_available, to_string(sent.error().code));
        } else if (sent->delivery != fixgen::Delivery::Queued) {
            venue->orders().numbered(id, request.msg_type, sent->seq_num);
        }
    }

    void route_report(Venue& venue, const fixgen::View& report) {
        const std::string id = venue.id_in(report);
        Client* client = venue.orders().owner(id);
        client = client != nullptr
                     ? client
                     : venue.orders().owner(report.get(tag::OrigClOrdID).value_or(""));
        client = client != nullptr ? client : addressee(report);
        if (client == nullptr) {
            complain(venue, report);
            // A failure here is no reason to stop the venue: the complaint stands.
            static_cast<void>(venue.session()
                                  .start("j")
                                  .set(tag::RefSeqNum, number_in(report, tag::MsgSeqNum))
                                  .set(tag::RefMsgType, report.msg_type())
                                  .set(tag::BusinessRejectRefID, id.empty() ? "NONE" : id)
                                  .set(tag::BusinessRejectReason, unknown_id)
                                  .set(tag::Text, "No client has this order")
                                  .send());
            return;
        }
        venue.deliver(report, *client);
        venue.track(report, id);
    }

    /// A Reject or BusinessMessageReject refers to our numbers, so the client gets one of its own.
    void route_reject(Venue& venue, const fixgen::View& message) {
        auto request = venue.refuse(message);
        if (Client* client = addressee(message); !request && client != nullptr) {
            request = Request{client, std::string(message.get(tag::RefMsgType).value_or("D")),
                              std::string(message.get(tag::BusinessRejectRefID).value_or(""))};
        }
        if (!request) {
            complain(venue, message);
            return;
        }
        const std::string_view reason = message.get(tag::BusinessRejectReason).value_or(other);
        const bool too_new = request->client->session().id().begin_string == "FIX.4.2" &&
                             fixgen::parse<int>(reason) > 5;
        reject(*request, too_new ? other : reason,
               message.get(tag::Text).value_or("The venue rejected it"));
    }

    Client* addressee(const fixgen::View& message) {
        return routes_.client_named(message.get(tag::DeliverToCompID).value_or(""));
    }

    static void complain(const Venue& venue, const fixgen::View& message) {
        std::fprintf(stderr, "%s: message %s was not passed on: no client has that order\n",
                     std::string(venue.session().name()).c_str(),
                     std::string(message.get(tag::MsgSeqNum).value_or("")).c_str());
    }

    static void reject(const Request& request, std::string_view reason, std::string_view why) {
        const std::string seq_num = request.seq_num != 0 ? std::to_string(request.seq_num) : "";
        request.client->deliver(
            framed("j", field(tag::RefSeqNum, seq_num) + field(tag::RefMsgType, request.msg_type) +
                            field(tag::BusinessRejectRefID, request.cl_ord_id) +
                            field(tag::BusinessRejectReason, reason) + field(tag::Text, why)));
    }

    Routes routes_;
};
