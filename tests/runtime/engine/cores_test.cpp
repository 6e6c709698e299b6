#include "harness.hpp"

using namespace harness;

namespace {

fixgen::Settings on_core(int core) {
    return acceptors(1, {{"CpuCore", std::to_string(core)}});
}

}  // namespace

TEST_CASE("other threads keep off a core that the application had already pinned the worker to" *
          doctest::skip(cores_of_this_thread().size() < 2)) {
    Cores others = cores_of_this_thread();
    const int core = others.extract(others.begin()).value();
    std::thread([&] {
        Rig<> rig(on_core(core));
        pin_to(core);
        rig.engine.poll();
        CHECK(eventually([&] { return cores_of_thread_named("fixgen-log") == others; }));
    }).join();
}

TEST_CASE("the thread that polled gets its cores back, and is then left alone") {
    const Cores all = cores_of_this_thread();
    const int core = *all.begin();
    std::thread([&] {
        Rig<> running(on_core(*all.rbegin()));
        running.start();
        Rig<> polled(on_core(core));
        polled.engine.poll();
        CHECK(cores_of_this_thread() == Cores{core});
        polled.engine.stop();
        CHECK(cores_of_this_thread() == all);
        pin_to(core);
        running.engine.stop();
        CHECK(cores_of_this_thread() == Cores{core});
    }).join();
}
