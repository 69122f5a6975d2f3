#include "fixtures.hpp"

namespace testing {

Demo::Demo(const std::string& header) {
    write("demo.toml", read_file(source_dir() / "tests/generator/cases/demo.toml"));
    write("demo/include/demo.h", header);
}

void copy_installed_headers(const Sandbox& box, const std::string& prefix) {
    // The compiler says where they are.
    box.must("to=" + quote(prefix + "/include") + R"(; mkdir -p "$to"
        for header in ucp/api/ucp.h uct/api/uct.h ucs/type/status.h infiniband/verbs.h; do
            path=$(echo "#include <$header>" | cc -xc -M - | grep -o "[^ ]*/$header" | head -n 1)
            cp -rL "${path%"$header"}${header%%/*}" "$to" || exit
        done)");
}

tool::Model scan(const Sandbox& box, const std::string& options) {
    return tool::parse_model(box.must("rdmaflags scan " + options).out, "the scan");
}

const tool::Set& set_holding(const tool::Model& model, const std::string& c_name) {
    const auto found = std::find_if(model.sets.begin(), model.sets.end(), [&](const auto& set) {
        return tool::any_of(set.members, [&](const auto& one) { return one.c_name == c_name; });
    });
    INFO(c_name << " must be in a set");
    REQUIRE(found != model.sets.end());
    return *found;
}

const tool::Member& member_named(const tool::Model& model, const std::string& c_name) {
    const auto& members = set_holding(model, c_name).members;
    return *std::find_if(members.begin(), members.end(),
                         [&](const auto& one) { return one.c_name == c_name; });
}

std::string strict_compile(const std::string& compiler) {
    return compiler + " -std=c++17 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror ";
}

std::string core_option() { return " -I" + quote(source_dir() / "runtime/include") + ' '; }

void check_refused(const Sandbox& box, const std::string& command, const tool::Strings& parts) {
    fs::create_directories(box.path() / "out");
    const auto before = box.snapshot("out");
    const Outcome outcome = box.run(command);
    INFO("$ " << command << '\n' << outcome.err);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    for (const std::string& part : parts) {
        CHECK_THAT(outcome.err, has(part));
    }
    CHECK((box.snapshot("out") == before));
}

}  // namespace testing
