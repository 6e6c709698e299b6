#include "fixgen/store/journal.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "fixgen/codec/detail/words.hpp"
#include "fixgen/codec/error.hpp"
#include "store/background_sync.hpp"
#include "store/folder.hpp"
#include "store/format.hpp"
#include "store/journal_store.hpp"
#include "store/lookahead.hpp"
#include "store/record_writer.hpp"
#include "store/recovery.hpp"
#include "store/replay.hpp"
#include "store/reserve.hpp"
#include "store/secrets.hpp"
#include "store/segment_preparer.hpp"
#include "store/waiting_notes.hpp"

namespace fixgen {
namespace detail::journal {
namespace {

constexpr std::int64_t retry_pause = 100'000'000;
constexpr std::size_t prefetch_distance = 1024;
constexpr std::size_t longest_session_id = 240;
constexpr std::size_t largest_segment = 1 << 30;

/// What a record does when no new segment can be had. The end of each segment is held back, so
/// that on a full disk the session can still keep its numbers, heartbeat and log out.
struct Need {
    bool retries;  // at once; the others let retry_pause pass after a failure
    Reserve::Share when_full;
    Reserve::Share when_late;  // while a background thread is making the segment
};
using Share = Reserve::Share;
constexpr Need application_message{true, Share::None, Share::None};
constexpr Need session_message{true, Share::Half, Share::Half};
constexpr Need outbound_number{true, Share::All, Share::All};
constexpr Need inbound_number{false, Share::Quarter, Share::None};
constexpr Need received_message{false, Share::None, Share::Half};
constexpr Need event_note{false, Share::Half, Share::Half};

class Journal final : public JournalStore, BackgroundCommit {
public:
    Journal(std::unique_ptr<Folder> folder, Recovered recovered, Syncing syncing)
        : offset_{recovered.end.offset},
          segment_{recovered.end.segment},
          file_{std::move(recovered.file)},
          sync_{folder->options().sync},
          keep_messages_{folder->options().keep_messages},
          secret_tags_{folder->options().secret_tags},
          synced_{offset_},
          next_inbound_{recovered.state.next_inbound},
          state_{recovered.state},
          reserve_{file_.size(), offset_},
          earlier_bytes_{recovered.earlier_bytes},
          bytes_at_open_{earlier_bytes_ + offset_},
          leftovers_{recovered.leftovers},
          report_{std::move(recovered.report)},
          folder_{std::move(folder)},
          replay_{*folder_, recovered.oldest_segment},
          preparer_{*folder_, recovered.oldest_segment, segment_} {
        // A segment holds messages or only numbers, never both: the second kind is deleted.
        if (recovered.numbers_only == keep_messages_ && !rotate(0, 0)) {
            throw SetupError{error_};
        }
        if (sync_ && syncing == Syncing::InBackground) {
            background_ = std::make_unique<BackgroundSync>(*folder_);
            committed_ = synced_;
        }
        look_ahead(0);
    }

    ~Journal() override {
        preparer_.set_listener({});
        if (!waiting_notes_.empty()) {
            rotate(0, inbound_time_);
        }
        if (background_) {
            background_->wait_until_idle();
            static_cast<void>(failed());
        }
        reserve_.release();
        flush_all();
    }

    std::uint64_t next_inbound() const noexcept override { return next_inbound_; }
    std::uint64_t next_outbound() const noexcept override { return state_.next_outbound; }
    std::int64_t period_start() const noexcept override { return state_.period_start; }

    [[gnu::hot]] bool append_outbound(Kind kind, std::string_view message,
                                      std::int64_t time) noexcept override {
        const std::string_view kept = keep_messages_ ? message : std::string_view{};
        if (kind != Kind::Application) [[unlikely]] {
            return append_admin(kept, time);
        }
        if (is_masked_when_sent(kept, secret_tags_)) [[unlikely]] {
            // A resend gap-fills what is stored as an admin message.
            return append_masked({RecordKind::SentAdmin, state_.next_outbound, time, kept},
                                 application_message);
        }
        return append({RecordKind::SentApplication, state_.next_outbound, time, kept},
                      application_message);
    }

    [[gnu::hot]] void record_inbound(Kind /*kind*/, std::uint64_t number, std::string_view message,
                                     std::int64_t time) noexcept override {
        if (!keep_messages_) {
            return;
        }
        if (is_masked_when_received(message, secret_tags_)) [[unlikely]] {
            append_masked({RecordKind::Received, number, time, message}, received_message);
        } else {
            append({RecordKind::Received, number, time, message}, received_message);
        }
    }

    [[gnu::hot]] bool set_next_inbound(std::uint64_t number, std::int64_t time) noexcept override {
        next_inbound_ = number;
        inbound_time_ = time;
        return append({RecordKind::NextInbound, number, time}, inbound_number);
    }

    bool set_next_outbound(std::uint64_t number, std::int64_t time) noexcept override {
        return append({RecordKind::NextOutbound, number, time}, outbound_number);
    }

    bool reset(std::int64_t period_start, std::int64_t time) noexcept override {
        if (!append({RecordKind::Reset, static_cast<std::uint64_t>(period_start), time},
                    outbound_number)) {
            return false;
        }
        next_inbound_ = 1;
        if (leftovers_.suspension) {
            note(standing_note(), time);
        }
        replay_.close();
        if (folder_->options().retention_seconds) {
            look_ahead(0);
        }
        return true;
    }

    [[gnu::hot]] bool flush() noexcept override {
        return (!sync_ && next_inbound_ == state_.next_inbound) || flush_all();
    }

    Lookup find_outbound(std::uint64_t from, Entry& entry) noexcept override {
        std::size_t unlimited = SIZE_MAX;
        return search_outbound(from, entry, unlimited).value_or(Lookup::None);
    }

    std::optional<Lookup> search_outbound(std::uint64_t from, Entry& entry,
                                          std::size_t& budget) noexcept override {
        try {
            const auto record = keep_messages_
                                    ? replay_.find(from, state_, {segment_, offset_}, budget)
                                    : std::nullopt;
            if (!record) {
                return replay_.paused() ? std::nullopt : std::optional(Lookup::None);
            }
            const bool admin = record->kind == RecordKind::SentAdmin;
            entry = {record->number, admin ? Kind::Admin : Kind::Application, record->payload};
            return Lookup::Found;
        } catch (const std::exception& failure) {
            error_ = failure.what();
            return Lookup::Failed;
        }
    }

    Leftovers leftovers() const noexcept override { return leftovers_; }
    BackgroundCommit* background_commit() noexcept override { return background_ ? this : nullptr; }

    void note(std::string_view text, std::int64_t time) noexcept override {
        if (text.starts_with(wire_note)) {
            append({RecordKind::Note, 0, time, text}, received_message);
            return;
        }
        leftovers_.follow_suspension(text);
        if (!waiting_notes_.empty() || !append({RecordKind::Note, 0, time, text}, event_note)) {
            waiting_notes_.add(text, time);
        }
    }

    bool awaits_room() noexcept override { return catching_up(); }

    void limit_waits(std::function<void(bool)> on_lateness) override {
        preparer_.set_listener(std::move(on_lateness));
    }

    void prefault_in_background() noexcept override {
        if (wants_prefault_) {
            look_ahead(0);
        }
    }

    bool prefault_step(bool in_pause) noexcept override {
        if (!wants_prefault_ || (!in_pause && offset_ <= lookahead_.urgent_from()) ||
            !lookahead_.can_step(preparer_)) {
            return false;
        }
        if (lookahead_.step(progress(), preparer_)) {
            remember_position();
        }
        set_mark(offset_);
        return true;
    }

    void prefetch() const noexcept override {
        prefetch_bytes(this, sizeof(std::uint64_t) * 24);
        prefetch_bytes(file_.data() + offset_, prefetch_distance * 3 / 4);
    }

    std::uint64_t size_bytes() const noexcept override {
        return earlier_bytes_ + offset_ - preparer_.bytes_deleted();
    }

    std::uint64_t end() const noexcept override { return pack_position({segment_, offset_}); }
    const Folder& folder() const noexcept override { return *folder_; }
    std::string_view recovery_report() const noexcept override { return report_; }
    std::string_view error() const noexcept override { return error_; }

private:
    // A position counts the bytes of all segments so far.
    std::uint64_t commit() noexcept override {
        keep_inbound_number();
        const std::size_t from = std::exchange(committed_, offset_);
        background_->sync({file_.data() + from, offset_ - from}, earlier_bytes_ + offset_);
        return earlier_bytes_ + offset_;
    }

    std::uint64_t durable() noexcept override {
        const std::uint64_t position = background_->durable();
        synced_ = position - std::min(position, earlier_bytes_);
        return position;
    }

    bool failed() noexcept override {
        if (background_->failed()) {
            error_ = sync_error_ = background_->failure();
        }
        return !sync_error_.empty();
    }

    bool catching_up() noexcept override {
        return background_ ? background_->spare_is_late() : preparer_.spare_is_late();
    }
    void set_waker(std::function<void()> wake) override { background_->set_waker(std::move(wake)); }

    [[gnu::always_inline]] bool append(Record record, Need need) noexcept {
        if (offset_ + record.size() > mark_ && !make_room(record.payload.size(), record.time, need))
            [[unlikely]] {
            return false;
        }
        record.follows_unsynced = sync_ && synced_ != offset_;
        writer_.write(file_.data(), offset_, record);
        advance(record);
        return true;
    }

    [[gnu::noinline]] bool append_admin(std::string_view message, std::int64_t time) noexcept {
        const Record record{RecordKind::SentAdmin, state_.next_outbound, time, message};
        if (is_admin_masked_when_sent(message, secret_tags_)
                ? append_masked(record, session_message)
                : append(record, session_message)) {
            return true;
        }
        // Of these only a Reject is ever resent, so for the others the number is enough.
        return stored_msg_type(message) != "3" &&
               append({RecordKind::NextOutbound, record.number + 1, time}, outbound_number);
    }

    // Masked in a copy: the secrets must not be in the file even for a moment.
    [[gnu::noinline]] bool append_masked(Record record, Need need) noexcept {
        const std::string masked = with_secrets_masked(record.payload, secret_tags_);
        record.payload = masked;
        return append(record, need);
    }

    [[gnu::always_inline]] void advance(const Record& record) noexcept {
        state_.apply(record, {segment_, offset_});
        offset_ += record.size();
        if (!record.payload.empty()) {
            const char* ahead = file_.data() + offset_ + prefetch_distance;
#pragma GCC unroll 6
            for (std::size_t back = 0; back < 384; back += 64) {  // about a message
                __builtin_prefetch(ahead - back, 1);
            }
        }
    }

    /// Where all but the reserve is used.
    std::size_t limit() const noexcept { return reserve_.start(); }

    [[gnu::noinline]] bool make_room(std::size_t payload, std::int64_t time, Need need) noexcept {
        if (payload > max_payload) {
            error_ = "a message of 128 MiB or more does not fit the journal";
            return false;
        }
        const std::size_t size = record_size(payload);
        if (offset_ + size > limit() &&
            !((need.retries || time >= retry_time_) && rotate(size, time))) {
            return reserve_.reaches(offset_ + size,
                                    error_ == segment_is_late ? need.when_late : need.when_full);
        }
        if (background_ || offset_ + size > lookahead_.order_by()) {
            look_ahead(size);
        } else {
            set_mark(offset_ + size);
        }
        return true;
    }

    Order order() const noexcept {
        return {.segment = segment_, .period_segment = state_.runs().front().position.segment};
    }

    std::size_t next_segment_size() const noexcept {
        return std::min<std::size_t>(file_.size() * 4, folder_->options().segment_size);
    }

    Progress progress() const noexcept {
        return {.segment = file_.span(),
                .offset = offset_,
                .limit = limit(),
                .next_size = next_segment_size(),
                .written = earlier_bytes_ + offset_ - bytes_at_open_,
                .syncs = sync_,
                .order = order()};
    }

    void look_ahead(std::size_t size) noexcept {
        if (background_) {
            // The shared thread only deletes: making this journal's segments waits for its disk.
            constexpr std::size_t look_interval = 64 << 10;
            if (offset_ + size > limit() / 4) {
                background_->order_spare(spare_order(0));
            }
            preparer_.place(order());
            mark_ = std::min(limit(), offset_ + size + std::min(look_interval, limit() / 8));
        } else {
            lookahead_.order(progress(), size, preparer_);
            set_mark(0);
        }
        remember_position();
    }

    void set_mark(std::size_t reached) noexcept {
        wants_prefault_ = reached > lookahead_.wanted_from();
        mark_ = std::min({wants_prefault_ ? SIZE_MAX : lookahead_.wanted_from(),
                          lookahead_.order_by(), limit()});
    }

    void remember_position() noexcept {
        replay_.remember({state_.next_outbound, {segment_, offset_}});
    }

    /// For the next segment, with room for a first record of `size` bytes.
    Order spare_order(std::size_t size) const noexcept {
        const std::size_t used = folder_->header_size() + record_size(sizeof(State::Checkpoint));
        Order next = order();
        next.spare_size = next_segment_size();
        next.spare_minimum = std::max(smallest_segment, padded((used + size) / 7 * 8 + 64));
        return next;
    }

    /// Seals this segment, and starts the next with room for a record of `size` bytes.
    bool rotate(std::size_t size, std::int64_t time) noexcept {
        const std::string standing = standing_note();
        const Order wanted = spare_order(size + waiting_notes_.bytes() +
                                         (standing.empty() ? 0 : record_size(standing.size())));
        MappedFile spare = background_ ? background_->take_spare(wanted, error_)
                                       : preparer_.take_spare(wanted, error_);
        if (spare.size() == 0) {
            retry_time_ = error_ == segment_is_late ? 0 : time + retry_pause;
            mark_ = 0;
            return false;
        }
        retry_time_ = 0;

        const Record seal{RecordKind::Seal, 0, time, {}, sync_ && synced_ != offset_};
        writer_.write(file_.data(), offset_, seal);
        offset_ += seal.size();
        const std::size_t sealed_size = file_.size();
        if (background_) {
            const std::span<char> rest{file_.data() + committed_, offset_ - committed_};
            background_->sync(rest, earlier_bytes_ + offset_,
                              std::exchange(file_, std::move(spare)));
        } else {
            sync();
            lookahead_.start_segment(limit());
            preparer_.retire(std::exchange(file_, std::move(spare)));
        }
        earlier_bytes_ += sealed_size;
        ++segment_;

        State::Checkpoint buffer;
        Record checkpoint = state_.checkpoint(buffer, time);
        checkpoint.follows_unsynced = background_ != nullptr;
        committed_ = synced_ = folder_->header_size();
        writer_.write(file_.data(), synced_, checkpoint);
        offset_ = synced_ + checkpoint.size();
        reserve_ = {file_.size(), offset_};
        if (!standing.empty()) {
            waiting_notes_.add(standing, time);
        }
        waiting_notes_.take([this](Record note) {
            note.follows_unsynced = sync_;
            writer_.write(file_.data(), offset_, note);
            offset_ += note.size();
        });
        return true;
    }

    /// What must be said again once all before may be deleted.
    std::string standing_note() const {
        return leftovers_.suspension ? std::string(suspended_note) + *leftovers_.suspension : "";
    }

    void keep_inbound_number() noexcept {
        if (next_inbound_ != state_.next_inbound) {
            append({RecordKind::NextInbound, next_inbound_, inbound_time_}, inbound_number);
        }
    }

    bool flush_all() noexcept {
        keep_inbound_number();
        return sync();
    }

    // A failed sync is final: the kernel drops the pages, and would call the next one a success.
    bool sync() noexcept {
        if (sync_ && synced_ != offset_ && sync_error_.empty()) {
            if (const int code = sync_range({file_.data() + synced_, offset_ - synced_})) {
                sync_error_ = sync_failure(folder_->path(segment_), code);
            } else {
                synced_ = offset_;
            }
        }
        if (!sync_error_.empty()) {
            error_ = sync_error_;
        }
        return sync_error_.empty();
    }

    std::size_t offset_;
    std::size_t mark_ = 0;  // a record that would pass it takes the slow path
    std::uint64_t segment_;
    MappedFile file_;
    RecordWriter writer_;
    bool sync_;
    bool keep_messages_;
    SecretTags secret_tags_;  // in folder_
    std::int64_t retry_time_ = 0;
    std::size_t synced_;
    std::uint64_t next_inbound_;  // ahead of state_ only while the disk is full
    std::int64_t inbound_time_ = 0;
    State state_;
    Reserve reserve_;
    Lookahead lookahead_;
    std::uint64_t earlier_bytes_;
    std::uint64_t bytes_at_open_;
    std::size_t committed_ = 0;  // how far a background sync has been asked for
    Leftovers leftovers_;
    WaitingNotes waiting_notes_;
    std::string report_;
    std::string error_;
    std::string sync_error_;
    std::unique_ptr<Folder> folder_;
    Replay replay_;
    std::unique_ptr<BackgroundSync> background_;
    SegmentPreparer preparer_;  // last, as the background thread must be done before the rest goes
};

}  // namespace
}  // namespace detail::journal

std::unique_ptr<Store> open_journal(const JournalOptions& options) {
    return detail::open_prefaulting_journal(options);
}

std::unique_ptr<detail::JournalStore> detail::open_prefaulting_journal(
    const JournalOptions& options, Syncing syncing) {
    using namespace journal;
    if (options.session_id.empty() || options.session_id.size() > longest_session_id) {
        throw SetupError{"a journal needs a session id of 1 to 240 bytes"};
    }
    if (options.segment_size < smallest_segment || options.segment_size > largest_segment) {
        throw SetupError{"a journal segment of " + std::to_string(options.segment_size) +
                         " bytes is out of range; give 64 KiB to 1 GiB"};
    }
    try {
        auto folder = std::make_unique<Folder>(options);
        Recovered recovered = recover(*folder);
        return std::make_unique<Journal>(std::move(folder), std::move(recovered), syncing);
    } catch (const std::system_error& failure) {
        throw SetupError{std::string{failure.what()} +
                         "; check that FileStorePath is a writable folder with free space"};
    }
}

}  // namespace fixgen
