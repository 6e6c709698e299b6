#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "net/options.hpp"

namespace fixgen::detail {

/// Asks a proxy for a tunnel, by HTTP CONNECT (RFC 9110) or SOCKS5 (RFC 1928 and 1929). It knows
/// no socket: write `output`, then read at most `wanted` bytes, until it is open or has failed.
/// A host's name is left to the proxy to look up.
class ProxyHandshake {
public:
    ProxyHandshake(ProxyOptions proxy, Endpoint target);

    [[nodiscard]] std::string_view output() const { return output_; }
    void wrote(std::size_t size) { output_.erase(0, size); }

    /// Never reaches beyond the proxy's answer, so that no byte of the tunnel is taken.
    [[nodiscard]] std::size_t wanted() const { return wanted_; }
    void take(std::string_view bytes);

    [[nodiscard]] bool is_open() const { return step_ == Step::Open; }
    [[nodiscard]] bool has_failed() const { return step_ == Step::Failed; }
    /// May quote the proxy, unescaped.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    enum class Step : std::uint8_t { HttpHead, Method, Login, Reply, BoundAddress, Open, Failed };

    void ask_http();
    void read_http_head();
    void read_method();
    void ask_socks();
    void read_reply();
    void expect(Step step, std::size_t size);
    void fail(std::string why);

    const ProxyOptions proxy_;
    const Endpoint target_;
    Step step_ = Step::Failed;
    std::size_t wanted_ = 0;
    std::string output_;
    std::string input_;
    std::string failure_;
};

}  // namespace fixgen::detail
