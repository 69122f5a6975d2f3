#include "support/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

/// Whether it is /dev/fd/N, to which /dev/stdout links too.
bool is_open_descriptor(const fs::path& path) {
    std::error_code missing;
    return fs::is_symlink(path, missing) && fs::equivalent(path.parent_path(), "/dev/fd", missing);
}

}  // namespace

bool Descriptor::close() noexcept { return fd_ < 0 || ::close(std::exchange(fd_, -1)) == 0; }

bool Descriptor::write(std::string_view text) const noexcept {
    while (!text.empty()) {
        const ssize_t written = ::write(fd_, text.data(), text.size());
        if (written < 0) {
            return false;
        }
        text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool Descriptor::read(std::string& text, std::size_t limit) const {
    std::array<char, 16384> chunk{};
    while (text.size() <= limit) {
        const ssize_t size = ::read(fd_, chunk.data(), chunk.size());
        if (size <= 0) {
            return size == 0;
        }
        text.append(chunk.data(), static_cast<std::size_t>(size));
    }
    return true;
}

std::string last_error() { return std::generic_category().message(errno); }

std::string read_file(const fs::path& path, std::size_t limit) {
    std::error_code unknown_size;  // A pipe has none.
    const bool too_large = fs::file_size(path, unknown_size) > limit && !unknown_size;
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    if (file.get() < 0 || (!too_large && !file.read(text, limit))) {
        fail("{}: cannot read: {}", path.string(), last_error());
    }
    if (too_large || text.size() > limit) {
        fail("{}: larger than the limit of {} MiB", path.string(), limit / mebibyte);
    }
    return text;
}

std::string read_start(const fs::path& path, std::size_t size) {
    std::string text;
    std::error_code missing;
    if (!fs::is_regular_file(path, missing) ||
        !Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)).read(text, size)) {
        return {};
    }
    text.resize(std::min(text.size(), size));
    return text;
}

bool file_holds(const fs::path& path, std::string_view text) {
    return read_start(path, text.size() + 1) == text;
}

void write_file(const fs::path& path, std::string_view text) {
    std::error_code missing;
    fs::path file = path;
    for (int links = 0; fs::is_symlink(file, missing) && !is_open_descriptor(file); ++links) {
        if (constexpr int most_links = 40; links == most_links) {
            fail("{}: cannot write: {}", path.string(), std::generic_category().message(ELOOP));
        }
        file = file.parent_path() / fs::read_symlink(file);
    }
    if (is_open_descriptor(file) || fs::is_other(file, missing)) {
        // A copy of the descriptor shares its position with whoever writes next.
        Descriptor stream(is_open_descriptor(file) ? ::dup(std::stoi(file.filename()))
                                                   : ::open(file.c_str(), O_WRONLY | O_CLOEXEC));
        if (stream.get() < 0 || !stream.write(text) || !stream.close()) {
            fail("{}: cannot write: {}", path.string(), last_error());
        }
    } else if (!file_holds(file, text)) {
        Replacement replacement;
        replacement.stage(file, text);
        replacement.commit();
    }
}

Replacement::~Replacement() {
    std::error_code ignored;
    for (const auto& [temporary, path] : renames_) {
        fs::remove(temporary, ignored);
    }
    for (auto folder = new_folders_.rbegin(); folder != new_folders_.rend(); ++folder) {
        fs::remove(*folder, ignored);
    }
}

void Replacement::make_folder(const fs::path& folder) {
    std::error_code error;
    if (folder.empty() || fs::is_directory(folder, error)) {
        return;
    }
    make_folder(folder.parent_path());
    if (fs::create_directory(folder, error)) {
        new_folders_.push_back(folder);
    } else if (error) {
        fail("{}: cannot make the folder: {}", folder.string(), error.message());
    }
}

void Replacement::stage(const fs::path& path, std::string_view text) {
    make_folder(path.parent_path());
    if (std::error_code missing; fs::exists(path, missing) && !fs::is_regular_file(path)) {
        fail("{}: cannot write: it is not a regular file", path.string());
    }
    // Beside the file, since a rename can't cross file systems.
    const fs::path temporary = fmt::format("{}.{}{}", path.string(), ::getpid(), temporary_suffix);
    renames_.emplace_back(temporary, path);
    Descriptor file(
        ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (file.get() < 0 || !file.write(text) || !file.close()) {
        fail("{}: cannot write: {}", path.string(), last_error());
    }
}

void Replacement::commit() {
    for (const auto& [temporary, path] : renames_) {
        if (::rename(temporary.c_str(), path.c_str()) != 0) {
            fail("{}: cannot replace: {}", path.string(), last_error());
        }
    }
    renames_.clear();
    new_folders_.clear();
}

}  // namespace rdmaflags::tool
