#include "model/validate.hpp"

#include <unordered_map>

#include "support/bits.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

bool is_c_name(std::string_view name) { return name.size() <= name_limit && is_identifier(name); }

bool is_set_c_name(std::string_view name) {
    return is_c_name(name.substr(0, name.size() - (ends_with(name, "*") ? 1 : 0)));
}

bool is_path(std::string_view path) { return all_of(split(path, '.'), is_c_name); }

bool is_call_c_name(std::string_view name) {
    const std::size_t colons = name.find("::");
    return is_c_name(name.substr(0, colons)) &&
           (colons == std::string_view::npos || is_path(name.substr(colons + 2)));
}

bool is_accessor_name(std::string_view name) {
    return is_cpp_name(name) && !is_reserved_accessor(name);
}

bool kind_fits_value(const Member& member) {
    switch (member.kind) {
        case Kind::Zero:
            return member.value == 0;
        case Kind::Combination:
            return member.value != 0 && !is_single_bit(member.value);
        case Kind::Alias:
            return true;
        default:
            return is_single_bit(member.value);
    }
}

class Validator {
public:
    Validator(const Model& model, const std::string& origin) : model_(model), origin_(origin) {}

    void run() {
        Names apis;
        for (const Api& api : model_.apis) {
            check(api);
            claim(apis, api.name, api.name);
        }
        for (const Set& set : model_.sets) {
            check(set);
        }
        for (const Struct& c_struct : model_.structs) {
            check(c_struct);
        }
        for (const StructName& name : model_.struct_names) {
            require(is_c_name, name.c_name, name.api, "a C identifier");
        }
        for (const Enum& plain : model_.enums) {
            check(plain);
        }
        for (const Call& call : model_.calls) {
            check(call);
        }
    }

private:
    /// The C name that has taken each C++ name.
    using Names = std::unordered_map<std::string, std::string_view>;

    [[noreturn]] void reject(std::string_view place, std::string_view cause) const {
        fail("{}: {}: {}", origin_, place, cause);
    }

    void require(bool (*is_valid)(std::string_view), std::string_view text, std::string_view place,
                 std::string_view what) const {
        if (!is_valid(text)) {
            reject(place, fmt::format("{:?} is not {}", text.substr(0, name_limit), what));
        }
    }

    void claim(Names& names, std::string name, std::string_view c_name,
               std::string_view remedy = "rename one under [names] in a rules file") const {
        const auto [holder, is_free] = names.try_emplace(std::move(name), c_name);
        if (!is_free && holder->second == c_name) {
            reject(c_name, "is there twice");
        } else if (!is_free) {
            fail("{}: name collision: {} and {} would both be {}; {}", origin_, holder->second,
                 c_name, holder->first, remedy);
        }
    }

    void check(const Api& api) const {
        require(is_api_name, api.name, "api", "an identifier that can name an API");
        require(is_label, api.package, api.name, "a plain name for a package");
        if (api.releases.empty()) {
            reject(api.name, "has no releases");
        }
        // Two models within the reader's limits may merge into one that it would refuse.
        if (api.releases.size() > release_limit || model_.apis.size() > api_limit) {
            reject(api.name, fmt::format("a model has at most {} APIs, of at most {} releases each",
                                         api_limit, release_limit));
        }
        for (const std::string& release : api.releases) {
            require(is_label, release, api.name, "a plain version");
        }
        if (!api.error_text.empty()) {
            require(is_c_name, api.error_text, api.name, "a C identifier");
        }
        for (const std::string& macro : api.version_macros) {
            require(is_c_name, macro, api.name, "a C identifier");
        }
        Strings headers = api.headers;
        if (!api.version_header.empty()) {
            headers.push_back(api.version_header);
        }
        for (const std::string& header : headers) {
            require(is_header_name, header, api.name, "a header's name below an include folder");
        }
        for (const std::string& name : api.required_apis) {
            require(is_api_name, name, api.name, "an identifier that can name an API");
            if (find_api(model_, name) == nullptr) {
                reject(api.name, "requires " + name + ", which the model lacks");
            }
        }
    }

    void check(const Set& set) {
        require(is_set_c_name, set.c_name, set.api, "a C identifier");
        for (const std::string& name : type_names_of(set)) {
            require(is_cpp_name, name, set.c_name, "a C++ identifier");
            claim(types_, set.api + "::" + name, set.c_name,
                  "give one another name under [sets] in a rules file");
        }
        for (const Strings* c_names : {&set.typedefs, &set.c_enumerators}) {
            for (const std::string& c_name : *c_names) {
                require(is_c_name, c_name, set.c_name, "a C identifier");
            }
        }
        if (set.members.empty() || set.members.size() > member_limit) {
            reject(set.c_name, fmt::format("a set has from 1 to {} members", member_limit));
        }
        if (set.c_enumerators.size() > c_enumerator_limit) {
            reject(set.c_name, fmt::format("more than {} c_enumerators", c_enumerator_limit));
        }
        if (least_width(set) > set.width) {
            reject(set.c_name, fmt::format("a member does not fit in {} bits", set.width));
        }
        Names names;
        Names c_names;
        const std::string scope = set.api + "::" + set.enum_name + "::";
        for (const Member& member : set.members) {
            require(is_c_name, member.c_name, set.c_name, "a C identifier");
            require(is_cpp_name, member.name, member.c_name, "a C++ identifier");
            claim(c_names, member.c_name, member.c_name);
            claim(names, scope + member.name, member.c_name);
            if (!kind_fits_value(member)) {
                reject(member.c_name, fmt::format("{} can't be of the kind \"{}\"",
                                                  hex(member.value), name_of(member.kind)));
            }
        }
    }

    void check(const Struct& c_struct) {
        require(is_c_name, c_struct.c_name, c_struct.api, "a C identifier");
        require(is_cpp_name, c_struct.name, c_struct.c_name, "a C++ identifier");
        claim(structs_, c_struct.c_name, c_struct.c_name);
        if (c_struct.has_builder) {
            claim(types_, qualified_name(c_struct), c_struct.c_name);
        }
        if (!c_struct.mask_member.empty()) {
            require(is_path, c_struct.mask_member, c_struct.c_name, "a member's path");
        }
        Names keys;
        for (const Accessor& accessor : c_struct.accessors) {
            require(is_accessor_name, accessor.name, c_struct.c_name, "a name for an accessor");
            if (!keys.try_emplace(key_of(accessor)).second) {
                reject(c_struct.c_name, "name collision: two members would both be " +
                                            accessor.name +
                                            "; rename one under [names] in a rules file");
            }
            check(accessor, c_struct);
        }
    }

    void check(const Accessor& accessor, const Struct& c_struct) const {
        const std::string place = c_struct.c_name + "::" + accessor.name;
        if (!accessor.whole.empty()) {
            require(is_path, accessor.whole, place, "a member's path");
        }
        for (const Slot& slot : accessor.slots) {
            require(is_path, slot.path, place, "a member's path");
        }
        if (accessor.is_chooser &&
            (!is_one_member(accessor) || find_accessor(c_struct, accessor.name) != &accessor)) {
            reject(place, "a chooser has one member");
        }
        for (const Selector& selector : accessor.selectors) {
            require(is_path, selector.path, place, "a member's path");
            if (selector.kind == Selector::Kind::Flag || selector.kind == Selector::Kind::Choice ||
                !selector.constant.empty()) {
                require(is_c_name, selector.constant, place, "a C identifier");
            }
        }
    }

    void check(const Enum& plain) {
        require(is_c_name, plain.c_name, plain.api, "a C identifier");
        claim(enums_, plain.api + ':' + plain.c_name, plain.c_name);
        for (const std::string& name : plain.typedefs) {
            require(is_c_name, name, plain.c_name, "a C identifier");
        }
        if (plain.members.empty()) {
            reject(plain.c_name, "has no members");
        }
        Names names;
        for (const Enumerator& member : plain.members) {
            require(is_c_name, member.c_name, plain.c_name, "a C identifier");
            claim(names, member.c_name, member.c_name);
        }
    }

    void check(const Call& call) {
        require(has_typed_form(call) ? is_c_name : is_call_c_name, call.c_name, call.api,
                "a C identifier");
        claim(calls_, key_of(call), call.c_name);
        if (has_typed_form(call)) {
            require(is_call_name, call.name, call.c_name, "a name for a typed call");
            // One C call may have a form for each number of parameters.
            const std::string name = call.api + "::" + call.name;
            if (const auto holder = types_.find(name);
                holder == types_.end() || holder->second != call.c_name) {
                claim(types_, name, call.c_name, "give one a name under [calls] in a rules file");
            }
        }
        if (!call.on_failure.header.empty() || !call.on_failure.function.empty()) {
            require(is_header_name, call.on_failure.header, call.c_name, "a header's name");
            require(is_cpp_name, call.on_failure.function, call.c_name, "a C++ identifier");
        }
        for (const Parameter& parameter : call.parameters) {
            check(parameter, call);
        }
    }

    void check(const Parameter& parameter, const Call& call) {
        const std::string place = place_of(call, parameter);
        for (const std::string* name : {&parameter.name, &parameter.pointee}) {
            if (!name->empty()) {
                require(is_c_name, *name, place, "a C identifier");
            }
        }
        if (!parameter.builder.empty()) {
            require(is_cpp_name, parameter.builder, place, "a C++ identifier");
            claim(types_, call.api + "::" + parameter.builder, call.c_name,
                  "give one another builder under [calls] in a rules file");
        }
        check_requirements(parameter, call, place);
    }

    void check_requirements(const Parameter& parameter, const Call& call,
                            const std::string& place) const {
        const auto check_names = [&](const RuleValues& values, bool (*is_name)(std::string_view)) {
            for (const RuleValue& value : values) {
                if (!value.constant.empty()) {
                    require(is_name, value.constant, place, "a C identifier or 0");
                }
            }
        };
        for (const Condition* condition : every_condition(parameter)) {
            if (condition->parameter.value_or(0) >= call.parameters.size()) {
                reject(place, "a requirement names a parameter that the call lacks");
            }
            check_names(condition->values, is_c_name);
        }
        for (const TransitionRow& row : parameter.transitions.rows) {
            for (const RuleValues* values : {&row.from, &row.to, &row.types}) {
                check_names(*values, is_label);
            }
        }
    }

    const Model& model_;
    const std::string& origin_;
    Names types_;
    Names structs_;
    Names enums_;
    Names calls_;
};

}  // namespace

void validate(const Model& model, const std::string& origin) { Validator(model, origin).run(); }

void check_format(std::uint64_t found, std::uint64_t known, const std::string& file) {
    if (found > known) {
        fail("{}: format {} is later than this rdmaflags reads (format {}); upgrade rdmaflags",
             file, found, known);
    }
    if (found == 0) {
        fail("{}: there is no format 0; formats are numbered from 1", file);
    }
}

bool is_width(std::uint64_t width) {
    return width == 8 || width == 16 || width == 32 || width == 64;
}

bool is_cpp_name(std::string_view name) {
    // Names with a leading underscore are the compiler's, and _Pragma is among them.
    return is_c_name(name) && name[0] != '_' && !is_cpp_keyword(name) &&
           !is_any_of(name, {"EOF", "NULL", "detail", "errno", "rdmaflags", "std"});
}

bool is_call_name(std::string_view name) {
    return is_cpp_name(name) && !is_any_of(name, {"text", "to_chars", "to_string"});
}

bool is_api_name(std::string_view name) {
    // The core's headers and functions, and two macros of the GNU dialects.
    static const auto taken = identifiers_in(
        "edit error flags fmt format hash parse result std_format structs supported text to_chars "
        "to_string tool verify version view linux unix");
    return is_cpp_name(name) && name.size() <= 64 && name == lower_case(name) &&
           !contains(taken, name);
}

bool is_header_name(std::string_view name) {
    const auto is_plain = [](char c) {
        return static_cast<unsigned char>(c) >= ' ' && c != '\x7f' &&
               std::string_view("<>\"'\\*?").find(c) == std::string_view::npos;
    };
    return name.size() <= name_limit && all_of(name, is_plain) &&
           all_of(split(name, '/'), [](const auto& part) { return !part.empty() && part != ".."; });
}

bool is_label(std::string_view text) {
    return !text.empty() && text.size() <= 32 && all_of(text, [](char c) {
        return is_identifier_char(c) || std::string_view(" .+-~").find(c) != std::string_view::npos;
    });
}

}  // namespace rdmaflags::tool
