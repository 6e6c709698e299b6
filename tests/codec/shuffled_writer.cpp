// Prints, a line for each seed, a FIX 4.4 order whose setters were called in a random order.

#include <fix44/NewOrderSingle.hpp>
#include <fixgen/codec.hpp>
#include <functional>
#include <iostream>
#include <random>

int main() {
    using namespace fix44;
    const fixgen::Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    const fixgen::Timestamp time = fixgen::Timestamp().with_digits(3);
    for (unsigned seed = 0; seed < 300; ++seed) {
        NewOrderSingle::Writer order({.cl_ord_id = std::to_string(seed),
                                      .side = Side::Buy,
                                      .transact_time = time,
                                      .ord_type = OrdType::Limit});
        std::vector<std::function<void()>> calls = {
            [&] { order.symbol("X"); },
            [&] { order.order_qty(seed); },
            [&] {
                order.price({seed, 2});
            },
            [&] {
                order.exec_inst({ExecInst::NotHeld, ExecInst::Work});
            },
            [&] { order.header().target_sub_id("T"); },
            [&] { order.header().hops().add({.hop_comp_id = "H"}).hop_ref_id(1); },
            [&] { order.allocs().add({.alloc_account = "C"}).alloc_qty(1); },
        };
        const auto add_party = [&] {
            auto party = order.party_ids().add({.party_id = "P"});
            calls.emplace_back([=]() mutable { party.party_role(PartyRole::ExecutingFirm); });
            calls.emplace_back([=]() mutable { party.party_id_source(PartyIDSource::Bic); });
            calls.insert(calls.end(), seed % 3, [party, &calls]() mutable {
                auto sub = party.party_sub_ids().add({.party_sub_id = "S"});
                calls.emplace_back([=]() mutable { sub.party_sub_id_type(PartySubIDType{1}); });
            });
        };
        calls.insert(calls.end(), seed % 13, add_party);

        for (std::mt19937 random(seed); !calls.empty();) {
            std::swap(calls[random() % calls.size()], calls.back());
            const auto call = std::move(calls.back());
            calls.pop_back();
            call();
        }
        char buffer[4096];
        const auto bytes = encoder.encode(buffer, order, 1, time);
        std::cout << (bytes ? *bytes : to_string(bytes.error())) << '\n';
    }
}
