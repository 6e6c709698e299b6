#pragma once

#include <functional>
#include <span>
#include <string>
#include <thread>

// Where threads run and where memory lives. A function that returns text says why it failed, and
// returns none when it worked.

namespace fixgen::detail {

/// Whether a thread of this process could be pinned to the core.
std::string check_core(int core);

/// Pins the calling thread.
std::string pin_thread(int core);

/// Gives a pinned thread back the cores that it had, and leaves it alone from then on.
void unpin_thread();

/// Keeps the calling thread off the cores that threads are pinned to, now or later, unless that
/// leaves none. A new thread inherits its creator's pin, and must not compete with a spinning
/// worker.
void keep_off_pinned_cores();

/// How many cores the process's threads can run on, apart from those listed.
std::size_t count_cores_except(std::span<const int> taken);

/// Shown by top and perf; at most 15 characters count.
void name_thread(const std::string& name);

/// A named, unpinned thread that takes no signals: those are for the application's threads, and a
/// closed pipe must not raise SIGPIPE.
std::thread background_thread(const char* name, std::function<void()> work);

/// Runs the calling thread, and those that it starts, on the node; with `memory`, their new
/// pages come from that node too.
std::string bind_to_numa_node(int node, bool memory);

/// Keeps every page of the process in memory from its first use.
std::string lock_pages();

}  // namespace fixgen::detail
