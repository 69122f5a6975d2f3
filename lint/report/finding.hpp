// A finding as plain values, which outlive the process that parsed its file.
#pragma once

#include <string>
#include <tuple>
#include <vector>

namespace rdmaflags::tool::lint {

struct Remark {
    /// Absolute.
    std::string file;
    unsigned line = 0;
    /// From 1, in bytes as compilers count, and in characters as SARIF does.
    unsigned column = 0;
    unsigned character = 0;
    std::string message;
};

/// Replaces some bytes of the finding's file.
struct Edit {
    unsigned begin = 0;
    unsigned end = 0;
    std::string text;

    friend bool operator<(const Edit& a, const Edit& b) {
        return std::tie(a.begin, a.end, a.text) < std::tie(b.begin, b.end, b.text);
    }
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

struct Finding {
    std::string check;
    Remark remark;
    std::vector<Remark> notes;
    /// Empty unless it is certain.
    std::vector<Edit> fix;
    /// Of the text that was judged, so that a fix never goes into another.
    std::size_t file_hash = 0;
    Proposal proposal{};
};

struct Unjudged {
    std::string file;
    std::string cause;
};

struct Results {
    std::size_t files = 0;
    /// Sorted, and each once.
    std::vector<Finding> findings;
    std::vector<Unjudged> unjudged;
};

}  // namespace rdmaflags::tool::lint
