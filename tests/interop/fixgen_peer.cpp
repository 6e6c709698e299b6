// fixgen's side of the tests against QuickFIX. See console.hpp.

#include <fixgen/engine.hpp>

#include "console.hpp"

namespace {

using fixgen::Session;
using fixgen::View;
using interop::report;

bool sends_lists(const Session& session) {
    return session.id().begin_string == "FIX.4.2";
}

struct Handler {
    void on_logon(Session&) { report("logon"); }
    void on_logout(Session&, fixgen::DisconnectReason, std::string_view) { report("logout"); }

    void on_invalid(Session&, const fixgen::InvalidMessage& invalid) {
        report("error: " + std::string(invalid.text) + ": " + std::string(invalid.bytes));
    }

    void on_admin(Session&, const View& message) {
        if (message.msg_type() == "3") {
            report("error: " + std::string(message.bytes()));
        }
    }

    bool on_message(Session& session, const View& message) {
        const auto tags = sends_lists(session) ? interop::order_list : interop::single_order;
        interop::Order order{std::string(message.get(tags.id).value()), {}};
        for (const auto entry : message.group(tags.counter)) {
            order.entries.push_back({std::string(entry.get(tags.name).value()), {}});
            for (const auto nested : entry.group(tags.nested_counter)) {
                order.entries.back().nested.emplace_back(nested.get(tags.nested_name).value());
            }
        }
        report(order);
        return true;
    }
};

bool send(Session& session, const interop::Order& order) {
    const bool list = sends_lists(session);
    const auto tags = list ? interop::order_list : interop::single_order;
    auto writer = session.start(list ? "E" : "D");
    writer.set(tags.id, order.id);
    if (list) {
        writer.set(394, "3").set(68, std::to_string(order.entries.size()));
    } else {
        writer.set(55, "NOKIA.HE").set(54, "1").set(60, session.now()).set(40, "1").set(38, "10");
    }
    int place = 0;
    for (const interop::Entry& entry : order.entries) {
        auto written = writer.group(tags.counter).add(entry.name);
        if (list) {
            written.set(54, "1").set(55, "NOKIA.HE").set(67, std::to_string(++place));
        } else {
            written.set(452, "1").set(447, "D");
        }
        for (const std::string& nested : entry.nested) {
            written.group(tags.nested_counter).add(nested);
        }
    }
    return static_cast<bool>(writer.send());
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: fixgen_peer SETTINGS.cfg\n", stderr);
        return 2;
    }
    Handler handler;
    fixgen::Engine engine(fixgen::Settings::from_file(argv[1]), handler);
    interop::serve([&] { engine.poll(); },
                   [&](const interop::Order& order) { return send(engine.session(0), order); });
    engine.stop();
}
