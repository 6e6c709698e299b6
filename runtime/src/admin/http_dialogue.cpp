// As much of HTTP as a scraper or a load balancer needs: one GET or HEAD for each connection.

#include <fmt/format.h>

#include <algorithm>

#include "admin/dialogue.hpp"
#include "admin/json.hpp"
#include "admin/metrics.hpp"
#include "admin/role_commands.hpp"
#include "settings/resolve.hpp"
#include "settings/text.hpp"

namespace fixgen::detail::admin {
namespace {

using Text = std::string_view;

// Browsers send cookies of several KiB, even to a port that never set one.
constexpr std::size_t largest_head = std::size_t{16} << 10;

struct Response {
    Text status;
    std::string body;
    Text type = "text/plain; charset=utf-8";
    Text header{};

    [[nodiscard]] std::string head() const {
        return fmt::format(
            "HTTP/1.1 {}\r\nContent-Type: {}\r\nContent-Length: {}\r\n{}Connection: close\r\n\r\n",
            status, type, body.size(), header);
    }
    [[nodiscard]] std::string whole() const { return head() + body; }
};

// A peer that is away is no reason to restart this process, so only a stalled worker fails it.
// So does being a standby, which is how a load balancer finds the owner.
Response health(Control& control) {
    Control::Snapshot snapshot = control.snapshot(std::chrono::seconds(1));
    std::erase_if(snapshot.sessions, [](const SessionSnapshot& one) { return one.removed; });
    const auto stalled = std::ranges::count_if(snapshot.workers, &WorkerSnapshot::stale);
    const auto down = std::ranges::count_if(snapshot.sessions, [](const SessionSnapshot& session) {
        return session.enabled && session.in_session && session.state != SessionState::LoggedOn;
    });
    Text running = down != 0 ? "degraded" : "ok";
    Json role = Json::object();
    if (const standby::StandbyControl* standby = control.standby()) {
        const standby::StandbyControl::Status status = standby->status();
        running = !status.is_owner ? "standby" : status.problem.empty() ? running : "degraded";
        role = role_of(status);
    }
    return {stalled != 0 || running == "standby" ? "503 Service Unavailable" : "200 OK",
            role.set("status", Json::string(stalled != 0 ? "stalled" : running))
                .set("workers_stalled", Json::number(static_cast<std::uint64_t>(stalled)))
                .set("sessions", Json::number(snapshot.sessions.size()))
                .set("sessions_down", Json::number(static_cast<std::uint64_t>(down)))
                .line(),
            "application/json"};
}

class HttpDialogue final : public Dialogue {
public:
    explicit HttpDialogue(const Context& context) : context_(context) {}

    Turn advance(std::string& input) override {
        const std::size_t end = std::min({input.find("\n\r\n"), input.find("\n\n"), input.size()});
        if (end > largest_head) {
            return {Turn::Next::Close,
                    Response{"431 Request Header Fields Too Large", "too large\n"}.whole()};
        }
        if (end == input.size()) {
            return {};
        }
        const auto lines = split(Text(input).substr(0, end), "\n");
        const auto request = split(lines.empty() ? "" : lines.front(), " ");
        if (request.size() != 3 || !request[2].starts_with("HTTP/1.")) {
            return {Turn::Next::Close, Response{"400 Bad Request", "not HTTP/1\n"}.whole()};
        }
        const Response response =
            respond(request[0], request[1].substr(0, request[1].find('?')), lines);
        return {Turn::Next::Close, request[0] == "HEAD" ? response.head() : response.whole()};
    }

    [[nodiscard]] std::string crowded() const override {
        return Response{"429 Too Many Requests", "too many connections\n"}.whole();
    }

    [[nodiscard]] bool established() const override { return false; }

private:
    [[nodiscard]] Response respond(Text method, Text path, const std::vector<Text>& lines) const {
        if (method != "GET" && method != "HEAD") {
            return {.status = "405 Method Not Allowed",
                    .body = "use GET\n",
                    .header = "Allow: GET, HEAD\r\n"};
        }
        if (path == "/health") {
            return health(context_.control);
        }
        if (path != "/metrics") {
            return {"404 Not Found", "try /metrics or /health\n"};
        }
        const auto bears_token = [&](Text line) {
            const Text value = trimmed(line.substr(line.find(':') + 1));
            return starts_with_word(line, "Authorization:") && starts_with_word(value, "Bearer ") &&
                   is_token(trimmed(value.substr(value.find(' '))), context_.config.token);
        };
        if (!is_loopback(context_.config.metrics_host) &&
            std::ranges::none_of(lines, bears_token)) {
            return {.status = "401 Unauthorized",
                    .body = "give AdminToken as a bearer token\n",
                    .header = "WWW-Authenticate: Bearer\r\n"};
        }
        return {"200 OK", metrics(context_), "text/plain; version=0.0.4; charset=utf-8"};
    }

    const Context& context_;
};

}  // namespace

std::unique_ptr<Dialogue> http_dialogue(const Context& context, const std::string& /*peer*/) {
    return std::make_unique<HttpDialogue>(context);
}

}  // namespace fixgen::detail::admin
