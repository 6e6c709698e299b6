#include "codec/rules/evaluation.hpp"

#include <algorithm>
#include <compare>

#include "fixgen/codec/detail/rule_cursor.hpp"

namespace fixgen::detail {
namespace {

// A number of any length, without the zeros that say nothing. Dates and times sort the same way.
struct Digits {
    explicit Digits(std::string_view text) noexcept {
        const bool has_sign = text.starts_with('-');
        const std::size_t point = std::min(text.find('.'), text.size());
        const std::size_t first = std::min(text.find_first_not_of("-0"), point);
        whole = text.substr(first, point - first);
        fraction = text.substr(std::min(point + 1, text.size()));
        fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
        negative = has_sign && !(whole.empty() && fraction.empty());
    }

    std::string_view whole;
    std::string_view fraction;
    bool negative;
};

std::strong_ordering compare_sizes(const Digits& left, const Digits& right) noexcept {
    if (left.whole.size() != right.whole.size()) {
        return left.whole.size() <=> right.whole.size();
    }
    return left.whole != right.whole ? left.whole <=> right.whole
                                     : left.fraction <=> right.fraction;
}

std::strong_ordering compare_numbers(const Digits& left, const Digits& right) noexcept {
    if (left.negative != right.negative) {
        return right.negative <=> left.negative;
    }
    const Digits& first = left.negative ? right : left;
    const Digits& second = left.negative ? left : right;
    return compare_sizes(first, second);
}

bool admits(const RuleTest& test, std::strong_ordering order) noexcept {
    const std::uint8_t outcome = std::is_lt(order)   ? RuleTest::less
                                 : std::is_gt(order) ? RuleTest::greater
                                                     : RuleTest::equal;
    return (test.holds_if & outcome) != 0;
}

class Evaluation {
public:
    explicit Evaluation(RuleCursor& cursor) noexcept : cursor_(cursor) {}

    bool holds(const RuleTest* test) noexcept {
        using enum RuleTest::Op;
        switch (test->op) {
        case Present:
            return cursor_.find(test->field) != 0;
        case Text:
        case Number:
        case Size:
            return compares(*test);
        case Not:
            return !holds(test + 1);
        case And:
            return !any_operand_is(false, test);
        case Or:
            return any_operand_is(true, test);
        case AnyItem:
            return holds_of_any_item(test);
        case InEntry:
            return holds_in_entry(test);
        }
        return false;
    }

private:
    bool any_operand_is(bool wanted, const RuleTest* test) noexcept {
        for (const RuleTest* operand = test + 1; operand != test + test->size;
             operand += operand->size) {
            if (holds(operand) == wanted) {
                return true;
            }
        }
        return false;
    }

    bool compares(const RuleTest& test) const noexcept {
        const std::uint32_t field = cursor_.find(test.field);
        const std::uint32_t other = test.other.prefix != 0 ? cursor_.find(test.other) : field;
        if (field == 0 || other == 0) {
            return false;
        }
        const std::string_view left = item_.empty() ? cursor_.value(test.field, field) : item_;
        const std::string_view right =
            test.other.prefix != 0 ? cursor_.value(test.other, other) : test.text;
        if (test.op == RuleTest::Op::Number) {
            return admits(test, compare_numbers(Digits(left), Digits(right)));
        }
        return admits(test, test.op == RuleTest::Op::Size ? left.size() <=> std::size_t{test.number}
                                                          : left <=> right);
    }

    bool holds_of_any_item(const RuleTest* test) noexcept {
        const std::uint32_t field = cursor_.find(test->field);
        std::string_view rest = field != 0 ? cursor_.value(test->field, field) : "";
        bool found = false;
        while (!found && !rest.empty()) {
            item_ = rest.substr(0, rest.find(' '));
            rest.remove_prefix(std::min(item_.size() + 1, rest.size()));
            found = holds(test + 1);
        }
        item_ = {};
        return found;
    }

    bool holds_in_entry(const RuleTest* test) noexcept {
        std::uint32_t number = 0;
        return cursor_.any_entry({&test->field, 1}, [&] {
            return (test->number == 0 || test->number == ++number) && holds(test + 1);
        });
    }

    RuleCursor& cursor_;
    std::string_view item_;  // of the list that is being searched
};

}  // namespace

[[gnu::noinline]] bool is_broken(const Rule& rule, const RuleScreen& screen,
                                 const Parsed& message) noexcept {
    RuleCursor cursor(message);
    return cursor.any_entry(screen.groups, [&] { return Evaluation(cursor).holds(rule.breach); });
}

const Rule* first_broken_rule(const Parsed& message) noexcept {
    for (const RuleScreen& screen : message.layout->table->rules->screens) {
        for (const Rule& rule : screen.rules) {
            if (is_broken(rule, screen, message)) {
                return &rule;
            }
        }
    }
    return nullptr;
}

[[gnu::hot]] const Rule* screen_rules(const Parsed& message) noexcept {
    for (const RuleScreen& screen : message.layout->table->rules->screens) {
        if (const std::uint64_t left = screen.suspicions_left(message)) [[unlikely]] {
            for (const Rule& rule : screen.rules) {
                if ((rule.suspicions & left) != 0 && is_broken(rule, screen, message)) {
                    return &rule;
                }
            }
        }
    }
    return nullptr;
}

}  // namespace fixgen::detail
