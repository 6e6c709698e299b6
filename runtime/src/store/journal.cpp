#include "fixgen/store/journal.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "fixgen/codec/detail/words.hpp"
#include "fixgen/codec/error.hpp"
#include "store/folder.hpp"
#include "store/format.hpp"
#include "store/lookahead.hpp"
#include "store/record_writer.hpp"
#include "store/recovery.hpp"
#include "store/replay.hpp"
#include "store/reserve.hpp"
#include "store/secrets.hpp"
#include "store/supply.hpp"
#include "store/tended.hpp"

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
    bool uses_reserve;
};
constexpr Need application_message{.retries = true, .uses_reserve = false};
constexpr Need session_upkeep{.retries = true, .uses_reserve = true};
constexpr Need inbound_number{.retries = false, .uses_reserve = true};
constexpr Need for_people{.retries = false, .uses_reserve = false};

class Journal final : public TendedStore {
public:
    Journal(std::unique_ptr<Folder> folder, Recovered recovered)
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
          report_{std::move(recovered.report)},
          folder_{std::move(folder)},
          replay_{*folder_, recovered.oldest_segment},
          supply_{*folder_, recovered.oldest_segment, segment_} {
        // A segment holds messages or only numbers, never both: the second kind is deleted.
        if (recovered.numbers_only == keep_messages_ && !rotate(0, 0)) {
            throw SetupError{error_};
        }
        look_ahead(0);
    }

    ~Journal() override {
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
            append_masked({RecordKind::Received, number, time, message}, for_people);
        } else {
            append({RecordKind::Received, number, time, message}, for_people);
        }
    }

    [[gnu::hot]] bool set_next_inbound(std::uint64_t number, std::int64_t time) noexcept override {
        next_inbound_ = number;
        inbound_time_ = time;
        return append({RecordKind::NextInbound, number, time}, inbound_number);
    }

    bool set_next_outbound(std::uint64_t number, std::int64_t time) noexcept override {
        return append({RecordKind::NextOutbound, number, time}, session_upkeep);
    }

    bool reset(std::int64_t period_start, std::int64_t time) noexcept override {
        if (!append({RecordKind::Reset, static_cast<std::uint64_t>(period_start), time},
                    session_upkeep)) {
            return false;
        }
        next_inbound_ = 1;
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
        try {
            const auto record =
                keep_messages_ ? replay_.find(from, state_, {segment_, offset_}) : std::nullopt;
            if (!record) {
                return Lookup::None;
            }
            const bool admin = record->kind == RecordKind::SentAdmin;
            entry = {record->number, admin ? Kind::Admin : Kind::Application, record->payload};
            return Lookup::Found;
        } catch (const std::exception& failure) {
            error_ = failure.what();
            return Lookup::Failed;
        }
    }

    void note(std::string_view text, std::int64_t time) noexcept override {
        append({RecordKind::Note, 0, time, text}, for_people);
    }

    void tend() noexcept override {
        if (wants_tending_) {
            look_ahead(0);
        }
    }

    bool tend_in_step(bool in_pause) noexcept override {
        if (!wants_tending_ || (!in_pause && offset_ <= lookahead_.urgent_from()) ||
            !lookahead_.can_step(supply_)) {
            return false;
        }
        if (lookahead_.step(progress(), supply_)) {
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
        return earlier_bytes_ + offset_ - supply_.bytes_deleted();
    }

    std::string_view recovery_report() const noexcept override { return report_; }
    std::string_view error() const noexcept override { return error_; }

private:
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
        return is_admin_masked_when_sent(message, secret_tags_)
                   ? append_masked(record, session_upkeep)
                   : append(record, session_upkeep);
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
            return need.uses_reserve && reserve_.reaches(offset_ + size);
        }
        if (offset_ + size > lookahead_.order_by()) {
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
        lookahead_.order(progress(), size, supply_);
        set_mark(0);
        remember_position();
    }

    void set_mark(std::size_t reached) noexcept {
        wants_tending_ = reached > lookahead_.wanted_from();
        mark_ = std::min(
            {wants_tending_ ? SIZE_MAX : lookahead_.wanted_from(), lookahead_.order_by(), limit()});
    }

    void remember_position() noexcept {
        replay_.remember({state_.next_outbound, {segment_, offset_}});
    }

    /// Seals this segment, and starts the next with room for a record of `size` bytes.
    bool rotate(std::size_t size, std::int64_t time) noexcept {
        State::Checkpoint buffer;
        const Record checkpoint = state_.checkpoint(buffer, time);
        const std::size_t used = folder_->header_size() + checkpoint.size();
        Order next = order();
        next.spare_size = next_segment_size();
        next.spare_minimum = std::max(smallest_segment, padded((used + size) / 7 * 8 + 64));
        MappedFile spare = supply_.take_spare(next, error_);
        if (spare.size() == 0) {
            retry_time_ = time + retry_pause;
            mark_ = 0;
            return false;
        }
        retry_time_ = 0;

        const Record seal{RecordKind::Seal, 0, time, {}, sync_ && synced_ != offset_};
        writer_.write(file_.data(), offset_, seal);
        offset_ += seal.size();
        sync();
        earlier_bytes_ += file_.size();
        lookahead_.start_segment(limit());
        supply_.retire(std::exchange(file_, std::move(spare)));
        ++segment_;
        synced_ = folder_->header_size();
        writer_.write(file_.data(), synced_, checkpoint);
        offset_ = used;
        reserve_ = {file_.size(), used};
        return true;
    }

    bool flush_all() noexcept {
        if (next_inbound_ != state_.next_inbound) {
            append({RecordKind::NextInbound, next_inbound_, inbound_time_}, inbound_number);
        }
        return sync();
    }

    // A failed sync is final: the kernel drops the pages, and would call the next one a success.
    bool sync() noexcept {
        if (sync_ && synced_ != offset_ && sync_error_.empty()) {
            if (const int code = sync_range({file_.data() + synced_, offset_ - synced_})) {
                sync_error_ = folder_->path(segment_) +
                              ": cannot sync: " + std::generic_category().message(code) +
                              "; repair the disk and restart";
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
    std::string report_;
    std::string error_;
    std::string sync_error_;
    std::unique_ptr<Folder> folder_;
    Replay replay_;
    Supply supply_;  // last, as the background thread must be done before the rest goes
};

}  // namespace
}  // namespace detail::journal

std::unique_ptr<Store> open_journal(const JournalOptions& options) {
    return detail::open_tended_journal(options);
}

std::unique_ptr<detail::TendedStore> detail::open_tended_journal(const JournalOptions& options) {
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
        return std::make_unique<Journal>(std::move(folder), std::move(recovered));
    } catch (const std::system_error& failure) {
        throw SetupError{std::string{failure.what()} +
                         "; check that FileStorePath is a writable folder with free space"};
    }
}

}  // namespace fixgen
