#pragma once

#include <list>
#include <memory>

#include "net/loop.hpp"
#include "net/stream.hpp"

namespace fixgen::detail {

class NetworkThread;

/// The network thread's work on a connection that no worker owns: not yet, or no longer.
class SocketTask : protected Watcher {
public:
    using List = std::list<std::shared_ptr<SocketTask>>;

    ~SocketTask() override = default;

    /// Puts the task in `list` until it ends.
    static void start(List& list, const std::shared_ptr<SocketTask>& task);
    /// Gives up early, to make room or because the engine stops.
    virtual void abandon() { end(); }
    /// Goes on as if the socket were ready.
    void poll() { on_ready(readable); }

    [[nodiscard]] bool ended() const { return list_ == nullptr; }
    [[nodiscard]] SteadyTime began() const { return began_; }

protected:
    explicit SocketTask(NetworkThread& thread);

    virtual void begin() = 0;
    static bool is_over(IoStatus status) {
        return status == IoStatus::Closed || status == IoStatus::Failed;
    }
    void end();
    /// Waits until the stream can go on after `status`; false if that cannot be arranged.
    bool await(IoStatus status);
    Stream release();

    NetworkThread& thread_;
    Stream stream_;

private:
    List* list_ = nullptr;
    List::iterator position_;
    SteadyTime began_;
};

}  // namespace fixgen::detail
