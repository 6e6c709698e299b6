#pragma once

// Between FIX 4.2 and 4.4. fixgen::translate copies what has the same tag in both; the rest here is
// what the standard moved, or gave another meaning.

#include <fix42/dictionary.hpp>
#include <fixgen/translate.hpp>
#include <ranges>
#include <utility>

#include "fields.hpp"

/// The fields of 4.2 that became entries of NoPartyIDs(453), each with its PartyRole(452).
inline constexpr std::pair<std::uint32_t, int> party_roles[] = {
    {fix42::tag::ExecBroker, 1}, {fix42::tag::ClientID, 3}, {fix42::tag::ClearingFirm, 4}};

/// Agency, individual and principal are the same letter in Rule80A(47) and OrderCapacity(528).
inline bool is_common_capacity(std::string_view value) {
    return value == "A" || value == "I" || value == "P";
}

inline bool is_user_defined(const fixgen::Misfit& misfit) {
    return misfit.kind == fixgen::Misfit::Kind::UnknownTag && misfit.tag >= 5000 &&
           misfit.group == 0;
}

/// If any misfit is left, the request must be refused: it would reach the venue on other terms.
inline fixgen::Translation<fixgen::Message> request_for_fix44(const fixgen::View& request) {
    auto result = fixgen::translate(request, fix44::dictionary);
    fixgen::Message& message = result.message;
    const auto placed = [&](std::uint32_t tag) {
        return std::erase_if(result.misfits, [&](const fixgen::Misfit& misfit) {
                   return misfit.tag == tag && misfit.group == 0;
               }) != 0;
    };
    for (const auto& [old_tag, role] : party_roles) {
        if (placed(old_tag)) {
            message.group(tag::NoPartyIDs)
                .add()
                .set(tag::PartyID, request.get(old_tag))
                .set(tag::PartyIDSource, 'D')
                .set(tag::PartyRole, role);
        }
    }
    if (const auto rule = request.get(fix42::tag::Rule80A);
        rule && is_common_capacity(*rule) && placed(fix42::tag::Rule80A)) {
        message.set(tag::OrderCapacity, *rule);
    }
    const auto month = request.get(tag::MaturityMonthYear).value_or("");
    if (const auto day = request.get<int>(fix42::tag::MaturityDay);
        day && month.size() == 6 && placed(fix42::tag::MaturityDay)) {
        message.set(tag::MaturityDate, std::string(month) + std::to_string(100 + *day).substr(1));
    }
    // Market on close and limit on close became a TimeInForce.
    if (const auto type = request.get(tag::OrdType);
        (type == "5" || type == "B") && request.get(tag::TimeInForce).value_or("0") == "0") {
        message.set(tag::OrdType, type == "5" ? '1' : '2').set(tag::TimeInForce, '7');
        placed(tag::OrdType);
    }
    for (const fixgen::Misfit& misfit : result.misfits | std::views::filter(is_user_defined)) {
        message.set(misfit.tag, misfit.value);
    }
    std::erase_if(result.misfits, is_user_defined);
    return result;
}

/// In 4.2, ExecTransType(20) says what the report does, and ExecType(150) has no trade.
inline void set_exec_types(const fixgen::View& report, fixgen::Message& message) {
    const std::string_view type = report.get(tag::ExecType).value_or("");
    const std::string_view status = report.get(tag::OrdStatus).value_or("");
    const bool pending = status == "6" || status == "E";
    const bool filled =
        status == "2" || (pending && report.get<fixgen::Decimal>(tag::LeavesQty) == 0);
    message.set(fix42::tag::ExecTransType, type == "H"   ? '1'
                                           : type == "G" ? '2'
                                           : type == "I" ? '3'
                                                         : '0');
    if (type == "F" || type == "G" || type == "H") {
        message.set(tag::ExecType, filled ? '2' : '1');
    } else if (type == "I") {
        message.set(tag::ExecType, status);
    } else if (type == "5" && status == "0") {
        message.set(tag::OrdStatus, '5');
    }
}

/// A report must arrive, so what 4.2 cannot say is left out, unless it is required.
inline fixgen::Message report_for_fix42(const fixgen::View& report) {
    auto [message, misfits] = fixgen::translate(report, fix42::dictionary);
    for (const fixgen::Misfit& misfit : misfits) {
        if (is_user_defined(misfit) ||
            (misfit.kind == fixgen::Misfit::Kind::MissingField && misfit.group == 0)) {
            message.set(misfit.tag, report.get(misfit.tag));
        }
    }
    if (const auto time = report.get<fixgen::Timestamp>(tag::TransactTime);
        time && time->digits() > 3) {
        message.set(tag::TransactTime, time->with_digits(3));
    }
    if (report.msg_type() != "8") {
        return std::move(message);
    }
    for (const auto party : report.group(tag::NoPartyIDs)) {
        for (const auto& [old_tag, role] : party_roles) {
            if (party.get<int>(tag::PartyRole) == role) {
                message.set(old_tag, party.get(tag::PartyID));
            }
        }
    }
    set_exec_types(report, message);
    if (const auto capacity = report.get(tag::OrderCapacity);
        capacity && is_common_capacity(*capacity)) {
        message.set(fix42::tag::Rule80A, *capacity);
    }
    if (const auto date = report.get(tag::MaturityDate); date && date->size() == 8) {
        message.set(tag::MaturityMonthYear, date->substr(0, 6))
            .set(fix42::tag::MaturityDay, fixgen::parse<int>(date->substr(6)));
    }
    if (const auto type = report.get(tag::OrdType);
        report.get(tag::TimeInForce) == "7" && (type == "1" || type == "2")) {
        message.set(tag::OrdType, type == "1" ? '5' : 'B');
    }
    return std::move(message);
}
