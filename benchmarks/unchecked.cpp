// The yardstick for varied traffic: it sums the bytes, walks the fields a byte at a time, and
// converts the wanted values. It checks nothing else, and is built for this very processor.

#include <stdexcept>
#include <string_view>

#include "contender.hpp"

namespace bench {
namespace {

std::int64_t amount(std::string_view text) {
    std::int64_t mantissa = 0;
    int scale = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '.') {
            scale = static_cast<int>(text.size() - at - 1);
        } else {
            mantissa = mantissa * 10 + (text[at] - '0');
        }
    }
    return ten_thousandths(mantissa, scale);
}

template <class Visit>
void walk(const std::string& message, Visit visit) {
    const char* at = message.data();
    const char* end = at + message.size() - 7;
    std::uint8_t sum = 0;
    for (const char c : std::string_view(at, end)) {
        sum += static_cast<std::uint8_t>(c);
    }
    if (sum != (end[3] - '0') * 100 + (end[4] - '0') * 10 + (end[5] - '0')) {
        throw std::runtime_error("a wrong checksum in " + message);
    }
    for (; at != end; ++at) {
        int tag = 0;
        for (; *at != '='; ++at) {
            tag = tag * 10 + (*at - '0');
        }
        const char* value = ++at;
        while (*at != '\001') {
            ++at;
        }
        visit(tag, std::string_view(value, at));
    }
}

}  // namespace

Pass unchecked_orders(const Workload& workload) {
    return [&workload] {
        Digest digest;
        for (const std::string& message : workload.messages) {
            std::string_view id;
            std::string_view symbol;
            char side = 0;
            std::int64_t quantity = 0;
            std::int64_t price = 0;
            walk(message, [&](int tag, std::string_view value) {
                if (tag == 11) {
                    id = value;
                } else if (tag == 55) {
                    symbol = value;
                } else if (tag == 54) {
                    side = value[0];
                } else if (tag == 38) {
                    quantity = amount(value);
                } else if (tag == 44) {
                    price = amount(value);
                }
            });
            digest.add(id.data(), id.size());
            digest.add(symbol.data(), symbol.size());
            digest.add(side);
            digest.add(quantity);
            digest.add(price);
        }
        return digest.value();
    };
}

Pass unchecked_books(const Workload& workload) {
    return [&workload] {
        Digest digest;
        for (const std::string& message : workload.messages) {
            walk(message, [&](int tag, std::string_view value) {
                if (tag == 270 || tag == 271) {
                    digest.add(amount(value));
                }
            });
        }
        return digest.value();
    };
}

}  // namespace bench
