// What the fuzzers have found, and other faults of the same kind.
#include <string>

#include "model/merge.hpp"
#include "model/model_file.hpp"
#include "model/validate.hpp"
#include "support/catch.hpp"

namespace {

using namespace rdmaflags::tool;

/// Each argument is the inside of a JSON list.
Model model_with(const std::string& api_releases, const std::string& set_releases) {
    return parse_model(R"({"format": 1, "apis": [{"name": "a", "releases": [)" + api_releases +
                           R"(]}], "sets": [{"api": "a", "c_name": "a_flags", "enum": "Flag",
        "set": "Flags", "width": 32, "releases": [)" +
                           set_releases + R"(], "members": [
        {"c_name": "A_X", "name": "X", "value": "0x1", "kind": "bit"}]}]})",
                       "model.json");
}

}  // namespace

TEST_CASE("a merge reads back although a model lists a release twice") {
    const Model merged = merge({{"new", model_with(R"("1.9", "1.10")", R"("1.10", "1.10")")},
                                {"old", model_with(R"("1.9")", R"("1.9")")}});
    CHECK(parse_model(format_model(merged), "merged").sets.at(0).releases ==
          Releases{"1.9", "1.10"});
}

TEST_CASE("releases are read oldest first, and each once") {
    const Model model = model_with(R"("1.10", "1.9", "1.10")", R"("1.10", "1.9")");
    CHECK(model.apis.at(0).releases == Releases{"1.9", "1.10"});
    CHECK(model.sets.at(0).members.at(0).releases == Releases{"1.9", "1.10"});
}

TEST_CASE("a merge is refused if it has more releases than a model may") {
    std::string releases = R"("1")";
    for (std::size_t number = 2; number <= release_limit; ++number) {
        releases += ",\"" + std::to_string(number) + '"';
    }
    const Model full = model_with(releases, R"("1")");
    CHECK_NOTHROW(merge({{"full", full}, {"known", model_with(R"("1")", R"("1")")}}));
    CHECK_THROWS_WITH(merge({{"full", full}, {"another", model_with(R"("0")", R"("0")")}}),
                      testing::has("at most 256 releases"));
}
