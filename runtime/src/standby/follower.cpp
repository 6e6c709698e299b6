#include "standby/follower.hpp"

#include <algorithm>
#include <fixgen/codec/error.hpp>
#include <map>

#include "log/logger.hpp"

namespace fixgen::detail::standby {
namespace {

using Fit = JournalCopy::Fit;

bool has_session(const Replicas& replicas, const std::string& name) {
    return std::ranges::any_of(replicas, [&](const auto& other) { return other->name() == name; });
}

}  // namespace

std::shared_ptr<Replica> Follower::add(JournalOptions options, Replica::Holder holder,
                                       std::string template_mark) {
    options.sync = false;
    auto replica =
        std::make_shared<Replica>(std::move(options), holder, std::move(template_mark), log_);
    std::unique_lock lock(mutex_);
    const auto is_rival = [&](const std::shared_ptr<Replica>& other) {
        return other->name() == replica->name() && !other->is_removed.load() &&
               (holder == Replica::Holder::Application || other->holder != holder);
    };
    if (std::ranges::any_of(replicas_, is_rival) || std::ranges::any_of(added_, is_rival)) {
        throw SetupError(fmt::format("error: the journal {} is already open", replica->name()));
    }
    // A session that comes back finds its journal locked until its last records are committed.
    if (!has_session(replicas_, replica->name()) && !has_session(added_, replica->name())) {
        lock.unlock();
        replica->copy.open();
        lock.lock();
    }
    return added_.emplace_back(std::move(replica));
}

void Follower::update_sessions() {
    const auto is_done = [](const std::shared_ptr<Replica>& replica) {
        if (!replica->is_removed.load() || replica->tail) {
            return false;
        }
        replica->copy.close();
        return true;
    };
    const std::lock_guard lock(mutex_);
    std::erase_if(replicas_, is_done);
    std::erase_if(added_, is_done);
    std::erase_if(added_, [&](const std::shared_ptr<Replica>& replica) {
        return !has_session(replicas_, replica->name()) && replicas_.emplace_back(replica);
    });
}

void Follower::clear() {
    const std::lock_guard lock(mutex_);
    for (Replicas* list : {&added_, &replicas_}) {
        for (const auto& replica : std::exchange(*list, {})) {
            replica->take_back();
            replica->copy.close();
        }
    }
}

std::string Follower::join() {
    update_sessions();
    for (const auto& replica : replicas_) {
        replica->id.reset();
        replica->fit = Fit::Unknown;
    }
    return join_new(true);
}

std::string Follower::join_new(bool finds_group) {
    std::vector<Replica*> joining;
    std::vector<std::string_view> names;
    std::vector<std::string_view> marks;
    for (const auto& replica : replicas_) {
        if (!replica->id) {
            joining.push_back(replica.get());
            names.emplace_back(replica->name());
            marks.emplace_back(replica->template_mark);
        }
    }
    if (joining.empty() && !finds_group) {
        return {};
    }
    std::string problem;
    const std::vector<Database::Member> members = database_.join(names, marks, finds_group);
    for (std::size_t index = 0; index < members.size(); ++index) {
        joining[index]->id = members[index].session;
        if (members[index].session == 0) {
            const std::string text =
                describe_stray(names[index], members[index].group, database_.group_name());
            log_.error(names[index], "{}", text);
            // A client that dials the wrong group must not keep an engine from starting.
            problem = marks[index].empty() ? text : problem;
        }
    }
    return problem;
}

MadeSessions Follower::compare_made_sessions() {
    update_sessions();
    join_new(false);
    std::set<std::string> marks = database_.template_marks();
    MadeSessions change;
    for (const auto& replica : replicas_) {
        if (!replica->template_mark.empty() && marks.erase(replica->template_mark) == 0) {
            change.gone.push_back(replica->name());
        }
    }
    change.marks.assign(marks.begin(), marks.end());
    return change;
}

MadeSessions Follower::misplaced_sessions() const {
    MadeSessions change;
    for (const auto& replica : replicas_) {
        if (replica->id == 0 && !replica->template_mark.empty()) {
            change.gone.push_back(replica->name());
        }
    }
    return change;
}

Follower::Progress Follower::follow() {
    join_new(false);
    Progress progress = Progress::CaughtUp;
    std::map<std::int64_t, Replica*> following;
    std::vector<Database::Cursor> cursors;
    for (const auto& replica : replicas_) {
        const std::int64_t id = replica->id.value_or(0);
        if (replica->tail || id == 0) {
            continue;
        }
        JournalCopy& copy = replica->copy;
        if (replica->fit != Fit::Follows) {
            copy.open();
            const Survey survey = database_.survey(id, copy.bookmark());
            replica->fit = copy.compare(survey);
            replica->last = survey.last;
        }
        if (replica->fit == Fit::Conflicts) {
            progress = Progress::Conflict;
            conflict_ = replica->name() + ": " + copy.conflict();
        } else if (replica->fit == Fit::Follows) {
            following.emplace(id, replica.get());
            cursors.push_back({id, copy.bookmark().position});
        }
    }
    if (cursors.empty()) {
        return progress;
    }

    const bool read_all = database_.read(cursors, [&](const Row& row) {
        Replica& replica = *following.at(row.session);
        if (row.position <= replica.copy.bookmark().position) {
            throw DatabaseError("the rows of fixgen_records came out of order");
        }
        replica.copy.apply(row);
        replica.last = {row.session, row.position, row.writer,
                        row.source,  row.numbers,  row.reserved};
    });
    for (const auto [id, position] : cursors) {
        Replica& replica = *following.at(id);
        if (replica.copy.bookmark().position != position) {
            replica.copy.save_bookmark();
        }
        replica.copied_inbound.store(replica.last.numbers.next_inbound);
        replica.copied_outbound.store(replica.last.numbers.next_outbound);
    }
    return read_all ? progress : Progress::Behind;
}

}  // namespace fixgen::detail::standby
