#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rdmaflags::tool {

namespace fs = std::filesystem;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int fd = -1) noexcept : fd_(fd) {}
    Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    [[nodiscard]] int get() const noexcept { return fd_; }
    // These three leave the cause of a failure in errno.
    bool close() noexcept;
    [[nodiscard]] bool write(std::string_view text) const noexcept;
    /// Stops at the end, or as soon as `text` is longer than the limit.
    [[nodiscard]] bool read(std::string& text, std::size_t limit) const;

private:
    int fd_;
};

/// The text of errno.
std::string last_error();

/// Refuses a file that is longer than the limit, which is a whole number of MiB.
std::string read_file(const fs::path& path, std::size_t limit);
/// The first `size` bytes of a regular file. Empty if it can't be read.
std::string read_start(const fs::path& path, std::size_t size);
bool file_holds(const fs::path& path, std::string_view text);
/// Replaces a regular file in one step, if its text differs. A link to it stays a link. A device,
/// a pipe or a file that the caller has opened for us, such as /dev/stdout, is written to.
void write_file(const fs::path& path, std::string_view text);

/// Replaces several files so that none is ever half-written. All are written under other names
/// first, so a full disk changes none.
class Replacement {
public:
    static constexpr std::string_view temporary_suffix = ".rdmaflags-new";

    Replacement() = default;
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    /// Removes what was staged and not committed.
    ~Replacement();

    void stage(const fs::path& path, std::string_view text);
    void commit();

private:
    void make_folder(const fs::path& folder);

    std::vector<std::pair<fs::path, fs::path>> renames_;
    std::vector<fs::path> new_folders_;
};

}  // namespace rdmaflags::tool
