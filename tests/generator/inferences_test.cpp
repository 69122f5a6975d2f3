// The tables of "What needs no rule" in docs/rules.md are true, and cover every case.
#include <map>
#include <regex>
#include <set>

#include "fixtures.hpp"

using namespace testing;
using tool::Strings;

namespace {

const fs::path manual = source_dir() / "docs/rules.md";

struct Row {
    std::string header;
    std::string result;
    std::string change;
};

Strings code_in(const std::string& text) {
    const Strings parts = tool::split(text, '`');
    Strings spans;
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        spans.push_back(parts[i]);
    }
    return spans;
}

Strings split_at(const std::string& text, const std::regex& separator) {
    return {std::sregex_token_iterator(text.begin(), text.end(), separator, -1), {}};
}

std::vector<Row> rows_of_manual() {
    const std::string page = read_file(manual);
    const std::regex border(R"( \| | \|$)");
    const std::regex escaped_bar(R"(\\\|)");
    std::vector<Row> rows;
    for (const std::string& line : tool::split(page.substr(page.find("## What needs no")), '\n')) {
        if (tool::starts_with(line, "| [")) {
            const Strings cells = split_at(line, border);
            REQUIRE(cells.size() == 4);
            const std::string header = tool::join(code_in(cells[1]), "\n") + '\n';
            rows.push_back({std::regex_replace(header, escaped_bar, "|"), cells[2], cells[3]});
        }
    }
    return rows;
}

/// Each is a word that a result may use, and the code in a true sentence that has the word.
using Facts = std::map<std::string, std::set<Strings>>;

Facts facts_of(const tool::Model& model) {
    Facts facts;
    auto carriers = tool::carriers_by_set(model);
    for (const tool::Set& set : model.sets) {
        Strings names = {set.name};
        for (const tool::Member& member : set.members) {
            names.push_back(member.name);
        }
        facts["holds"].insert(names);
        facts["width"].insert({set.name, std::to_string(set.width)});
        for (const std::string& carrier : carriers[ref_to(set)]) {
            facts["carries"].insert({carrier, set.name});
        }
        if (carriers[ref_to(set)].empty()) {
            facts["no carrier"].insert({set.name});
        }
    }
    for (const tool::Struct& c_struct : model.structs) {
        for (const tool::Accessor& accessor : c_struct.accessors) {
            for (const tool::Slot& slot : accessor.slots) {
                facts["guards"].insert({accessor.bit, slot.path});
            }
        }
    }
    for (const tool::Omission& skipped : model.skipped) {
        facts["Skipped:"].insert({skipped.c_name});
    }
    for (const tool::Omission& unlinked : model.unlinked) {
        facts["Unlinked:"].insert({unlinked.c_name});
    }
    return facts;
}

bool is_true(const std::string& sentence, const Facts& facts) {
    const Strings code = code_in(sentence);
    return tool::any_of(facts, [&](const auto& fact) {
        const auto is_listed = [&](const std::string& name) { return fact.second.count({name}); };
        return sentence.find(fact.first) != std::string::npos &&
               (fact.second.count(code) != 0 || tool::all_of(code, is_listed));
    });
}

}  // namespace

TEST_CASE("each inference in the manual gives its result, and its rule changes that") {
    const std::string rules = "format = 1\napi = 'x'\nheaders = 'demo.h'\nprefixes = 'x_'\n";
    const std::regex full_stop(R"(\. )");
    for (const Row& row : rows_of_manual()) {
        INFO(row.header);
        const Demo box(row.header);
        box.write("demo.toml", rules);
        const std::string found = box.must("rdmaflags scan" + Demo::input).out;
        INFO(found);
        const Facts facts = facts_of(tool::parse_model(found, "the scan"));
        CHECK_FALSE(code_in(row.result).empty());
        for (const std::string& sentence : split_at(row.result, full_stop)) {
            INFO(sentence);
            CHECK((code_in(sentence).empty() || is_true(sentence, facts)));
        }

        const std::string change = code_in(row.change).at(0);
        const bool is_option = tool::starts_with(change, "--");
        box.write("demo.toml", rules + (is_option ? "" : change));
        const Outcome changed =
            box.must("rdmaflags scan" + Demo::input + (is_option ? ' ' + change : ""));
        CHECK_THAT(changed.err, !has("matches nothing"));
        CHECK(changed.out != found);
    }
}

TEST_CASE("the manual links to each case") {
    const std::string page = read_file(manual);
    for (const auto& entry : fs::directory_iterator(source_dir() / "tests/generator/cases")) {
        if (entry.path().extension() == ".h") {
            INFO(entry.path());
            CHECK(page.find("cases/" + entry.path().filename().string()) != std::string::npos);
        }
    }
}
