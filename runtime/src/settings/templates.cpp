#include "settings/templates.hpp"

#include <fmt/format.h>

#include <array>

#include "settings/resolve.hpp"
#include "settings/rules.hpp"

namespace fixgen::detail {
namespace {

constexpr std::string_view wildcard = "*";

struct IdPart {
    std::string_view key;
    std::string SessionId::*member;
};

constexpr std::array<IdPart, 7> id_parts{{{"BeginString", &SessionId::begin_string},
                                          {"SenderCompID", &SessionId::sender_comp_id},
                                          {"TargetCompID", &SessionId::target_comp_id},
                                          {"SenderSubID", &SessionId::sender_sub_id},
                                          {"TargetSubID", &SessionId::target_sub_id},
                                          {"SenderLocationID", &SessionId::sender_location_id},
                                          {"TargetLocationID", &SessionId::target_location_id}}};

// A stranger chooses it, and it must not pass for another session's name, or for a wildcard.
bool can_name_a_session(std::string_view value) {
    constexpr std::size_t longest = 64;
    return value.size() <= longest && value.find_first_of("*/:>") == std::string_view::npos &&
           std::ranges::all_of(value, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

}  // namespace

std::optional<SessionId> fill_template(const SessionId& pattern, const SessionId& wanted) {
    SessionId id = pattern;
    for (const IdPart& part : id_parts) {
        std::string& own = id.*part.member;
        const std::string& asked = wanted.*part.member;
        if (own == wildcard ? !can_name_a_session(asked) : !own.empty() && own != asked) {
            return std::nullopt;
        }
        own = own == wildcard ? asked : own;
    }
    return id;
}

int specificity(const SessionId& pattern) {
    return static_cast<int>(std::ranges::count_if(id_parts, [&](const IdPart& part) {
        return !(pattern.*part.member).empty() && pattern.*part.member != wildcard;
    }));
}

Settings settings_from_template(const SessionSetup& acceptor_template, const SessionId& id) {
    Settings settings = *acceptor_template.template_settings;
    settings.set(0, "AcceptorTemplate", "");
    for (const IdPart& part : id_parts) {
        if (acceptor_template.session.id.*part.member == wildcard) {
            settings.set(0, part.key, id.*part.member);
        }
    }
    return settings;
}

SessionSetup setup_from_template(const SessionSetup& acceptor_template, const SessionId& id) {
    SessionSetup setup =
        std::move(resolve(settings_from_template(acceptor_template, id)).sessions.front());
    if (setup.session.id != id) {
        throw SetupError(
            fmt::format("{}: error: {} is no BeginString", setup.origin, id.begin_string));
    }
    setup.worker = acceptor_template.worker;
    setup.made_from = to_string(acceptor_template.session.id);
    return setup;
}

void cfg::apply_template_rules(Draft& draft, const GivenKeys& given) {
    const SessionConfig& session = draft.setup.session;
    if (draft.is_template) {
        if (session.role != Role::Acceptor) {
            given.fail("AcceptorTemplate", "AcceptorTemplate is only for an acceptor");
        }
        return;
    }
    for (const IdPart& part : id_parts) {
        if (session.id.*part.member != wildcard) {
            continue;
        }
        if (part.member == &SessionId::begin_string) {
            given.fail(part.key, "BeginString=* needs AcceptorTemplate=Y");
        } else {
            given.warn(part.key, fmt::format("{}=* is a wildcard only with AcceptorTemplate=Y; "
                                             "here it is the name \"*\"",
                                             part.key));
        }
    }
}

}  // namespace fixgen::detail
