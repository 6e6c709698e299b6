#include "engine/network/socket_task.hpp"

#include "engine/network/network_thread.hpp"

namespace fixgen::detail {

SocketTask::SocketTask(NetworkThread& thread) : Watcher(thread.loop()), thread_(thread) {}

void SocketTask::start(List& list, const std::shared_ptr<SocketTask>& task) {
    task->list_ = &list;
    task->position_ = list.insert(list.end(), task);
    task->began_ = steady_now();
    task->begin();
}

void SocketTask::end() {
    release();
    set_timer(never);
    if (!ended()) {
        thread_.retire(*std::exchange(list_, nullptr), position_);
    }
}

bool SocketTask::await(IoStatus status) {
    return watch(stream_.descriptor(), status == IoStatus::WantWrite ? writable : readable);
}

Stream SocketTask::release() {
    watch(stream_.descriptor(), 0);
    return std::move(stream_);
}

}  // namespace fixgen::detail
