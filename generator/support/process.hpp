#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool {

/// The words as exec takes them. They must outlive the result.
std::vector<char*> argv_of(Strings& words);

/// A child process that reads all its input before it writes. No shell is involved.
class Process {
public:
    explicit Process(const Strings& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Stops the child if it still runs.
    ~Process();

    void send(std::string_view text);
    /// Ends the input. Gives the child's output, or nothing if it didn't start or it failed.
    std::optional<std::string> finish();
    /// After `finish`: the exit status, or `not_started`, or 128 plus the signal that stopped it.
    [[nodiscard]] int status() const { return status_; }

    static constexpr int not_started = 127;

private:
    pid_t pid_ = 0;
    int status_ = not_started;
    Descriptor input_;
    Descriptor output_;
};

}  // namespace rdmaflags::tool
