#include <sched.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "harness.hpp"

using namespace harness;

namespace {

using Cores = std::set<int>;

Cores cores_of(pid_t thread = 0) {
    cpu_set_t mask{};
    sched_getaffinity(thread, sizeof mask, &mask);
    Cores cores;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &mask)) {
            cores.insert(core);
        }
    }
    return cores;
}

void pin_to(int core) {
    cpu_set_t mask{};
    CPU_SET(core, &mask);
    sched_setaffinity(0, sizeof mask, &mask);
}

// Empty until there is one.
Cores cores_of_the_log_thread() {
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
        std::string name;
        std::ifstream(task.path() / "comm") >> name;
        if (name == "fixgen-log") {
            return cores_of(std::stoi(task.path().filename()));
        }
    }
    return {};
}

fixgen::Settings on_core(int core) {
    return acceptors(1, {{"CpuCore", std::to_string(core)}});
}

}  // namespace

TEST_CASE("other threads keep off a core that the application had already pinned the worker to" *
          doctest::skip(cores_of().size() < 2)) {
    Cores others = cores_of();
    const int core = others.extract(others.begin()).value();
    std::thread([&] {
        Rig<> rig(on_core(core));
        pin_to(core);
        rig.engine.poll();
        CHECK(eventually([&] { return cores_of_the_log_thread() == others; }));
    }).join();
}

TEST_CASE("the thread that polled gets its cores back, and is then left alone") {
    const Cores all = cores_of();
    const int core = *all.begin();
    std::thread([&] {
        Rig<> running(on_core(*all.rbegin()));
        running.start();
        Rig<> polled(on_core(core));
        polled.engine.poll();
        CHECK(cores_of() == Cores{core});
        polled.engine.stop();
        CHECK(cores_of() == all);
        pin_to(core);
        running.engine.stop();
        CHECK(cores_of() == Cores{core});
    }).join();
}
