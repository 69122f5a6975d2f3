#include "report/baseline.hpp"

#include <nlohmann/json.hpp>

#include "source/paths.hpp"
#include "support/failure.hpp"
#include "support/nesting.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool::lint {
namespace {

constexpr int baseline_format = 1;
using Entry = Baseline::Entry;

/// As it comes back from a file, where bytes that are not UTF-8 have been replaced.
std::string as_saved(const std::string& text) {
    using nlohmann::json;
    return json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace));
}

/// As git finds it: the name before a bracket, on the nearest line above that is not indented.
std::string function_around(const Text& text, unsigned line) {
    for (; line > 0; --line) {
        const std::string_view code = text.line(line);
        if (!code.empty() && is_identifier_char(code.front()) &&
            code.find('(') != std::string_view::npos) {
            return std::string(identifiers_in(code.substr(0, code.find('('))).back());
        }
    }
    return {};
}

Entry entry_of(const Finding& finding, const fs::path& folder, Texts& texts) {
    const Remark& at = finding.remark;
    return {as_saved(fs::path(at.file).lexically_relative(folder)),
            function_around(texts.of(at.file), at.line), finding.check,
            as_saved(code_of(finding, texts)), as_saved(at.message)};
}

}  // namespace

std::string code_of(const Finding& finding, Texts& texts) {
    std::string code;
    const char* end = nullptr;
    for (const auto token : tokens_of(texts.of(finding.remark.file).line(finding.remark.line))) {
        code.append(code.empty() || token.data() == end ? "" : " ").append(token);
        end = token.data() + token.size();
    }
    return code;
}

std::string without_spaces(std::string text) {
    text.erase(std::remove(text.begin(), text.end(), ' '), text.end());
    return text;
}

void write_baseline(const fs::path& file, const Results& results, Texts& texts) {
    const fs::path folder = real_path(file).parent_path();
    Strings lines;
    for (const Finding& finding : results.findings) {
        const Entry entry = entry_of(finding, folder, texts);
        const nlohmann::ordered_json line = {{"file", entry.file},
                                             {"function", entry.function},
                                             {"check", entry.check},
                                             {"code", entry.code},
                                             {"message", entry.message}};
        lines.push_back("    " + line.dump() + ",\n");
    }
    std::sort(lines.begin(), lines.end());
    // With an empty entry last, every line ends in a comma, and any merge of lines is valid.
    write_file(file, fmt::format("{{\n  \"format\": {},\n  \"rdmaflags\": \"{}\",\n"
                                 "  \"findings\": [\n{}    {{}}\n  ]\n}}\n",
                                 baseline_format, RDMAFLAGS_VERSION, join(lines, "")));
}

Baseline::Baseline(const fs::path& file) : folder_(real_path(file).parent_path()) {
    std::string place = shown_path(file);
    if (std::error_code missing; !fs::exists(file, missing)) {
        fail("{}: there is no such baseline; make it with --write-baseline", place);
    }
    const std::string text = read_file(file, 64 * mebibyte);
    check_nesting(text, place);
    try {
        const nlohmann::json root = nlohmann::json::parse(text);
        if (!root.contains("format") || !root.contains("findings") ||
            !root["findings"].is_array()) {
            fail("{}: it is not a baseline; make one with --write-baseline", place);
        }
        if (root["format"] != baseline_format) {
            fail("{}: its format is {}, and this rdmaflags reads format {}", place,
                 root["format"].dump(), baseline_format);
        }
        is_of_this_release_ = root.value("rdmaflags", "") == RDMAFLAGS_VERSION;
        for (const nlohmann::json& item : root["findings"]) {
            place = fmt::format("{}: finding {}", shown_path(file), entries_.size() + 1);
            if (!item.empty()) {
                entries_.push_back({item.at("file"), item.at("function"), item.at("check"),
                                    item.at("code"), item.at("message")});
            }
        }
    } catch (const nlohmann::json::exception& error) {
        const std::string_view what = error.what();
        fail("{}: {}", place, what.substr(what.find(']') + 2));
    }
}

void Baseline::drop_known(Results& results, Texts& texts) const {
    // The best matches are paired first. Then code may have moved to another function, or have been
    // laid out anew. Another release may word its messages differently.
    using Parts = std::vector<std::string Entry::*>;
    std::vector<Parts> rounds = {{&Entry::function, &Entry::code, &Entry::message},
                                 {&Entry::code, &Entry::message},
                                 {&Entry::function, &Entry::message}};
    if (!is_of_this_release_) {
        rounds.insert(rounds.end(), {{&Entry::function, &Entry::code}, {&Entry::code}});
    }
    std::vector<Entry> unpaired = entries_;
    for (const Parts& parts : rounds) {
        const auto key_of = [&](const Entry& entry) {
            Strings key = {entry.file, entry.check};
            for (const auto part : parts) {
                key.push_back(without_spaces(entry.*part));
            }
            return key;
        };
        std::multimap<Strings, Entry> known;
        for (const Entry& entry : std::exchange(unpaired, {})) {
            known.emplace(key_of(entry), entry);
        }
        keep_if(results.findings, [&](const Finding& finding) {
            return !known.extract(key_of(entry_of(finding, folder_, texts)));
        });
        for (const auto& [key, entry] : known) {
            unpaired.push_back(entry);
        }
    }
    results.in_baseline = entries_.size() - unpaired.size();
}

}  // namespace rdmaflags::tool::lint
