#pragma once

#include <fixgen/engine.hpp>
#include <optional>
#include <string>

#include "client.hpp"
#include "fields.hpp"
#include "orders.hpp"
#include "own_ids.hpp"
#include "versions.hpp"

/// One venue's orders, and the changes that messages undergo on their way to it and back.
class Venue {
public:
    /// Throws SetupError.
    explicit Venue(fixgen::Session& session)
        : session_(session),
          replaces_ids_(is_on("ReplaceClOrdID")),
          translates_(is_on("TranslateVersions") && session.id().begin_string == "FIX.4.4") {}

    [[nodiscard]] fixgen::Session& session() const { return session_; }
    [[nodiscard]] Orders& orders() { return orders_; }

    /// What the venue calls a client's ClOrdID. An order keeps its id when the setting changes.
    std::string id_for(const Client& client, std::string_view cl_ord_id) {
        if (!replaces_ids_ && !has_replaced_ids_) {
            return std::string(cl_ord_id);
        }
        std::string ids[] = {std::string(cl_ord_id), own_id(client.session().name(), cl_ord_id)};
        const std::size_t usual = replaces_ids_ ? 1 : 0;
        const bool had_other =
            orders_.owner(ids[1 - usual]) == &client &&
            orders_.clients_id(ids[1 - usual], client).value_or(ids[0]) == ids[0];
        return std::move(ids[had_other ? 1 - usual : usual]);
    }

    /// Gives a request's ClOrdID to its client. `earlier` is its OrigClOrdID(41), as the client and
    /// as the venue know it. False if either is another client's.
    bool claim(std::string_view id, const Request& request, std::string_view clients_earlier,
               std::string_view earlier) {
        const Client* owner = earlier.empty() ? nullptr : orders_.owner(earlier);
        if (owner == nullptr && earlier != clients_earlier) {
            // The venue will refuse it, and that answer must name the client's id.
            orders_.claim(earlier, {request.client, "F", std::string(clients_earlier)});
        }
        return (owner == nullptr || owner == request.client) && orders_.claim(id, request);
    }

    /// While the orders are rebuilt, before any other thread is here.
    void note_replaced_id() { has_replaced_ids_ = true; }

    /// Empty for a client whose messages need no translation.
    [[nodiscard]] std::optional<fixgen::Translation<fixgen::Message>> translated(
        const Client& client, const fixgen::View& request) const {
        return translates_for(client) ? std::optional(request_for_fix44(request)) : std::nullopt;
    }

    /// Sends `request`, or else its `translation`, under these ids.
    fixgen::Result<fixgen::Sent> send(const fixgen::View& request, fixgen::Message* translation,
                                      std::string_view id, std::string_view earlier) {
        const auto clients_id = request.get(tag::ClOrdID);
        const auto with_ids = [&](auto& message) -> auto& {
            // By this, `fixgen print --order` follows the order to the venue.
            const std::string& version = session_.id().begin_string;
            if (id != clients_id && version >= "FIX.4.3" && !request.get(tag::SecondaryClOrdID)) {
                message.set(tag::SecondaryClOrdID, clients_id);
            }
            return message.set(tag::ClOrdID, id)
                .set(tag::OrigClOrdID, earlier.empty() ? std::nullopt : std::optional(earlier))
                .set(tag::PossResend, poss_resend_for(request));
        };
        if (translation != nullptr) {
            return session_.send(with_ids(*translation));
        }
        if (id == clients_id && earlier == request.get(tag::OrigClOrdID).value_or("")) {
            return pass_on(request, session_);
        }
        auto edited = session_.start(request, fixgen::Without({tag::ClOrdID, tag::OrigClOrdID}));
        return with_ids(edited).send();
    }

    /// The order that a report is on. Only one that names no ClOrdID goes by its OrderID(37).
    std::string id_in(const fixgen::View& report) {
        const auto id = report.get(tag::ClOrdID);
        return id || report.get(tag::OrigClOrdID)
                   ? std::string(id.value_or(""))
                   : orders_.id_with(report.get(tag::OrderID).value_or(""));
    }

    /// Gives a report to its client, with the client's own ids and in its version.
    void deliver(const fixgen::View& report, Client& client) {
        const auto renamed = [&](std::uint32_t id_tag) {
            return replaces_ids_ || has_replaced_ids_
                       ? orders_.clients_id(report.get(id_tag).value_or(""), client)
                       : std::nullopt;
        };
        const auto id = renamed(tag::ClOrdID);
        const auto earlier = renamed(tag::OrigClOrdID);
        const auto deliver_edited = [&](auto message) {
            message.set(tag::ClOrdID, id ? std::string_view(*id) : report.get(tag::ClOrdID))
                .set(tag::OrigClOrdID,
                     earlier ? std::string_view(*earlier) : report.get(tag::OrigClOrdID))
                .set(tag::PossResend, poss_resend_for(report));
            client.deliver(framed(message, report));
        };
        if (translates_for(client)) {
            deliver_edited(report_for_fix42(report));
        } else if (id || earlier) {
            deliver_edited(
                fixgen::Writer(report, fixgen::Without({tag::ClOrdID, tag::OrigClOrdID})));
        } else {
            client.deliver(report);
        }
    }

    /// Notes what an ExecutionReport or an OrderCancelReject says of the order `id`.
    void track(const fixgen::View& report, std::string_view id) {
        const std::string_view earlier = report.get(tag::OrigClOrdID).value_or("");
        const std::string_view status = report.get(tag::OrdStatus).value_or("");
        if (report.msg_type() == "9" || status == "8") {
            orders_.refuse(id, {});
        } else if (status == "2" || status == "4" || status == "C") {  // filled, cancelled, expired
            orders_.finish(id);
            orders_.finish(earlier);
        } else if (status != "A" && status != "E" && status != "6") {  // but for the pending ones
            orders_.confirm(id);
            if ((report.get(tag::ExecType) == "5" || status == "5") && earlier != id) {
                orders_.finish(earlier);  // replaced
            }
        }
        if (status != "E") {  // a replace that is pending may yet be refused
            orders_.link(id, report.get(tag::OrderID).value_or(""));
        }
    }

    /// The request that a Reject or a BusinessMessageReject names, which is thereby refused.
    std::optional<Request> refuse(const fixgen::View& reject) {
        auto request = orders_.refuse(reject.get(tag::BusinessRejectRefID).value_or(""),
                                      reject.get(tag::RefMsgType).value_or("D"));
        return request ? request
                       : orders_.refuse(reject.get<std::uint64_t>(tag::RefSeqNum).value_or(0));
    }

private:
    [[nodiscard]] bool is_on(const std::string& key) const {
        const std::string_view value = session_.setting(key).value_or("N");
        if (value != "Y" && value != "N") {
            throw fixgen::SetupError("error: " + key + " of " + std::string(session_.name()) +
                                     " must be Y or N");
        }
        return value == "Y";
    }

    [[nodiscard]] bool translates_for(const Client& client) const {
        return translates_ && client.session().id().begin_string == "FIX.4.2";
    }

    fixgen::Session& session_;
    bool replaces_ids_;
    bool translates_;
    bool has_replaced_ids_ = false;
    Orders orders_;
};
