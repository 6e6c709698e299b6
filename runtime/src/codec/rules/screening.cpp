#include "codec/rules/screening.hpp"

#include <algorithm>

#include "codec/rules/evaluation.hpp"
#include "codec/rules/rule_cursor.hpp"

namespace fixgen::detail {
namespace {

// `find` gives a field's number, or 0.
template <class Find>
[[gnu::always_inline]] inline std::uint64_t suspicions_left(const RuleScreen& screen,
                                                            const Parsed& message,
                                                            const Find& find) noexcept {
    std::uint64_t cleared = 0;
    for (const PresenceProbe& probe : screen.presences) {
        const std::uint64_t present = -std::uint64_t{find(probe.field) != 0};
        cleared |= (probe.if_present & present) | (probe.if_absent & ~present);
    }
    // BeginString stands in for an absent field, whose absence has cleared all that it could.
    const auto look = [&](const auto& probes) __attribute__((always_inline)) {
        for (const auto& probe : probes) {
            const std::uint32_t* mark = message.marks + std::max(find(probe.field), 1U);
            const std::uint32_t begin = mark[-1] + probe.field.prefix;
            cleared |= cleared_by(probe, {message.data + begin, mark[0] - 1 - begin});
        }
    };
    look(screen.bytes);
    look(screen.sizes);
    look(screen.ranges);
    return screen.suspicions & ~cleared;
}

[[gnu::noinline]] std::uint64_t suspicions_in_entries(const RuleScreen& screen,
                                                      const Parsed& message) noexcept {
    RuleCursor cursor(message);
    std::uint64_t left = 0;
    cursor.any_entry(screen.groups, [&] {
        left |=
            suspicions_left(screen, message, [&](RuleField field) { return cursor.find(field); });
        return false;
    });
    return left;
}

}  // namespace

[[gnu::hot]] const Rule* screen_rules(const Parsed& message) noexcept {
    const Layout& layout = *message.layout;
    const auto in_message = [&](RuleField field) { return layout.field_in(field.slot); };
    for (const RuleScreen& screen : layout.table->rules->screens) {
        const std::uint64_t left = screen.groups.empty()
                                       ? suspicions_left(screen, message, in_message)
                                       : suspicions_in_entries(screen, message);
        if (left == 0) [[likely]] {
            continue;
        }
        for (const Rule& rule : screen.rules) {
            if ((rule.suspicions & left) != 0 && is_broken(rule, screen, message)) {
                return &rule;
            }
        }
    }
    return nullptr;
}

}  // namespace fixgen::detail
