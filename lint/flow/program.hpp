// What lint keeps of a translation unit: what its functions do to structs and integers. parse/
// makes it, so nothing else needs clang.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "flow/catalog.hpp"
#include "flow/place.hpp"

namespace rdmaflags::tool::lint {

/// One of a program's `names`, or null.
using Name = const std::string*;

/// Where something is written. For what a macro writes, it is where the macro is used.
struct Site {
    /// An absolute path. Null in a system header.
    Name file = nullptr;
    unsigned line = 0;
    /// From 1, in bytes.
    unsigned column = 0;

    [[nodiscard]] auto key() const { return std::tie(file, line, column); }
    friend bool operator<(const Site& a, const Site& b) { return a.key() < b.key(); }
    friend bool operator==(const Site& a, const Site& b) { return a.key() == b.key(); }
};

/// An integer expression as far as it is made of bits, or a handle.
struct Term {
    enum class Kind { Unknown, Number, Load, Or, And, Not };

    Kind kind = Kind::Unknown;
    std::vector<Term> operands;
    Site site;

    Bits number = 0;
    /// What a number is written as, or what 1 is shifted by.
    const Flag* flag = nullptr;
    bool is_shifted = false;
    /// Whether a number is written as some enumerator, and not as digits or a null pointer.
    bool is_named = false;

    Place place;
    /// What is loaded, or the call whose result this is, if the model knows it.
    const Field* field = nullptr;
    const Call* call = nullptr;
    /// As for a step.
    Name home = nullptr;

    /// Visits it and all its operands.
    template <class Visit>
    void visit(const Visit& visitor) const {
        visitor(*this);
        for (const Term& operand : operands) {
            operand.visit(visitor);
        }
    }
    /// Visits what is or-ed together in it, which may be only itself.
    template <class Visit>
    void visit_parts(const Visit& visitor) const {
        if (kind != Kind::Or) {
            visitor(*this);
            return;
        }
        for (const Term& operand : operands) {
            operand.visit_parts(visitor);
        }
    }
};

inline Term load(const Place& place) {
    Term term;
    term.kind = Term::Kind::Load;
    term.place = place;
    return term;
}

inline Term number(Bits bits) {
    Term term;
    term.kind = Term::Kind::Number;
    term.number = bits;
    return term;
}

inline Term combine(Term::Kind kind, Term a, Term b) {
    Term term;
    term.kind = kind;
    term.operands.reserve(2);
    term.operands.push_back(std::move(a));
    term.operands.push_back(std::move(b));
    return term;
}

/// The members of a C struct, as this translation unit declares it.
struct Layout {
    /// A member that is no struct.
    struct Leaf {
        enum class Type { Other, Pointer, VoidPointer };

        std::string path;
        Type type = Type::Other;
        /// The leaves of one union have the same number. The others have 0.
        unsigned in_union = 0;
    };

    std::vector<Leaf> leaves;
};

struct Argument {
    enum class Passing { Value, Copy, ConstPointer, Pointer };

    Passing passing = Passing::Value;
    Term value;
    /// What it points to, or the struct that is passed by value.
    Place object;
    /// Of the object, if the model knows its type.
    const Shape* shape = nullptr;
    /// Of the object, if it goes to a call of the model.
    const Layout* layout = nullptr;
};

/// That `(x & bits) == value`, or that it is not so.
struct Claim {
    Bits bits = all_bits;
    Bits value = 0;
    bool is_equal = true;
};

struct Callee {
    enum class Match {
        /// It is the model's call, or has none.
        Exact,
        /// Its name and parameters look like those of the call.
        Guessed,
    };

    Name name = nullptr;
    /// Tells it from other functions of the build, if another file defines it.
    Name symbol = nullptr;
    /// Its index in the program, if it is there.
    int function = -1;
    /// The model's, which it is or wraps, and where that one's arguments start among its own.
    const Call* call = nullptr;
    unsigned first_argument = 0;
    Match match = Match::Exact;
    /// Whether it is unseen code of the project, which may write what it was not given.
    bool is_barrier = false;
    /// Whether it belongs to the system, and so passes no struct on to the library.
    bool is_system = false;
    /// For a lambda that is handed to unseen code, which may or may not run it.
    bool is_optional = false;
    /// Whether its result, or something that it is given, goes on to the library.
    bool is_needed = false;
};

struct Step {
    enum class Kind {
        Nothing,
        /// `place` begins to exist, and has no value.
        Declare,
        Zero,
        /// `place` becomes `value`.
        Assign,
        /// What is at `place` becomes that at `source`.
        Copy,
        Read,
        /// `value` is an And of two terms that are masked or compared with each other.
        Test,
        /// One way out of a branch. If it has a `place`, `claim` holds for that.
        Assume,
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
        /// Of `callee`, whose result goes to `place`.
        Invoke,
        /// The same, for a call of the model. Only a graph has these.
        Call,
    };

    Kind kind = Kind::Nothing;
    Site site;
    Place place;
    /// What `place` is, if the model knows it.
    const Field* field = nullptr;
    const Shape* shape = nullptr;
    /// What `place` is in any function: "struct::member", or a global's name. Within a program,
    /// each has a name of its own, even if two have the same text.
    Name home = nullptr;
    Place source;
    Term value;
    /// For `|=` and `&=`, whose `value` has the old one as its first operand.
    bool is_update = false;

    Claim claim;
    /// Whether the program plainly allows for this way, and calls nothing on it. The end of an
    /// `else if` chain or of a switch may be one that its author knows is never taken.
    bool is_open = false;

    Callee callee;
    /// Beyond the callee's parameters, a lambda has what it captures by reference.
    std::vector<Argument> arguments;
};

struct Block {
    std::vector<Step> steps;
    std::vector<unsigned> successors;
};

struct Program;

struct Function {
    const Program* program = nullptr;
    Name name = nullptr;
    /// Null unless other files can call it.
    Name symbol = nullptr;
    Site site;
    bool is_lambda = false;
    /// Empty if clang can't make its control-flow graph.
    std::vector<Block> blocks;
    unsigned entry = 0;
    unsigned exit = 0;
    /// Variables. A method's first is `this`.
    std::vector<int> parameters;
    int result = Place::nowhere;

    template <class Visit>
    void visit_steps(const Visit& visit) const {
        // clang numbers blocks backwards.
        for (auto block = blocks.rbegin(); block != blocks.rend(); ++block) {
            for (const Step& step : block->steps) {
                visit(step);
            }
        }
    }
};

struct Variable {
    static constexpr int no_owner = -1;

    /// The function on whose stack it is.
    int owner = no_owner;
    /// Null for a temporary.
    Name name = nullptr;
    /// For a pointer. With one, it is another name for what it points to.
    int definitions = 0;
    /// For a `const` struct that is not on the stack.
    bool is_constant = false;
};

/// An operator that is written with a flag as an operand.
struct Operation {
    struct Operand {
        /// It has no places.
        Term term;
        /// Whether it is 0 or 1, as a comparison is.
        bool is_truth = false;
        /// Whether its flags are written beside the operator. A macro may be given any.
        bool is_spelt = false;
    };
    /// What takes its result.
    enum class Use { Other, Truth, Comparison, Or, And };

    /// "|", "&&", "!" and so on.
    std::string sign;
    Site site;
    Use use = Use::Other;
    std::vector<Operand> operands;
};

/// A condition of the preprocessor names an enumerator of the APIs.
struct Question {
    std::string enumerator;
    Site site;
    /// Whether the program then defines it as zero.
    bool is_hidden = false;
};

struct Program {
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    std::deque<std::string> names;
    std::deque<Layout> layouts;
    std::deque<Function> functions;
    std::vector<Variable> variables;
    std::vector<Operation> operations;
    std::vector<Question> questions;

    [[nodiscard]] const Variable& variable(int index) const {
        return variables[static_cast<std::size_t>(index)];
    }
    /// Null if it is not in this program.
    [[nodiscard]] const Function* function(const Callee& callee) const {
        return callee.function < 0 ? nullptr
                                   : &functions[static_cast<std::size_t>(callee.function)];
    }
};

}  // namespace rdmaflags::tool::lint
