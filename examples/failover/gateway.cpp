// A gateway that acknowledges each order exactly once, with consecutive OrderIDs. Run it on two
// hosts with the same PostgresUrl, and one takes over when the other is lost.

#include <cstdio>
#include <fix44/all.hpp>
#include <fixgen/engine.hpp>
#include <stdexcept>
#include <string>
#include <unordered_set>

namespace {

using namespace fix44;

class Gateway {
public:
    using Handles = fixgen::Messages<NewOrderSingle>;

    void on_owner(fixgen::Engine& engine) {
        acknowledged_.clear();
        for (const fixgen::JournalEntry& entry : fixgen::read_journal(engine.session(0))) {
            if (const auto report = entry.as<ExecutionReport>(); report && entry.sent) {
                acknowledged_.emplace(report->cl_ord_id().value_or(""));
            }
        }
        std::printf("is the owner, and finds %zu orders in the history\n", acknowledged_.size());
        std::fflush(stdout);
    }

    static void on_standby(fixgen::Engine& /*engine*/) {
        std::puts("is a standby");
        std::fflush(stdout);
    }

    void on(fixgen::Session& session, const NewOrderSingle::View& order) {
        // After a takeover an order may come again, though it has been acknowledged.
        const std::string name(order.cl_ord_id());
        if (acknowledged_.contains(name)) {
            return;
        }
        const std::string id = std::to_string(acknowledged_.size() + 1);
        const auto sent = session
                              .start<ExecutionReport>({.order_id = id,
                                                       .exec_id = id,
                                                       .exec_type = ExecType::New,
                                                       .ord_status = OrdStatus::New,
                                                       .side = order.side(),
                                                       .leaves_qty = order.order_qty().value_or(0),
                                                       .cum_qty = 0,
                                                       .avg_px = 0})
                              .cl_ord_id(name)
                              .send();
        if (!sent) {
            throw std::runtime_error(to_string(sent.error()));
        }
        acknowledged_.insert(name);
    }

private:
    std::unordered_set<std::string> acknowledged_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: failover_gateway SETTINGS.cfg\n", stderr);
        return 2;
    }
    try {
        Gateway gateway;
        fixgen::Engine engine(fixgen::Settings::from_file(argv[1]), gateway);
        engine.stop_on_signals();
        engine.run();
    } catch (const fixgen::SetupError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
