#include "session/durable_mark.hpp"

#include <span>

namespace fixgen::detail {

void DurableMark::release_when_durable(Cause* cause) {
    if (cause != nullptr && lags_) {
        causes_.push_back(cause);
    } else if (cause != nullptr) {
        session_.host.release_cause(*cause);
    }
}

void DurableMark::finish_commit() {
    if (committing_ && background_->durable() >= commit_.position) {
        committing_ = false;
        released_ = std::max(released_, commit_.output_size);
        release(commit_.causes);
    }
}

bool DurableMark::advance_in_background(std::size_t output_size) {
    finish_commit();
    // The causes stay held: whether their sends are on the disk shows only after a restart.
    if (background_->failed()) {
        committing_ = false;
        return false;
    }
    if (!committing_ && uncommitted_) {
        commit_ = {background_->commit(), output_size, causes_.size()};
        committing_ = true;
        uncommitted_ = false;
        finish_commit();
    }
    behind_ = committing_;
    return true;
}

void DurableMark::abandon() {
    behind_ = uncommitted_ = committing_ = false;
    release(causes_.size());
}

void DurableMark::release(std::size_t count) {
    for (Cause* cause : std::span(causes_).first(count)) {
        session_.host.release_cause(*cause);
    }
    causes_.erase(causes_.begin(), causes_.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace fixgen::detail
