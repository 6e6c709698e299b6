#include "engine/calls/checked_sends.hpp"

#include "engine/session/session_runner.hpp"

namespace fixgen::detail {

CheckedSends::CheckedSends(SessionRunner& session, const Application& application,
                           Backpressure& pressure, QueuedSends& queued)
    : session_(session),
      worker_(session.worker()),
      pressure_(pressure),
      queued_(queued),
      handler_thread_(
          worker_.context().config.handler_threads == 0
              ? nullptr
              : worker_.context().mailboxes[worker_.context().pool_mailbox_of(session.index())]),
      check_(session, application) {}

bool CheckedSends::is_here() const noexcept {
    return handler_thread_ == nullptr ? worker_.is_here()
                                      : this_thread_role.pool_mailbox == handler_thread_;
}

Result<Sent> CheckedSends::send(const Outbound& message) noexcept {
    if (!is_here()) {
        return post(message);
    }
    return check_.pass(message,
                       [this](const Outbound& passed) { return session_.send_unchecked(passed); });
}

// With the limits of Worker::enqueue.
Result<Sent> CheckedSends::post(const Outbound& message) {
    const std::size_t queue_size = worker_.context().config.queue_size;
    Envelope send{.session = &session_,
                  .flag = true,
                  .parts = {message.msg_type, message.header, message.body},
                  .dictionary = message.dictionary};
    HandlerCall* const from = this_thread_call(worker_.context());
    const bool tied = from != nullptr && from->source != nullptr;
    const std::size_t waiting = pressure_.mailbox_bytes.fetch_add(send.size());
    const bool has_room = from == nullptr ? waiting < queue_size / 2
                                          : (tied ? from->queued_bytes : waiting) <=
                                                Worker::most_mailboxes_kept * queue_size;
    const auto refusal = from == nullptr ? Backpressure::RefusesSenders : Backpressure::RefusesAll;

    send.number = queued_.open();
    Result<Sent> posted = Error{ErrorCode::QueueFull};
    if (has_room && (pressure_.flags() & refusal) == 0) {
        std::string text(send.text_size(), '\0');
        send.copy_text_to(text.data());
        posted = session_.scheduler().post_send(
            session_function([this, copy = send, text = std::move(text)](Session&) mutable {
                copy.point_at(text.data());
                check_posted(copy);
            }));
    }
    if (!posted) {
        pressure_.mailbox_bytes -= send.size();
        queued_.close();
        return worker_.context().closed.load() ? Error{ErrorCode::Stopped} : posted.error();
    }
    if (tied) {
        from->queued_bytes += send.size();
        from->source->note_pressure(pressure_, from->receipt);
    }
    return Sent{Delivery::Queued, 0, send.number};
}

void CheckedSends::check_posted(Envelope send) {
    const auto [msg_type, header, body] = send.parts;
    const auto allow = [](const Outbound&) { return Result<Sent>(Sent{}); };
    if (!check_.pass({send.dictionary, msg_type, header, body}, allow)) {
        send.kind = Envelope::Kind::Vetoed;
    }
    send.receipt = this_thread_call(worker_.context())->hold();
    handler_thread_ == nullptr ? session_.take(send) : worker_.push_from_pool(send);
}

}  // namespace fixgen::detail
