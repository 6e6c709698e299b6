#pragma once

#include <fixgen/engine/session.hpp>
#include <memory>
#include <optional>
#include <string>

#include "engine/calls/scheduled_call.hpp"
#include "engine/control.hpp"
#include "engine/session/current_keys.hpp"
#include "session/dictionary_fields.hpp"

namespace fixgen::detail {

/// What every Session is: a session of an engine, or that of a TestSession. A member with the name
/// of one of Session's keeps its contract.
class SessionBackend : public Session {
public:
    SessionBackend(const SessionBackend&) = delete;
    SessionBackend& operator=(const SessionBackend&) = delete;

    virtual const SessionSetup& setup() const = 0;
    virtual std::optional<std::string_view> setting(std::string_view key) const noexcept {
        return find_setting(setup().keys, key);
    }
    virtual bool removed() const noexcept { return false; }
    virtual std::string_view name() const noexcept = 0;
    virtual std::size_t index() const noexcept = 0;
    virtual std::uint16_t port() const noexcept = 0;
    virtual std::string peer_address() const = 0;
    virtual const Dictionary& dictionary() const noexcept = 0;
    virtual Timestamp now() const noexcept = 0;
    virtual bool logged_on() const noexcept = 0;
    virtual std::uint64_t next_inbound() const noexcept = 0;
    virtual std::uint64_t next_outbound() const noexcept = 0;
    virtual std::size_t throttle_room() const = 0;

    /// What keeps this in memory.
    virtual std::shared_ptr<void> owner() const = 0;
    /// Takes a body from any dictionary, where the session itself takes only its own version's.
    detail::Sink& forwarder() noexcept { return forwarder_; }
    /// Runs at once on the worker, and from elsewhere after all that the thread has sent.
    virtual void request(Control::Command action) = 0;
    virtual void log_error(std::string_view text) = 0;

    virtual void start_timer(const SharedCall& call) = 0;
    virtual Result<Sent> post_call(const SharedCall& call) = 0;
    virtual void watch_descriptor(NativeDescriptor descriptor, std::uint32_t events,
                                  const SharedCall& call) = 0;

protected:
    SessionBackend() = default;
    ~SessionBackend() = default;

    /// Sends without a look at the message's dictionary.
    virtual Result<Sent> relay(const Outbound& message) noexcept = 0;

    /// For a message that is not of the session's own dictionary.
    [[nodiscard]] std::optional<Error> check_dictionary(const Outbound& message) const noexcept {
        if (message.dictionary == nullptr) {
            return std::nullopt;
        }
        const std::string_view theirs = message.dictionary->begin_string();
        if (!theirs.empty() && theirs != dictionary().begin_string() &&
            theirs != setup().session.id.begin_string) {
            return Error{ErrorCode::WrongDictionary};
        }
        return lacks_message(dictionary(), message)
                   ? std::optional(Error{ErrorCode::UnknownMsgType, 35})
                   : std::nullopt;
    }

    /// The digits of a second in what `now` gives.
    static int time_digits_of(const SessionConfig& config) {
        const std::string& version = config.id.begin_string;
        return version == "FIX.4.0" || version == "FIX.4.1"
                   ? 0
                   : (config.timestamp_precision + 2) / 3 * 3;
    }

private:
    struct Forwarder final : detail::Sink {
        explicit Forwarder(SessionBackend& owner) : session(owner) {}
        Result<Sent> submit(const Outbound& message) noexcept override {
            return session.relay(message);
        }
        SessionBackend& session;
    };

    Forwarder forwarder_{*this};
};

}  // namespace fixgen::detail
