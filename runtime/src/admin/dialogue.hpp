#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/control.hpp"

namespace fixgen::detail::admin {

/// The engine that the two ports serve.
struct Context {
    const AdminConfig& config;
    Control& control;
    Logger& log;
};

/// One connection's protocol, with no socket: requests in, replies out.
class Dialogue {
public:
    struct Turn {
        enum class Next : std::uint8_t {
            Read,   ///< The input holds no whole request.
            Wait,   ///< A worker has the request: call again soon.
            Reply,  ///< Write `reply`, then call again.
            Close,  ///< Write `reply`, then close.
        };
        Next next = Next::Read;
        std::string reply{};
        std::string complaint{};  ///< Why a client was turned away, for the log.
    };

    virtual ~Dialogue() = default;

    /// Takes at most one request from the front of `input`. Asks to read more only while
    /// that is within its size limit.
    virtual Turn advance(std::string& input) = 0;

    /// What to tell a client that has to give way to others.
    [[nodiscard]] virtual std::string crowded() const = 0;

    /// Whether the client has made a request that it was entitled to.
    [[nodiscard]] virtual bool established() const = 0;
};

/// The admin port's line protocol. `peer` is the client's address, for the log and the journal.
std::unique_ptr<Dialogue> command_dialogue(const Context& context, const std::string& peer);

/// /metrics and /health, over HTTP.
std::unique_ptr<Dialogue> http_dialogue(const Context& context, const std::string& peer);

/// Takes as long wherever the two differ.
inline bool is_token(std::string_view given, std::string_view token) {
    std::size_t difference = given.size() ^ token.size();
    for (std::size_t i = 0; i < given.size() && !token.empty(); ++i) {
        difference |= static_cast<unsigned char>(given[i] ^ token[i % token.size()]);
    }
    return difference == 0;
}

}  // namespace fixgen::detail::admin
