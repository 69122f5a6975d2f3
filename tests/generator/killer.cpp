// Preloaded into the generator, to kill it at an exact point: in the write to a file that
// KILL_AT_WRITE counts, or before the rename that KILL_AT_RENAME counts.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace {

// Python, which the generator starts, is left alone.
[[gnu::constructor]] void spare_children() { ::unsetenv("LD_PRELOAD"); }

bool is_due(const char* variable, long& calls) {
    const char* const count = std::getenv(variable);
    return count != nullptr && ++calls == std::strtol(count, nullptr, 10);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.
extern "C" ssize_t write(int fd, const void* data, size_t size) {
    static long calls = 0;
    struct stat file {};
    if (::fstat(fd, &file) == 0 && S_ISREG(file.st_mode) && is_due("KILL_AT_WRITE", calls)) {
        ::syscall(SYS_write, fd, data, size / 2);
        std::raise(SIGKILL);
    }
    return ::syscall(SYS_write, fd, data, size);
}

extern "C" int rename(const char* from, const char* to) noexcept {
    static long calls = 0;
    if (is_due("KILL_AT_RENAME", calls)) {
        std::raise(SIGKILL);
    }
    return ::renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
