// Includes every public header, and prints values in each way that <fixgen/format.hpp> offers.

#include <iostream>
#include <sstream>
#include <venue/all.hpp>

#include "public_headers.hpp"

namespace {

template <class T>
bool prints_as(const T& value, const std::string& expected) {
    std::ostringstream stream;
    stream << value;
    bool right = true;
    const auto check = [&](std::string_view way, const std::string& text) {
        if (text != expected) {
            std::cerr << way << " gives '" << text << "', not '" << expected << "'\n";
            right = false;
        }
    };
    check("<<", stream.str());
    check("fmt::format", fmt::format("{}", value));
#if defined(__cpp_lib_format)
    check("std::format", std::format("{}", value));
#endif
    return right;
}

}  // namespace

int main() {
    using namespace fixgen::literals;
    fixgen::Message order(venue::dictionary, "D");
    order.set(venue::tag::ClOrdID, "A1");
    const bool right = prints_as(4.1250_dec, "4.1250") && prints_as(venue::Side::Buy, "Buy") &&
                       prints_as(fixgen::MonthYear{2026, 3}, "202603") &&
                       prints_as(fixgen::MultiValue<char>("a b"), "a b") &&
                       prints_as(order, "35=D|11=A1|");
    return right ? 0 : 1;
}
