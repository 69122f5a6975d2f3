// Does each task in a process of its own, so that one which crashes or hangs clang stops no other.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace rdmaflags::tool::lint {

struct Limits {
    unsigned jobs = 1;
    /// For one task. Zero is none.
    unsigned seconds = 0;
};

/// Ends the process with that output, and so spares it the freeing of clang's tree.
using Finish = std::function<void(std::string_view)>;
/// It must finish or fail.
using Task = std::function<void(std::size_t index, const Finish&)>;
/// Runs in this process. The text is the task's output, or else why it has none.
using Collect = std::function<void(std::size_t index, bool has_finished, const std::string& text)>;

/// Shows its progress if standard error is a terminal.
void run_tasks(std::size_t count, Limits limits, const Task& task, const Collect& collect);

}  // namespace rdmaflags::tool::lint
