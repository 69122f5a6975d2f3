#include "run/workers.hpp"

#include <llvm/Support/ErrorHandling.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <map>

#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// A worker that ends in any other way has crashed.
enum WorkerStatus : int { Finished = 0, Refused = 3, OutOfMemory = 4 };

struct Worker {
    std::size_t index;
    Descriptor output;
};

[[noreturn]] void run_worker(const Task& task, const Worker& worker, unsigned seconds) {
    const auto finish = [&](std::string_view text, WorkerStatus status) {
        ::_exit(worker.output.write(text) ? status : EXIT_FAILURE);
    };
    const rlimit no_core{};
    ::setrlimit(RLIMIT_CORE, &no_core);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::alarm(seconds);
    std::set_new_handler([] { ::_exit(OutOfMemory); });
    llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { ::_exit(OutOfMemory); });
    try {
        task(worker.index, [&](std::string_view text) { finish(text, Finished); });
    } catch (const std::exception& error) {
        finish(error.what(), Refused);
    }
    ::_exit(EXIT_FAILURE);
}

std::string cause_of(int status, unsigned seconds) {
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (signal == SIGALRM) {
        return fmt::format("it took more than {} (see --timeout)", counted(seconds, "second"));
    }
    if (signal == SIGKILL) {
        return "it was killed, as when the machine is out of memory; try a lower -j";
    }
    if (signal != 0) {
        return fmt::format("clang crashed: {}; leave the file out with --exclude",
                           ::strsignal(signal));
    }
    return WEXITSTATUS(status) == OutOfMemory
               ? "it ran out of memory; raise the limit, or try a lower -j"
               : fmt::format("clang stopped with status {}", WEXITSTATUS(status));
}

}  // namespace

void run_tasks(std::size_t count, Limits limits, const Task& task, const Collect& collect) {
    const bool shows_progress = ::isatty(STDERR_FILENO) != 0 && count != 0;
    std::map<pid_t, Worker> running;
    for (std::size_t started = 0; started < count || !running.empty();) {
        if (started < count && running.size() < limits.jobs) {
            Worker worker{started++, Descriptor(::memfd_create("report", MFD_CLOEXEC))};
            const pid_t pid = worker.output.get() < 0 ? -1 : ::fork();
            if (pid < 0) {
                fail("cannot start a process: {}; try a lower -j", last_error());
            }
            if (pid == 0) {
                run_worker(task, worker, limits.seconds);
            }
            running.emplace(pid, std::move(worker));
            continue;
        }
        if (shows_progress) {
            fmt::print(stderr, "\r[{}/{}]", started - running.size(), count);
        }
        int status = 0;
        const pid_t pid = ::wait(&status);
        if (pid < 0 && errno != EINTR) {
            fail("cannot wait for a process: {}", last_error());
        }
        if (const auto node = running.extract(pid)) {
            const Worker& worker = node.mapped();
            std::string text;
            ::lseek(worker.output.get(), 0, SEEK_SET);
            const bool is_whole = worker.output.read(text, text.max_size()) && WIFEXITED(status);
            const bool has_finished = is_whole && WEXITSTATUS(status) == Finished;
            const bool has_text = has_finished || (is_whole && WEXITSTATUS(status) == Refused);
            collect(worker.index, has_finished, has_text ? text : cause_of(status, limits.seconds));
        }
    }
    if (shows_progress) {
        fmt::print(stderr, "\r\033[K");
    }
}

}  // namespace rdmaflags::tool::lint
