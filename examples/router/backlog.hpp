#pragma once

#include <filesystem>
#include <fixgen/engine.hpp>
#include <fixgen/store.hpp>
#include <memory>
#include <stdexcept>
#include <string>

/// A queue of whole messages, as durable as the session's own store. It is a store too: its
/// outbound messages are the queue, and its inbound number is the first that still waits.
class Backlog {
public:
    Backlog(fixgen::Engine& engine, const fixgen::Session& session, std::string_view name)
        : engine_(engine),
          session_(session),
          id_(std::string(session.name()) + ':' + std::string(name)) {
        if (const auto path = session.setting("FileStorePath").value_or(""); !path.empty()) {
            folder_ = std::string(path) + '/' + std::string(name);
        }
        if (!session.setting("PostgresUrl").value_or("").empty() ||
            std::filesystem::exists(std::u8string(folder_.begin(), folder_.end()))) {
            open();
        }
    }

    [[nodiscard]] bool empty() const {
        return !store_ || store_->next_inbound() == store_->next_outbound();
    }

    void push(std::string_view message) {
        if (!store_) {
            open();
        }
        check(store_->append_outbound(Kind::Application, message, now()) && store_->flush());
    }

    [[nodiscard]] std::string front() {
        fixgen::Store::Entry entry;
        check(store_->find_outbound(store_->next_inbound(), entry) == Lookup::Found);
        return std::string(entry.bytes);
    }

    void pop() {
        store_->set_next_inbound(store_->next_inbound() + 1, now());
        if (empty()) {
            static_cast<void>(store_->reset(now(), now()));  // only to free the space
        }
    }

private:
    using Kind = fixgen::Store::Kind;
    using Lookup = fixgen::Store::Lookup;

    static std::int64_t now() {
        return std::chrono::system_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
    }

    void open() {
        store_ = engine_.open_journal({.folder = folder_,
                                       .session_id = id_,
                                       .sync = session_.setting("FileStoreSync") == "Y",
                                       .retention_seconds = 0});
    }

    void check(bool succeeded) const {
        if (!succeeded) {
            throw std::runtime_error("cannot hold reports: " + std::string(store_->error()));
        }
    }

    fixgen::Engine& engine_;
    const fixgen::Session& session_;
    std::string id_;
    std::string folder_;  // UTF-8, on Windows too
    std::unique_ptr<fixgen::Store> store_;
};
