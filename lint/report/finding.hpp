// A finding as plain values, which outlive the process that parsed its file.
#pragma once

#include <string>
#include <tuple>
#include <vector>

namespace rdmaflags::tool::lint {

struct Remark {
    /// Absolute, and without links.
    std::string file;
    unsigned line = 0;
    /// From 1, in bytes as compilers count.
    unsigned column = 0;
    std::string message;
};

/// What a check would change. `fix/` makes edits of it, if it can show them to be harmless.
struct Proposal {
    enum class Kind {
        None,
        /// The finding is at a store. Add `constant` to `member`, its struct's mask.
        AddBit,
        /// The finding is at a `|=` into `member`, which has no value yet. Make it `=`.
        Assign,
        /// The finding is at `constant`, which is a bit's number. Shift 1 by it.
        Shift,
    };

    Kind kind = Kind::None;
    std::string member;
    std::string constant;
    /// For AddBit, the call that ignores the store.
    Remark call;
};

/// Replaces some bytes of the finding's file. One that adds a line does so at the end of another.
struct Edit {
    unsigned begin = 0;
    unsigned end = 0;
    std::string text;

    friend bool operator<(const Edit& a, const Edit& b) {
        return std::tie(a.begin, a.end, a.text) < std::tie(b.begin, b.end, b.text);
    }
};

/// What came of a proposal.
struct Fix {
    std::vector<Edit> edits;
    /// Of the text that was judged, so that the edits never go into another.
    std::size_t file_hash = 0;
    /// Why there are no edits. It follows "since".
    std::string obstacle;
    bool is_made = false;

    explicit operator bool() const { return !edits.empty(); }
    void withdraw(std::string why) {
        edits.clear();
        obstacle = std::move(why);
    }
};

struct Finding {
    std::string check;
    Remark remark;
    std::vector<Remark> notes;
    Proposal proposal{};
    Fix fix{};
};

struct Unjudged {
    std::string file;
    /// With the way on.
    std::string cause;
};

struct Coverage {
    /// With those that are skipped, excluded or not judged.
    std::size_t files = 0;
    std::size_t skipped = 0;
    std::size_t excluded = 0;
    std::size_t calls = 0;
    std::size_t followed = 0;
};

struct Results {
    Coverage coverage;
    /// Sorted, and each once.
    std::vector<Finding> findings;
    std::size_t in_baseline = 0;
    std::vector<Unjudged> unjudged;
    /// What the user should know, and that doesn't decide the exit status.
    std::vector<std::string> messages;
};

}  // namespace rdmaflags::tool::lint
