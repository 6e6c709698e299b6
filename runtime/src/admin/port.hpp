#pragma once

#include <list>
#include <memory>
#include <string>

#include "admin/dialogue.hpp"
#include "net/loop.hpp"

namespace fixgen::detail::admin {

/// A listening socket and its connections, within the limits of AdminConfig.
class Port final : private Watcher {
public:
    using Protocol = std::unique_ptr<Dialogue> (*)(const Context&, const std::string& peer);

    /// `title` names the port in the log.
    Port(Loop& loop, const Context& context, std::string_view title, Descriptor listener,
         Protocol protocol);
    ~Port() override;

    /// Frees the connections that have closed. Call it between two waits of the loop.
    void sweep();

private:
    class Connection;

    void on_ready(std::uint32_t events) override;
    void on_timer() override;
    void complain(std::string_view peer, std::string_view why);

    Loop& loop_;
    const Context& context_;
    std::string_view title_;
    Descriptor listener_;
    Protocol protocol_;
    std::list<std::unique_ptr<Connection>> connections_;  // oldest first
    std::chrono::steady_clock::time_point quiet_until_{};
};

}  // namespace fixgen::detail::admin
