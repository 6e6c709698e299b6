// Answers each line of "OPERATION A B MODE", for test_decimal.py. An inexact result ends in ~.

#include <fixgen/codec/decimal.hpp>
#include <iostream>

namespace {

using fixgen::Decimal;

std::string shown(Decimal value) {
    return value.valid() ? to_string(value) + (value.inexact() ? "~" : "") : "invalid";
}

std::string answer(const std::string& operation, const std::string& a, const std::string& b,
                   fixgen::Round mode) {
    const Decimal right = *Decimal::parse(b);
    const auto scale = static_cast<int>(right.mantissa());
    if (operation == "from_double") {
        return shown(Decimal::from_double(std::strtod(a.c_str(), nullptr), scale, mode));
    }
    const Decimal left = *Decimal::parse(a);
    if (operation == "to_integer" || operation == "exact_integer") {
        const auto whole = operation == "to_integer" ? left.to_integer(mode) : left.to_integer();
        return whole ? std::to_string(*whole) : "none";
    }
    return shown(operation == "rescaled"    ? left.rescaled(scale, mode)
                 : operation == "round_to"  ? left.round_to(right, mode)
                 : operation == "remainder" ? left.remainder(right)
                 : operation == "trimmed"   ? left.trimmed()
                                            : left.abs());
}

}  // namespace

int main() {
    std::string operation;
    std::string a;
    std::string b;
    for (int mode = 0; std::cin >> operation >> a >> b >> mode;) {
        std::cout << answer(operation, a, b, static_cast<fixgen::Round>(mode)) << '\n';
    }
}
