#pragma once

#include <memory>
#include <span>
#include <string>

#include "admin/dialogue.hpp"
#include "admin/job.hpp"

namespace fixgen::detail::admin {

/// Answers a command, which is the first of `words`, or hands it to its session's worker.
std::shared_ptr<Job> run_command(const Context& context, const std::string& peer,
                                 std::span<const std::string> words);

}  // namespace fixgen::detail::admin
