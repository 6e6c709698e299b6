#include <fix44/ExecutionReport.hpp>
#include <fix44/MarketDataIncrementalRefresh.hpp>
#include <fix44/NewOrderSingle.hpp>
#include <fix44/OrderCancelRequest.hpp>
#include <fixgen/codec.hpp>
#include <map>
#include <ruled/all.hpp>
#include <unruled/all.hpp>

#include "codec/read/parser.hpp"
#include "contender.hpp"
#include "messages.hpp"

namespace bench {
namespace {

constexpr fixgen::Envelope with_sub_ids{.sender_comp_id = "CLIENT1",
                                        .target_comp_id = "EXECUTOR",
                                        .sender_sub_id = "SNDR_SUB",
                                        .target_sub_id = "SRVR_SUB"};
constexpr fixgen::Envelope plain{.sender_comp_id = "DLD_TEX", .target_comp_id = "TEX_DLD"};

void add(Digest& digest, std::optional<std::string_view> text) {
    digest.add(text->data(), text->size());
}

void add(Digest& digest, std::optional<fixgen::Decimal> number) {
    if (number) {
        digest.add(ten_thousandths(number->mantissa(), number->scale()));
    }
}

template <class Msg>
bool read_as(const fixgen::View& view, Digest& digest) {
    const auto message = view.as<Msg>();
    if (!message) {
        return false;
    }
    if constexpr (requires { message->md_entries(); }) {
        for (const auto entry : message->md_entries()) {
            add(digest, entry.md_entry_px());
            add(digest, entry.md_entry_size());
        }
    } else {
        add(digest, message->cl_ord_id());
        add(digest, message->symbol());
        digest.add(static_cast<char>(message->side()));
        add(digest, message->order_qty());
        if constexpr (requires { message->price(); }) {
            add(digest, message->price());
        }
    }
    return true;
}

// A Decoder has no switch for its cache, so this goes to the parser behind it.
class UncachedDecoder {
public:
    explicit UncachedDecoder(const fixgen::Dictionary& dictionary) : dictionary_(dictionary) {}

    std::optional<fixgen::View> decode(std::string_view bytes) {
        const auto result = parser_.parse(dictionary_, bytes, {});
        return result.defect ? std::nullopt : std::optional(result.view);
    }

private:
    const fixgen::Dictionary& dictionary_;
    fixgen::detail::Parser parser_{fixgen::detail::Parser::Path::Columns};
};

template <class Decoder, class... Msg>
Pass decoding(const fixgen::Dictionary& dictionary, const Workload& workload) {
    return [&workload, decoder = std::make_shared<Decoder>(dictionary)] {
        Digest digest;
        for (const std::string& bytes : workload.messages) {
            const auto view = decoder->decode(bytes);
            if (!view || !(read_as<Msg>(*view, digest) || ...)) {
                throw std::runtime_error("fixgen refused " + bytes);
            }
        }
        return digest.value();
    };
}

template <int TimeDigits>
Pass encoding(const fixgen::Envelope& envelope, Witness witness, auto build) {
    return [encoder = fixgen::Encoder(envelope), witness, build] {
        alignas(1024) char buffer[1024];  // else one run in twenty writes across two pages
        std::uint64_t total = 0;
        for (const Terms& t : terms()) {
            const auto now = fixgen::Timestamp::now(TimeDigits);
            const auto bytes = encoder.encode(buffer, build(t, now), t.seq_num, now);
            if (!bytes) {
                throw std::runtime_error(to_string(bytes.error()));
            }
            total += bytes->size();
            if (witness != nullptr) {
                witness->emplace_back(*bytes);
            }
        }
        return total;
    };
}

template <class Decoder>
struct Fixgen : Contender {
    Pass decode_orders(Version version, const Workload& workload) override {
        if (version == Version::Fix42) {
            return decoding<Decoder, fix42::ExecutionReport, fix42::NewOrderSingle>(
                fix42::dictionary, workload);
        }
        if (version == Version::Fix44) {
            return decoding<Decoder, fix44::NewOrderSingle, fix44::ExecutionReport,
                            fix44::OrderCancelRequest>(fix44::dictionary, workload);
        }
        return decoding<Decoder, fix50sp2::NewOrderSingle>(fix50sp2::dictionary, workload);
    }

    Pass decode_books(const Workload& workload) override {
        return decoding<Decoder, fix44::MarketDataIncrementalRefresh>(fix44::dictionary, workload);
    }

    Pass encode_orders_with_parties(Witness witness) override {
        return encoding<9>(with_sub_ids, witness, [](const Terms& t, fixgen::Timestamp now) {
            return order_with_parties(make<fix50sp2::NewOrderSingle::Writer>, t, now);
        });
    }

    Pass encode_plain_orders(Witness witness) override {
        return encoding<0>(plain, witness, [](const Terms& t, fixgen::Timestamp now) {
            return plain_order(make<fix42::NewOrderSingle::Writer>, t, now);
        });
    }

    Pass encode_reports(Witness witness) override {
        return encoding<0>(plain, witness, [](const Terms& t, fixgen::Timestamp now) {
            return report_42(make<fix42::ExecutionReport::Writer>, echo_of(t), now);
        });
    }
};

}  // namespace

Contender& fixgen_codec() {
    static Fixgen<fixgen::Decoder> codec;
    return codec;
}

Contender& fixgen_without_cache() {
    static Fixgen<UncachedDecoder> codec;
    return codec;
}

Pass decode_with_rules(const Workload& workload) {
    return decoding<fixgen::Decoder, ruled::NewOrderSingle, ruled::ExecutionReport,
                    ruled::OrderCancelRequest>(ruled::dictionary, workload);
}

Pass decode_without_rules(const Workload& workload) {
    return decoding<fixgen::Decoder, unruled::NewOrderSingle, unruled::ExecutionReport,
                    unruled::OrderCancelRequest>(unruled::dictionary, workload);
}

Pass patch_prepared_orders(Witness witness) {
    using Order = fix50sp2::NewOrderSingle;
    // As a trader would: one for each instrument and side.
    const auto orders = std::make_shared<std::map<std::string, Order::Prepared>>();
    std::vector<Order::Prepared*> chosen;
    for (const Terms& t : terms()) {
        const auto order = order_with_parties(make<Order::Message>, t, {});
        chosen.push_back(&orders->try_emplace(t.symbol + t.side, order).first->second);
    }
    return encoding<9>(with_sub_ids, witness,
                       [orders, chosen, first = terms().data()](
                           const Terms& t, fixgen::Timestamp now) -> const Order::Prepared& {
                           return chosen[static_cast<std::size_t>(&t - first)]
                               ->cl_ord_id(t.id)
                               .order_qty(t.quantity)
                               .price({t.price, t.scale})
                               .transact_time(now);
                       });
}

}  // namespace bench
