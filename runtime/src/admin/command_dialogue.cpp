// The admin port's line protocol, which docs/operations.md describes.

#include <algorithm>
#include <optional>
#include <vector>

#include "admin/commands.hpp"
#include "admin/dialogue.hpp"
#include "log/logger.hpp"
#include "settings/text.hpp"

namespace fixgen::detail::admin {
namespace {

using Clock = std::chrono::steady_clock;
using Next = Dialogue::Turn::Next;

constexpr std::chrono::seconds patience{5};

// Spaces divide words, except between double quotes, where a backslash escapes what follows it.
std::optional<std::vector<std::string>> split_words(std::string_view line) {
    std::vector<std::string> words;
    bool in_word = false;
    bool quoting = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (!quoting && (line[at] == ' ' || line[at] == '\t')) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) {
            words.emplace_back();
        }
        if (line[at] == '"') {
            quoting = !quoting;
            continue;
        }
        at += quoting && line[at] == '\\' && at + 1 < line.size() ? 1 : 0;
        words.back() += line[at];
    }
    return quoting ? std::nullopt : std::optional(std::move(words));
}

// A web page can make a browser post any text to a local port, but not without a request line.
bool is_http(std::string_view line) {
    const auto words = split(line, " \t");
    const auto is_first = [&](std::string_view word) { return words.front() == word; };
    return !words.empty() &&
           (starts_with_word(words.back(), "HTTP/") || words.front().ends_with(':') ||
            std::ranges::any_of(split("GET HEAD POST PUT", " "), is_first));
}

class CommandDialogue final : public Dialogue {
public:
    CommandDialogue(const Context& context, std::string peer)
        : context_(context), peer_(std::move(peer)), entitled_(context.config.token.empty()) {}

    ~CommandDialogue() override {
        if (job_) {
            job_->withdraw();
        }
    }

    Turn advance(std::string& input) override {
        if (job_) {
            return collect();
        }
        const std::size_t end = std::min(input.find('\n'), input.size());
        if (end > context_.config.max_request_size) {
            return turn_away(
                "too_large",
                fmt::format("a request may hold at most {} bytes (AdminMaxRequestSize)",
                            context_.config.max_request_size));
        }
        if (end == input.size()) {
            return {};
        }
        const std::string line(trimmed(std::string_view(input).substr(0, end)));
        input.erase(0, end + 1);
        return serve(line);
    }

    [[nodiscard]] std::string crowded() const override {
        return failure("busy", "the admin port has too many connections (AdminMaxConnections)");
    }

    [[nodiscard]] bool established() const override { return established_; }

private:
    static Turn turn_away(std::string_view code, const std::string& why) {
        return {Next::Close, failure(code, why), why};
    }

    Turn serve(std::string_view line) {
        if (is_http(line)) {
            return turn_away("bad_request", "the admin port does not speak HTTP; see MetricsPort");
        }
        if (std::ranges::any_of(line, [](unsigned char c) { return c < ' ' && c != '\t'; })) {
            return turn_away("bad_request", "a request may not hold a control character");
        }
        const auto words = split_words(line);
        if (!words) {
            return {Next::Reply, failure("bad_request", "a quote is not closed")};
        }
        if (words->empty()) {
            return {Next::Reply};
        }
        if (same_word(words->front(), "auth")) {
            const std::string& token = context_.config.token;
            if (!token.empty() && (words->size() != 2 || !is_token(words->back(), token))) {
                return turn_away("unauthorized", "wrong token");
            }
            entitled_ = established_ = true;
            return {Next::Reply, success(Json::null())};
        }
        if (!entitled_) {
            return turn_away("unauthorized", "this port requires its token (AdminToken)");
        }
        established_ = true;
        job_ = run_command(context_, peer_, *words);
        deadline_ = Clock::now() + patience;
        return collect();
    }

    Turn collect() {
        if (job_->nudge && !job_->done()) {
            job_->nudge();
        }
        if (job_->done()) {
            return {Next::Reply, std::exchange(job_, nullptr)->reply()};
        }
        if (Clock::now() < deadline_ || !job_->withdraw()) {
            return {Next::Wait};
        }
        job_.reset();
        const std::string why = fmt::format(
            "the thread that runs this command did not take it within {} s, so nothing was changed",
            patience.count());
        return {Next::Reply, failure("busy", why), why};
    }

    const Context& context_;
    std::string peer_;
    bool entitled_;
    bool established_ = false;
    std::shared_ptr<Job> job_;
    Clock::time_point deadline_;
};

}  // namespace

std::unique_ptr<Dialogue> command_dialogue(const Context& context, const std::string& peer) {
    return std::make_unique<CommandDialogue>(context, peer);
}

}  // namespace fixgen::detail::admin
