// RDMAFLAGS_HAS, against what the C headers of real releases declare.
#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>

#include "surroundings/widget.hpp"

using namespace testing;

namespace {

/// '1', '0', or '?' if the question stops the build.
using Answers = std::map<std::string, char>;

/// Asks in one #if each, and learns from the errors' places which have no answer.
Answers ask(const Sandbox& box, const std::string& command, const std::string& api,
            const std::vector<std::string>& names) {
    std::string source = "#include <rdmaflags/" + api + "/has.hpp>\n";
    for (const std::string& name : names) {
        source.append("#line 1 \"").append(name).append("\"\n#if RDMAFLAGS_HAS(").append(name);
        source.append(")\n\"has ").append(name).append("\"\n#endif\n");
    }
    box.write("ask.cpp", source);
    const Outcome outcome = box.run(command + " -Wundef -Werror -E -P ask.cpp");
    Answers answers;
    for (const std::string& name : names) {
        const bool stops = occurrences('\n' + outcome.err, '\n' + name + ":1:") != 0;
        answers[name] = stops ? '?' : occurrences(outcome.out, "\"has " + name + '"') ? '1' : '0';
    }
    INFO(outcome.err);
    REQUIRE((outcome.status != 0) == std::any_of(answers.begin(), answers.end(),
                                                 [](auto& one) { return one.second == '?'; }));
    return answers;
}

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::vector<std::string> portable_names(const Sandbox& box, const std::string& api) {
    return words_of(box.must("sed -n 's/^#define RDMAFLAGS_DETAIL_HAS_\\(.*\\)().*/\\1/p' " +
                             quote(source_dir() / "generated/rdmaflags" / api / "has.hpp"))
                        .out);
}

/// Every word of the API's C headers, once they are preprocessed.
std::set<std::string> declared(const Sandbox& box, const std::string& options,
                               const std::string& api) {
    const auto words =
        words_of(box.must("grep '^#include <' " +
                          quote(source_dir() / "generated/rdmaflags" / api / "verify.hpp") +
                          " | grep -v rdmaflags/ | g++ -E -dD -P -x c++ - " + options +
                          " | tr -cs '[:alnum:]_' ' '")
                     .out);
    return {words.begin(), words.end()};
}

/// The names with a wrong answer, and those with none if all must have one.
std::string wrong_among(const Answers& answers, const std::set<std::string>& words, bool all) {
    std::string wrong;
    for (const auto& [name, answer] : answers) {
        const char right = words.count(name) != 0 ? '1' : '0';
        wrong += answer == right || (answer == '?' && !all) ? "" : name + '=' + answer + ' ';
    }
    return wrong;
}

}  // namespace

TEST_CASE("RDMAFLAGS_HAS gives no wrong answer on any release, and answers for all of UCX") {
    const std::string release =
        GENERATE("ucx-1.12.1", "ucx-1.14.1", "ucx-1.16.0", "ucx-1.18.1", "ucx-1.20.1", "ucx-1.22.0",
                 "rdma-core-28.9", "rdma-core-53.0", "rdma-core-65.0");
    const auto prefix = release_or_skip(release);
    if (!prefix) {
        return;
    }
    const bool is_ucx = release[0] == 'u';
    const Sandbox box;
    box.must("rdmaflags generate -o tree --prefix " + quote(*prefix));
    for (const std::string& api : words_of(is_ucx ? "ucp uct" : "ibv")) {
        INFO(release << ' ' << api);
        const auto names = portable_names(box, api);
        const auto words = declared(box, with_release(*prefix), api);
        REQUIRE(names.size() > 200);
        const std::string portable = compile("g++") + with_release(*prefix);
        CHECK_THAT(wrong_among(ask(box, portable, api, names), words, is_ucx),
                   Catch::Matchers::Equals(""));
        CHECK_THAT(wrong_among(ask(box, "g++" + with_tree("tree"), api, names), words, true),
                   Catch::Matchers::Equals(""));
    }
}

TEST_CASE("a name that RDMAFLAGS_HAS can't answer for stops the build, and says why") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const Answers expected = {{"IBV_ACCESS_LOCAL_WRITE", '1'},
                              {"ibv_reg_mr", '1'},  // A macro, too.
                              {"ibv_qp_attr", '1'},
                              {"IBV_ACCESS_LOCAL_WRIT", '?'},
                              {"IBV_ACCESS_FLUSH_GLOBAL", '?'},
                              {"UCP_FEATURE_TAG", '?'}};
    for (const auto& [name, answer] : expected) {
        CHECK(ask(box, compile(compiler), "ibv", {name}).at(name) == answer);
    }
    box.write("a.cpp", R"(
        #include <rdmaflags/ibv/has.hpp>
        static_assert(RDMAFLAGS_HAS(ibv_qp_attr));
        #if 0 && RDMAFLAGS_HAS(IBV_ACCESS_FLUSH_GLOBAL)
        #endif
        bool misspelt = RDMAFLAGS_HAS(ibv_qp_atr);
    )");
    const std::string errors = box.run(compile(compiler) + "-fsyntax-only a.cpp").err;
    CHECK_THAT(errors, has("this tree can't tell") && has("Is it misspelt") && !has("a.cpp:3"));
}

TEST_CASE("RDMAFLAGS_HAS doesn't guess for a release between two that differ") {
    const auto [minor, expected] = GENERATE(table<std::string, std::string>(
        {{"9", "0?0"}, {"20", "110"}, {"21", "11?"}, {"22", "111"}, {"30", "111"}}));
    const Sandbox box;
    box.write("uct/api/version.h", "#define UCT_VERNO_MAJOR 1\n#define UCT_VERNO_MINOR " + minor);
    const Answers answers = ask(box, compile("g++") + "-I.", "ucp",
                                {"UCP_MEM_MAP_LOCK", "UCP_MEM_MAP_FIXED", "ucp_dt_local_sgl_t"});
    CHECK(std::string{answers.at("UCP_MEM_MAP_LOCK"), answers.at("UCP_MEM_MAP_FIXED"),
                      answers.at("ucp_dt_local_sgl_t")} == expected);
}

TEST_CASE("RDMAFLAGS_HAS has no answer for a call in a release from a model of format 1") {
    const auto old_ucx = release_or_skip("ucx-1.13.1");
    const auto new_ucx = release_or_skip("ucx-1.22.0");
    if (!old_ucx || !new_ucx) {
        return;
    }
    const Sandbox box;
    box.write("old.json", R"({"format": 1,
        "apis": [{"name": "ucp", "package": "UCX", "headers": ["ucp/api/ucp.h"], "releases": ["1.13.1"]}],
        "sets": [{"api": "ucp", "c_name": "ucp_feature", "enum": "Feature", "set": "Features", "width": 64,
                  "members": [{"c_name": "UCP_FEATURE_TAG", "name": "Tag", "value": "0x1", "kind": "bit"}]}]})");
    box.must("rdmaflags generate --model old.json -o alone");
    box.must("rdmaflags generate --model old.json --api ucp -o merged --prefix " + quote(*new_ucx));
    const Answers on_old = {{"UCP_FEATURE_TAG", '1'},
                            {"UCP_MEM_MAP_LOCK", '0'},
                            {"ucp_tag_send_nbx", '?'},
                            {"ucp_memh_pack", '?'}};
    for (const auto& [name, answer] : on_old) {
        INFO(name);
        const auto in = [&, &name = name](const std::string& tree, const fs::path& ucx) {
            return ask(box, "g++" + with_tree(tree) + with_release(ucx), "ucp", {name}).at(name);
        };
        CHECK(in("alone", *old_ucx) == answer);
        CHECK(in("merged", *old_ucx) == answer);
        CHECK(in("merged", *new_ucx) == '1');
    }
}

TEST_CASE("RDMAFLAGS_HAS answers for a user's own API") {
    const Sandbox box;
    const Answers expected = {{"WIDGET_CAP_FLAG_HIGH", '1'},
                              {"WIDGET_COLOR_SKY", '1'},
                              {"WIDGET_EVENT_LOST", '?'},
                              {"widget_open", '1'},
                              {"widget_params", '1'}};
    CHECK(ask(box, "g++" + generate_widget(box), "widget",
              {"WIDGET_CAP_FLAG_HIGH", "WIDGET_COLOR_SKY", "WIDGET_EVENT_LOST", "widget_open",
               "widget_params"}) == expected);
}
