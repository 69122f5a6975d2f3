#include "fix/replace_file.hpp"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>

#include "support/failure.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool::lint {
namespace {

void must(bool has_worked, std::string_view action) {
    if (!has_worked) {
        fail("cannot {}: {}", action, last_error());
    }
}

/// A new file beside another. Only its owner can read it until it is whole, and it has no name
/// until then if the file system allows that. While it exists, signals wait.
class Draft {
public:
    explicit Draft(const fs::path& folder)
        : name_(folder / fmt::format(".{}{}", ::getpid(), Replacement::temporary_suffix)) {
        sigset_t all;
        ::sigfillset(&all);
        ::sigprocmask(SIG_BLOCK, &all, &signals_);
        file_ = Descriptor(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600));
        if (file_.get() < 0) {  // NFS has no files without a name.
            file_ =
                Descriptor(::open(name_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600));
            has_name_ = file_.get() >= 0;
        }
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (has_name_) {
            ::unlink(name_.c_str());
        }
        ::sigprocmask(SIG_SETMASK, &signals_, nullptr);
    }

    [[nodiscard]] const Descriptor& file() const { return file_; }

    void move_to(const fs::path& path) {
        const std::string open = fmt::format("/proc/self/fd/{}", file_.get());
        has_name_ = has_name_ || ::linkat(AT_FDCWD, open.c_str(), AT_FDCWD, name_.c_str(),
                                          AT_SYMLINK_FOLLOW) == 0;
        must(has_name_ && ::rename(name_.c_str(), path.c_str()) == 0, "replace it");
        has_name_ = false;
    }

private:
    fs::path name_;
    Descriptor file_;
    bool has_name_ = false;
    sigset_t signals_{};
};

/// A list of who may read the file is one of them.
void copy_attributes(const fs::path& from, int to) {
    ::fremovexattr(to, "system.posix_acl_access");  // The folder may have given it one.
    std::string names(XATTR_LIST_MAX, '\0');
    const ssize_t length = ::listxattr(from.c_str(), names.data(), names.size());
    if (length <= 0) {
        return;
    }
    names.resize(static_cast<std::size_t>(length - 1));
    std::string value(XATTR_SIZE_MAX, '\0');
    for (const std::string& name : split(names, '\0')) {
        const ssize_t size = ::getxattr(from.c_str(), name.c_str(), value.data(), value.size());
        must(size >= 0 && ::fsetxattr(to, name.c_str(), value.data(),
                                      static_cast<std::size_t>(size), 0) == 0,
             "keep its attribute " + name);
    }
}

}  // namespace

void replace_file(const fs::path& file, std::string_view old, std::string_view text) {
    struct stat status {};
    must(::stat(file.c_str(), &status) == 0 && ::access(file.c_str(), W_OK) == 0, "write it");
    if (status.st_nlink > 1) {
        fail("it has other hard links, which would keep the old text; --diff shows the change");
    }
    Draft draft(file.parent_path());
    const int copy = draft.file().get();
    must(copy >= 0, "write in its folder");
    must(draft.file().write(text) && ::fsync(copy) == 0, "write it");
    must(::fchown(copy, status.st_uid, status.st_gid) == 0, "keep its owner and group");
    copy_attributes(file, copy);
    must(::fchmod(copy, status.st_mode & ALLPERMS) == 0, "keep its mode");
    if (!file_holds(file, old)) {
        fail("it changed while it was judged");
    }
    draft.move_to(file);
}

}  // namespace rdmaflags::tool::lint
