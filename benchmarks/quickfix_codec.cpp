#include <quickfix/DataDictionary.h>

#include <cmath>

#include "contender.hpp"
#include "quickfix_messages.hpp"

namespace bench {
namespace {

template <class Field>
void add_number(Digest& digest, const FIX::FieldMap& fields) {
    Field field;
    if (fields.getFieldIfSet(field)) {
        digest.add(std::llround(field.getValue() * 1e4));
    }
}

void read_order(Digest& digest, const FIX::Message& message) {
    for (const int tag : {FIX::FIELD::ClOrdID, FIX::FIELD::Symbol}) {
        const std::string& text = message.getField(tag);
        digest.add(text.data(), text.size());
    }
    digest.add(quickfix::get<FIX::Side>(message));
    add_number<FIX::OrderQty>(digest, message);
    add_number<FIX::Price>(digest, message);
}

void read_book(Digest& digest, const FIX::Message& message) {
    for (const FIX::FieldMap* entry : message.g_begin()->second) {
        add_number<FIX::MDEntryPx>(digest, *entry);
        add_number<FIX::MDEntrySize>(digest, *entry);
    }
}

template <class Read>
Pass decoding(const FIX::DataDictionary& transport, const FIX::DataDictionary& application,
              const Workload& workload, Read read) {
    return [&transport, &application, &workload, read] {
        Digest digest;
        FIX::Message message;
        for (const std::string& bytes : workload.messages) {
            message.setString(bytes, true, &transport, &application);
            FIX::DataDictionary::validate(message, &transport, &application);
            read(digest, message);
        }
        return digest.value();
    };
}

template <class Build>
Pass encoding(Version version, Witness witness, Build build) {
    return [fixt = version == Version::Fix50sp2, witness, build] {
        std::string bytes;
        std::uint64_t total = 0;
        for (const Terms& t : terms()) {
            const FIX::UtcTimeStamp now;
            FIX::Message message;
            FIX::Header& header = message.getHeader();
            header.setField(FIX::BeginString(fixt ? "FIXT.1.1" : "FIX.4.2"));
            header.setField(FIX::SenderCompID(fixt ? "CLIENT1" : "DLD_TEX"));
            header.setField(FIX::TargetCompID(fixt ? "EXECUTOR" : "TEX_DLD"));
            if (fixt) {
                header.setField(FIX::SenderSubID("SNDR_SUB"));
                header.setField(FIX::TargetSubID("SRVR_SUB"));
            }
            header.setField(FIX::MsgSeqNum(static_cast<int>(t.seq_num)));
            header.setField(FIX::SendingTime(now, fixt ? 9 : 0));
            build(message, t, now);
            total += message.toString(bytes).size();
            if (witness != nullptr) {
                witness->push_back(bytes);
            }
        }
        return total;
    };
}

class QuickFix : public Contender {
public:
    explicit QuickFix(const std::string& folder)
        : fix42_(folder + "/FIX42.xml"),
          fix44_(folder + "/FIX44.xml"),
          fix50sp2_(folder + "/FIX50SP2.xml"),
          fixt11_(folder + "/FIXT11.xml") {}

    Pass decode_orders(Version version, const Workload& workload) override {
        const auto& old = version == Version::Fix42 ? fix42_ : fix44_;
        return version == Version::Fix50sp2 ? decoding(fixt11_, fix50sp2_, workload, read_order)
                                            : decoding(old, old, workload, read_order);
    }

    Pass decode_books(const Workload& workload) override {
        return decoding(fix44_, fix44_, workload, read_book);
    }

    Pass encode_orders_with_parties(Witness witness) override {
        return encoding(Version::Fix50sp2, witness, quickfix::order_with_parties);
    }

    Pass encode_plain_orders(Witness witness) override {
        return encoding(Version::Fix42, witness, quickfix::plain_order);
    }

    Pass encode_reports(Witness witness) override {
        return encoding(Version::Fix42, witness,
                        [](FIX::Message& message, const Terms& t, const FIX::UtcTimeStamp& now) {
                            quickfix::report(message, t, now);
                            message.setField(FIX::ExecTransType('0'));
                        });
    }

private:
    FIX::DataDictionary fix42_;
    FIX::DataDictionary fix44_;
    FIX::DataDictionary fix50sp2_;
    FIX::DataDictionary fixt11_;
};

}  // namespace

Contender& quickfix_codec(const std::string& folder) {
    static QuickFix codec(folder);
    return codec;
}

}  // namespace bench
