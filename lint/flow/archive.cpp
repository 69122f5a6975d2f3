#include "flow/archive.hpp"

#include <type_traits>
#include <unordered_map>

namespace rdmaflags::tool::lint {
namespace {

/// Hands the members of a value to a packer or an unpacker, so that the two can't disagree.
template <class Archive, class Item>
void each_member(Archive& archive, Item& x) {
    using T = std::remove_const_t<Item>;
    if constexpr (std::is_same_v<T, Ties>) {
        archive(x.defined, x.called, x.wanted, x.offered, x.calls, x.followed);
    } else if constexpr (std::is_same_v<T, Site>) {
        archive(x.file, x.line, x.column);
    } else if constexpr (std::is_same_v<T, Place>) {
        archive(x.variable, x.path);
    } else if constexpr (std::is_same_v<T, Term>) {
        archive(x.kind, x.operands, x.site, x.number, x.flag, x.is_shifted, x.is_named, x.place,
                x.field, x.call, x.home);
    } else if constexpr (std::is_same_v<T, Layout::Leaf>) {
        archive(x.path, x.type, x.in_union);
    } else if constexpr (std::is_same_v<T, Layout>) {
        archive(x.leaves);
    } else if constexpr (std::is_same_v<T, Argument>) {
        archive(x.passing, x.value, x.object, x.shape, x.layout);
    } else if constexpr (std::is_same_v<T, Callee>) {
        archive(x.name, x.symbol, x.function, x.call, x.first_argument, x.match, x.is_barrier,
                x.is_system, x.is_optional, x.is_needed);
    } else if constexpr (std::is_same_v<T, Step>) {
        archive(x.kind, x.site, x.place, x.field, x.shape, x.home);
        if (x.kind == Step::Kind::Invoke) {
            archive(x.callee, x.arguments);
        } else if (x.kind == Step::Kind::Assume) {
            archive(x.claim.bits, x.claim.value, x.claim.is_equal, x.is_open);
        } else {
            archive(x.source, x.value, x.is_update);
        }
    } else if constexpr (std::is_same_v<T, Block>) {
        archive(x.steps, x.successors);
    } else if constexpr (std::is_same_v<T, Function>) {
        archive(x.name, x.symbol, x.site, x.is_lambda, x.blocks, x.entry, x.exit, x.parameters,
                x.result);
    } else if constexpr (std::is_same_v<T, Variable>) {
        archive(x.owner, x.name, x.definitions, x.is_constant);
    } else if constexpr (std::is_same_v<T, Operation::Operand>) {
        archive(x.term, x.is_truth, x.is_spelt);
    } else if constexpr (std::is_same_v<T, Operation>) {
        archive(x.sign, x.site, x.use, x.operands);
    } else if constexpr (std::is_same_v<T, Question>) {
        archive(x.enumerator, x.site, x.is_hidden);
    } else {
        archive(x.names, x.layouts, x.functions, x.variables, x.operations, x.questions);
    }
}

template <class T>
constexpr bool is_number = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T, class = void>
constexpr bool is_list = false;
template <class T>
constexpr bool is_list<T, std::void_t<decltype(std::declval<T>().emplace_back())>> = true;

// A number is written seven bits to a byte, and one higher, since -1 is common.
constexpr Bits more_follows = 0x80;

class Packer {
public:
    Packer(const Program& program, const Catalog& catalog) : catalog_(catalog) {
        number_items(program.names);
        number_items(program.layouts);
    }

    template <class... Items>
    void operator()(const Items&... items) {
        (put(items), ...);
    }

    std::string bytes;

private:
    template <class T>
    void number_items(const std::deque<T>& items) {
        std::size_t count = 0;
        for (const T& item : items) {
            numbers_[&item] = ++count;
        }
    }

    template <class T>
    void put(const T& item) {
        if constexpr (is_number<T>) {
            Bits rest = static_cast<Bits>(item) + 1;
            for (; rest >= more_follows; rest >>= 7U) {
                bytes += static_cast<char>(rest | more_follows);
            }
            bytes += static_cast<char>(rest);
        } else if constexpr (is_list<T>) {
            put(item.size());
            for (const auto& one : item) {
                put(one);
            }
        } else if constexpr (std::is_pointer_v<T>) {
            put(item != nullptr);
            if (item != nullptr) {
                refer_to(*item);
            }
        } else {
            each_member(*this, item);
        }
    }
    void put(const std::string& text) {
        put(text.size());
        bytes += text;
    }
    void put(const Symbols& symbols) {
        put(symbols.size());
        for (const auto& [symbol, name] : symbols) {
            (*this)(symbol, name);
        }
    }

    void refer_to(const std::string& name) { put(numbers_.at(&name)); }
    void refer_to(const Layout& layout) { put(numbers_.at(&layout)); }
    void refer_to(const Flag& flag) { put(flag.member->c_name); }
    void refer_to(const Call& call) { put(&call - catalog_.index().model().calls.data()); }
    void refer_to(const Shape& shape) { put(shape.c_struct->c_name); }
    void refer_to(const Field& field) { (*this)(field.owner, &field - field.owner->fields.data()); }

    const Catalog& catalog_;
    std::unordered_map<const void*, std::size_t> numbers_;
};

class Unpacker {
public:
    Unpacker(std::string_view bytes, const Program& program, const Catalog& catalog)
        : bytes_(bytes), program_(program), catalog_(catalog) {}

    template <class... Items>
    void operator()(Items&... items) {
        (get(items), ...);
    }

    template <class T>
    T next() {
        T item{};
        get(item);
        return item;
    }

private:
    template <class T>
    void get(T& item) {
        if constexpr (is_number<T>) {
            Bits number = 0;
            Bits byte = more_follows;
            for (unsigned shift = 0; byte >= more_follows; shift += 7) {
                byte = static_cast<unsigned char>(bytes_.at(at_++));
                number |= (byte & ~more_follows) << shift;
            }
            item = static_cast<T>(number - 1);
        } else if constexpr (is_list<T>) {
            item.resize(next<std::size_t>());
            for (auto& one : item) {
                get(one);
            }
        } else if constexpr (std::is_pointer_v<T>) {
            if (next<bool>()) {
                find(item);
            }
        } else {
            each_member(*this, item);
        }
    }
    void get(std::string& text) {
        const auto size = next<std::size_t>();
        text = bytes_.substr(at_, size);
        at_ += size;
    }
    void get(Symbols& symbols) {
        for (auto left = next<std::size_t>(); left > 0; --left) {
            const auto symbol = next<std::string>();
            get(symbols[symbol]);
        }
    }

    void find(Name& name) { name = &program_.names.at(next<std::size_t>() - 1); }
    void find(const Layout*& layout) { layout = &program_.layouts.at(next<std::size_t>() - 1); }
    void find(const Flag*& flag) { flag = catalog_.flag(next<std::string>()); }
    void find(const Call*& call) { call = &catalog_.index().model().calls.at(next<std::size_t>()); }
    void find(const Shape*& shape) { shape = catalog_.shape(next<std::string>()); }
    void find(const Field*& field) {
        const auto* owner = next<const Shape*>();
        field = &owner->fields.at(next<std::size_t>());
    }

    std::string_view bytes_;
    std::size_t at_ = 0;
    const Program& program_;
    const Catalog& catalog_;
};

}  // namespace

std::string pack(const Ties& ties, const Program& program, const Catalog& catalog) {
    Packer packer(program, catalog);
    packer(ties, program);
    return std::move(packer.bytes);
}

Ties unpack_ties(std::string_view bytes, const Catalog& catalog) {
    const Program none;
    return Unpacker(bytes, none, catalog).next<Ties>();
}

std::unique_ptr<Program> unpack_program(std::string_view bytes, const Catalog& catalog) {
    auto program = std::make_unique<Program>();
    Ties ties;
    Unpacker(bytes, *program, catalog)(ties, *program);
    for (Function& function : program->functions) {
        function.program = program.get();
    }
    return program;
}

}  // namespace rdmaflags::tool::lint
