#include "run/workers.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>

#include "parse/parse.hpp"
#include "run/options.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Remark, file, line, column, character, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Edit, begin, end, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, check, remark, notes, fix, file_hash)

namespace {

/// A worker that ends in any other way has crashed.
enum WorkerStatus : int { Judged = 0, Refused = 3 };

/// Its output is its findings, in CBOR since a path need not be UTF-8, or the cause of its refusal.
[[noreturn]] void run_worker(const Command& command, const Work& work, const Descriptor& output) {
    const auto finish = [&](std::string_view text, WorkerStatus status) {
        ::_exit(output.write(text) ? status : EXIT_FAILURE);
    };
    const rlimit no_core{};
    ::setrlimit(RLIMIT_CORE, &no_core);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::alarm(work.seconds_per_file);
    try {
        if (::chdir(command.directory.c_str()) != 0) {
            fail("{}: {}", command.directory.string(), last_error());
        }
        if (::access(command.file.c_str(), R_OK) != 0) {
            fail("{}", last_error());
        }
        parse(clang_arguments(command, work.more_arguments), work.catalog, work.checks,
              [&](const FileReport& report) {
                  std::string text;
                  nlohmann::json::to_cbor(report.findings, text);
                  finish(text, Judged);
              });
        fail("clang does not read it as C or C++");
    } catch (const std::exception& error) {
        finish(error.what(), Refused);
    }
    ::_exit(EXIT_FAILURE);
}

struct Worker {
    const Command* command;
    Descriptor output;
};

void collect(const Worker& worker, int status, const Work& work, Results& results) {
    std::string text;
    ::lseek(worker.output.get(), 0, SEEK_SET);
    const bool is_whole = worker.output.read(text, text.max_size()) && WIFEXITED(status);
    if (is_whole && WEXITSTATUS(status) == Judged) {
        for (const nlohmann::json& finding : nlohmann::json::from_cbor(text)) {
            results.findings.push_back(finding.get<Finding>());
        }
        return;
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        text = fmt::format("it took more than {} (see --timeout)",
                           counted(work.seconds_per_file, "second"));
    } else if (WIFSIGNALED(status)) {
        text = fmt::format("clang crashed: {}", ::strsignal(WTERMSIG(status)));
    } else if (WEXITSTATUS(status) != Refused) {
        text = fmt::format("clang stopped with status {}", WEXITSTATUS(status));
    }
    results.unjudged.push_back({worker.command->file.lexically_normal().string(), text});
}

template <class Item, class Key>
void sort_unique(std::vector<Item>& items, Key key) {
    std::sort(items.begin(), items.end(),
              [&](const Item& a, const Item& b) { return key(a) < key(b); });
    items.erase(std::unique(items.begin(), items.end(),
                            [&](const Item& a, const Item& b) { return key(a) == key(b); }),
                items.end());
}

}  // namespace

Results judge_all(const std::vector<Command>& commands, const Work& work) {
    const bool shows_progress = ::isatty(STDERR_FILENO) != 0;
    Results results;
    std::map<pid_t, Worker> running;
    std::size_t finished = 0;
    for (auto next = commands.begin(); next != commands.end() || !running.empty();) {
        if (next != commands.end() && running.size() < work.jobs) {
            Worker worker{&*next++, Descriptor(::memfd_create("findings", MFD_CLOEXEC))};
            const pid_t pid = worker.output.get() < 0 ? -1 : ::fork();
            if (pid < 0) {
                fail("cannot start a process: {}; try a lower -j", last_error());
            }
            if (pid == 0) {
                run_worker(*worker.command, work, worker.output);
            }
            running.emplace(pid, std::move(worker));
            continue;
        }
        if (shows_progress) {
            fmt::print(stderr, "\r[{}/{}]", finished, commands.size());
        }
        int status = 0;
        const pid_t pid = ::wait(&status);
        if (pid < 0 && errno != EINTR) {
            fail("cannot wait for a process: {}", last_error());
        }
        if (const auto worker = running.extract(pid)) {
            collect(worker.mapped(), status, work, results);
            ++finished;
        }
    }
    if (shows_progress) {
        fmt::print(stderr, "\r\033[K");
    }
    std::set<fs::path> files;
    for (const Command& command : commands) {
        files.insert(command.file.lexically_normal());
    }
    results.files = files.size();
    // A header is seen from many files, and a file may be built more than once.
    sort_unique(results.findings, [](const Finding& one) {
        const Remark& at = one.remark;
        return std::tie(at.file, at.line, at.column, one.check, at.message);
    });
    sort_unique(results.unjudged, [](const Unjudged& one) { return std::tie(one.file); });
    return results;
}

}  // namespace rdmaflags::tool::lint
