#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

/// The end to read, and the end to write.
std::pair<Descriptor, Descriptor> make_pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        fail("cannot make a pipe: {}", last_error());
    }
    // With room for a usual job, neither side waits for the other. A refusal only costs time.
    ::fcntl(ends[0], F_SETPIPE_SZ, static_cast<int>(mebibyte));
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace

std::vector<char*> argv_of(Strings& words) {
    std::vector<char*> argv;
    for (std::string& word : words) {
        argv.push_back(word.data());
    }
    argv.push_back(nullptr);
    return argv;
}

Process::Process(const Strings& command) {
    auto [child_input, input] = make_pipe();
    auto [output, child_output] = make_pipe();
    input_ = std::move(input);
    output_ = std::move(output);

    Strings words = command;
    std::vector<char*> argv = argv_of(words);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, child_input.get(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, child_output.get(), STDOUT_FILENO);
    if (::posix_spawnp(&pid_, argv[0], &actions, nullptr, argv.data(), environ) != 0) {
        pid_ = 0;
    }
    ::posix_spawn_file_actions_destroy(&actions);
}

Process::~Process() {
    if (pid_ != 0) {
        ::kill(pid_, SIGKILL);
        ::waitpid(pid_, nullptr, 0);
    }
}

void Process::send(std::string_view text) {
    // A child that has stopped reading shows it in its exit status.
    if (!input_.write(text)) {
        input_.close();
    }
}

std::optional<std::string> Process::finish() {
    input_.close();
    std::string output;
    const bool whole = output_.read(output, output.max_size());
    if (int status = 0; pid_ != 0 && ::waitpid(std::exchange(pid_, 0), &status, 0) > 0) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return whole && status_ == 0 ? std::optional(std::move(output)) : std::nullopt;
}

}  // namespace rdmaflags::tool
