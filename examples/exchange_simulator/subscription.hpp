#pragma once

#include <algorithm>
#include <fixgen/engine.hpp>
#include <optional>
#include <vector>
#include <venue/MarketDataRequest.hpp>
#include <venue/MarketDataSnapshotFullRefresh.hpp>

#include "book.hpp"

/// One session's request for one symbol's prices.
class Subscription {
public:
    Subscription(fixgen::Session& session, const venue::MarketDataRequest::View& request)
        : session_(&session), request_(request) {}

    [[nodiscard]] bool is_of(const fixgen::Session& session) const { return session_ == &session; }
    [[nodiscard]] std::string_view id() const { return request_.md_req_id(); }

    /// Sends a snapshot, unless it would be the same as the last one that was sent.
    void publish(std::string_view symbol, const Book& book) {
        const auto depth =
            static_cast<std::size_t>(std::max<std::int64_t>(request_.market_depth(), 0));
        std::vector<Level> levels;
        for (const auto wanted : request_.md_entry_types()) {
            std::ranges::copy(book.levels(wanted.md_entry_type(), depth),
                              std::back_inserter(levels));
        }
        if (levels == published_) {
            return;
        }
        auto snapshot = session_->start<venue::MarketDataSnapshotFullRefresh>(
            {.md_req_id = id(), .symbol = symbol});
        snapshot.md_entries().allow_empty();
        for (const auto& [type, price, size] : levels) {
            snapshot.md_entries().add(
                {.md_entry_type = type, .md_entry_px = price, .md_entry_size = size});
        }
        if (snapshot.send()) {
            published_ = std::move(levels);
        }
    }

private:
    fixgen::Session* session_;
    venue::MarketDataRequest::Message request_;
    std::optional<std::vector<Level>> published_;
};
