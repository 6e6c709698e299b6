#pragma once

#include <array>
#include <string>

#include "engine/network/network_thread.hpp"

namespace fixgen::detail {

/// A connection that its session is done with. See NetworkThread::linger.
class LingeringClose final : public SocketTask {
public:
    LingeringClose(NetworkThread& thread, Stream stream, std::string unwritten)
        : SocketTask(thread), unwritten_(std::move(unwritten)) {
        stream_ = std::move(stream);
    }

    void abandon() override {
        poll();
        if (written_ || !thread_.is_finishing()) {
            end();
        }
    }

private:
    static constexpr Duration time_to_linger = std::chrono::seconds(2);
    static constexpr std::size_t bytes_to_linger = std::size_t{1} << 20;

    void begin() override {
        set_timer(steady_now() + time_to_linger);
        poll();
    }

    void on_timer() override { end(); }

    void on_ready(std::uint32_t /*events*/) override {
        if (ended()) {
            return;
        }
        Transfer last;
        if (offset_ != unwritten_.size()) {
            last = stream_.write(std::string_view(unwritten_).substr(offset_));
            offset_ += last.size;
            if (last.size != 0 && !thread_.is_finishing()) {
                set_timer(steady_now() + time_to_linger);
            }
        }
        if (offset_ == unwritten_.size() && !std::exchange(written_, true)) {
            stream_.finish_writing();
        }
        while (written_ && last.status == IoStatus::Done && drained_ <= bytes_to_linger) {
            std::array<char, 16384> buffer;
            last = stream_.read(buffer);
            drained_ += last.size;
        }
        if (is_over(last.status) || drained_ > bytes_to_linger ||
            (written_ && thread_.is_finishing()) ||
            !await(written_ ? IoStatus::WantRead : IoStatus::WantWrite)) {
            end();
        }
    }

    std::string unwritten_;
    std::size_t offset_ = 0;
    bool written_ = false;
    std::size_t drained_ = 0;
};

}  // namespace fixgen::detail
