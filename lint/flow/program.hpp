// What lint keeps of a translation unit: what its functions do to structs and integers. parse/
// makes it, so nothing else needs clang.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "flow/catalog.hpp"

namespace rdmaflags::tool::lint {

struct SourceFile {
    /// Absolute.
    std::string path;
    std::string_view text;
};

/// Where something is written. For what a macro writes, it is where the macro is used.
struct Site {
    /// Null in a system header.
    const SourceFile* file = nullptr;
    unsigned line = 0;
    /// In bytes, from the file's start. They are equal if a macro hides the text.
    unsigned begin = 0;
    unsigned end = 0;

    [[nodiscard]] bool is_editable() const { return file != nullptr && end > begin; }
    [[nodiscard]] std::string_view text() const { return file->text.substr(begin, end - begin); }
};

/// A variable, or something that it leads to.
struct Place {
    static constexpr int nowhere = -1;

    int variable = nowhere;
    /// A row of ".member", "*" for what a pointer points to, and "[]" for some element.
    std::string path;

    explicit operator bool() const { return variable != nowhere; }
    [[nodiscard]] Place operator+(std::string_view more) const {
        return {variable, path + std::string(more)};
    }
    [[nodiscard]] Place member(const std::string& name) const { return *this + ('.' + name); }
    /// Whether the other is this place, is in it, or is reached through it.
    [[nodiscard]] bool covers(const Place& other) const {
        return variable == other.variable && *this && starts_with(other.path, path) &&
               (other.path.size() == path.size() || !is_identifier_char(other.path[path.size()]));
    }
    /// The same, but not through a pointer.
    [[nodiscard]] bool holds(const Place& other) const {
        return covers(other) && other.path.find('*', path.size()) == std::string::npos;
    }
    /// The path from here to a place that this covers.
    [[nodiscard]] std::string_view path_to(const Place& inner) const {
        return std::string_view(inner.path).substr(path.size());
    }
    /// The struct that has this place as that field.
    [[nodiscard]] Place holder_of(const Field& field) const {
        return {variable, path.substr(0, path.size() - field.path.size() - 1)};
    }

    friend bool operator==(const Place& a, const Place& b) {
        return a.variable == b.variable && a.path == b.path;
    }
    friend bool operator<(const Place& a, const Place& b) {
        return std::tie(a.variable, a.path) < std::tie(b.variable, b.path);
    }
};

/// An integer expression, as far as it is made of bits.
struct Term {
    enum class Kind { Unknown, Number, Load, Or, And, Not, Either };

    Kind kind = Kind::Unknown;
    std::vector<Term> operands;
    Site site;

    Bits number = 0;
    /// The constant of a set that a number is written as, or that 1 is shifted by.
    const Constant* constant = nullptr;
    bool is_shifted = false;
    /// Whether a number is written as some enumerator, and not as digits or a null pointer.
    bool is_named = false;

    Place place;
    /// What is loaded, or the call whose result this is, if the model knows it.
    const Field* field = nullptr;
    const Call* call = nullptr;
};

struct Argument {
    Term value;
    /// What it points to, or the struct that is passed by value.
    Place object;
    enum class Passing { Value, Copy, ConstPointer, Pointer } passing = Passing::Value;
};

/// How an assignment is written, for a fix.
struct Spelling {
    /// The "params." or "params->" that it starts with.
    Site object;
    Site assignment_operator;
    /// With its semicolon. Not editable unless the assignment is a whole statement.
    Site statement;
    bool is_in_braces = false;
};

struct Step {
    enum class Kind {
        Nothing,
        /// `place` begins to exist, and has no value.
        Declare,
        Zero,
        /// `place` becomes `value`.
        Assign,
        /// The struct at `place` becomes that at `source`.
        Copy,
        Read,
        /// `value` is an And of two terms that are masked or compared with each other.
        Test,
        /// A branch on `place & value` was taken, or was not.
        AssumeSet,
        AssumeClear,
        /// Unseen code reads `place`, or reads and writes it.
        Show,
        Lend,
        /// Unseen code runs, and may write anything but local variables.
        Barrier,
        /// The address of `place` goes where it can't be followed. That holds for the whole
        /// function.
        Share,
        /// The pointer or reference at `place` is made to refer to `source`.
        Bind,
        /// Of the model's `call`.
        Call,
        /// Of the program's `function`, whose result goes to `place`.
        Invoke,
    };

    Kind kind = Kind::Nothing;
    Site site;
    Place place;
    /// What `place` is, if the model knows it.
    const Field* field = nullptr;
    Place source;
    Term value;
    /// For `|=` and `&=`, whose `value` has the old one as its first operand.
    bool is_update = false;
    Spelling spelling;

    const tool::Call* call = nullptr;
    int function = 0;
    /// For a lambda, those beyond its parameters are what it captures by reference.
    std::vector<Argument> arguments;
    /// For a lambda that is handed to unseen code, which may or may not run it.
    bool is_optional = false;
};

struct Block {
    std::vector<Step> steps;
    std::vector<unsigned> successors;
};

struct Function {
    /// Empty if clang can't make its control-flow graph.
    std::vector<Block> blocks;
    unsigned entry = 0;
    unsigned exit = 0;
    /// Variables.
    std::vector<int> parameters;
    int result = Place::nowhere;
    /// Whether only this translation unit can call it.
    bool is_internal = false;
};

struct Variable {
    static constexpr int no_owner = -1;

    /// The function on whose stack it is.
    int owner = no_owner;
    /// For a pointer. With one, it is another name for what it points to.
    int definitions = 0;
    /// For a `const` struct that is not on the stack.
    bool is_constant = false;
};

struct Program {
    std::deque<SourceFile> files;
    std::deque<Function> functions;
    std::vector<Variable> variables;
};

}  // namespace rdmaflags::tool::lint
