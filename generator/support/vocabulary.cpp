#include "support/vocabulary.hpp"

#include <map>

namespace rdmaflags::tool {

bool means(std::string_view word, Meaning meaning) {
    switch (meaning) {
        case Meaning::Kind:
            return is_any_of(word, {"field", "fields", "flag", "flags", "mask"});
        case Meaning::FieldMask:
            return is_any_of(word, {"field", "mask"});
        case Meaning::Bits:
            return is_any_of(word, {"bits", "caps"});
        case Meaning::Extreme:
            return is_any_of(word, {"max", "min"});
        case Meaning::Measure:
            return is_any_of(word, {"align", "alignment", "count", "len", "length", "limit",
                                    "major", "minor", "patch", "size", "version"});
        case Meaning::Code:
            return is_any_of(word, {"id", "magic", "off", "offset", "opcode", "size", "version"});
        case Meaning::BitNumber:
            return is_any_of(word, {"bit", "bits", "count", "pos", "shift", "sz"});
        case Meaning::Combination:
            return is_any_of(word, {"all", "any", "both", "default", "full", "inout", "mask",
                                    "rdwr", "readwrite", "rw"});
        case Meaning::Nothing:
            return is_any_of(word, {"no", "none", "nothing"});
        case Meaning::Presence:
            return is_any_of(word, {"has", "have"});
        case Meaning::Marker:
            return is_any_of(word, {"last", "max", "reserved"});
        case Meaning::Widener:
            return is_any_of(word, {"dummy", "force", "max"});
        case Meaning::Carrier:
            return is_any_of(word, {"caps", "events", "features", "flag", "flags"});
        case Meaning::PossibleCarrier:
            return is_any_of(word, {"access", "mask"});
        case Meaning::Quantity:
            return is_any_of(word, {"max", "min", "n", "nr", "num"});
        case Meaning::Role:
            return is_any_of(word, {"args", "attr", "caps", "info", "init", "param", "params"});
        case Meaning::Introduction:
            return is_any_of(word, {"enum", "from", "use", "using"});
        case Meaning::Bitmap:
            return is_any_of(word, {"bitmap", "bitmask", "mask"});
        case Meaning::FlagsInProse:
            return is_any_of(word, {"bit", "bits", "flags"});
        case Meaning::Index:
            return is_any_of(word, {"index", "number"});
        case Meaning::Wildcard:
            return is_any_of(word, {"", "xx", "xxx"});
        case Meaning::BigEndian:
            return is_any_of(word, {"be16", "be32", "be64"});
        case Meaning::Secret:
            return is_any_of(word, {"credential", "key", "password", "secret"});
    }
    return false;
}

bool has_word(const Words& words, Meaning meaning) {
    return any_of(words, [&](const std::string& word) { return means(word, meaning); });
}

bool is_named_as_flags(std::string_view type) {
    const Words words = telling_words(type);
    return has_word(words, Meaning::Kind) || has_word(words, Meaning::Bits);
}

bool is_named_as_limit(const std::string& constant) {
    const Words words = words_of(constant);
    return has_word(words, Meaning::Extreme) ||
           (!words.empty() && means(words.back(), Meaning::Measure));
}

bool is_named_as_flag_group(const std::string& constant) {
    const Words words = words_of(constant);
    return has_word(words, Meaning::Nothing) || has_word(words, Meaning::Combination);
}

bool is_named_as_field_mask(std::string_view member) {
    return is_any_of(member, {"field_mask", "valid_mask"}) || ends_with(member, "attr_mask");
}

bool describes_field_mask(std::string_view comment) {
    return lower_case(comment).find("valid fields") != std::string::npos;
}

std::string kind_stem(std::string_view name) {
    for (std::size_t start = 0, end = 0; (end = name.find('_', start)) != std::string_view::npos;
         start = end + 1) {
        if (means(lower_case(name.substr(start, end - start)), Meaning::Kind)) {
            return std::string(name.substr(0, end + 1));
        }
    }
    return {};
}

Words spelt_out(Words words) {
    static const std::map<std::string_view, std::string_view> abbreviations = {
        {"addr", "address"},
        {"align", "alignment"},
        {"alloc", "allocator"},
        {"alt", "alternate"},
        {"arg", "argument"},
        {"attr", "attribute"},
        {"auth", "authentication"},
        {"buf", "buffer"},
        {"cap", "capability"},
        {"cb", "callback"},
        {"cfg", "configuration"},
        {"cnt", "count"},
        {"config", "configuration"},
        {"conn", "connection"},
        {"ctx", "context"},
        {"dest", "destination"},
        {"dev", "device"},
        {"dir", "directory"},
        {"dst", "destination"},
        {"err", "error"},
        {"func", "function"},
        {"ident", "identifier"},
        {"idx", "index"},
        {"info", "information"},
        {"init", "initial"},
        {"len", "length"},
        {"max", "maximum"},
        {"mem", "memory"},
        {"min", "minimum"},
        {"msg", "message"},
        {"num", "number"},
        {"obj", "object"},
        {"opt", "option"},
        {"param", "parameter"},
        {"perm", "permission"},
        {"pos", "position"},
        {"prio", "priority"},
        {"priv", "private"},
        {"prot", "protection"},
        {"proto", "protocol"},
        {"ptr", "pointer"},
        {"req", "request"},
        {"resp", "response"},
        {"seg", "segment"},
        {"seq", "sequence"},
        {"sock", "socket"},
        {"src", "source"},
        {"str", "string"},
        {"val", "value"},
        {"ver", "version"}};
    for (std::string& word : words) {
        word = singular(word);
        if (const auto found = abbreviations.find(word); found != abbreviations.end()) {
            word = found->second;
        }
    }
    return words;
}

bool is_word_in_itself(std::string_view start, std::string_view word) {
    // PORT may still be "ports", and LOCK "locked".
    return is_any_of(start, {"back", "base", "data", "file", "key",  "line", "link",
                             "lock", "mode", "name", "page", "path", "port", "rate",
                             "read", "side", "sign", "size", "time", "type"}) &&
           !is_any_of(word.substr(start.size()), {"d", "ed", "ing", "len", "name", "s"});
}

}  // namespace rdmaflags::tool
