// Which API a declaration belongs to, and which APIs a run takes.
#include "fixtures.hpp"
#include "rules/rules.hpp"

using namespace testing;

namespace {

std::string rules_for(const std::string& api, const std::string& header,
                      const std::string& more = "") {
    return "format = 1\napi = \"" + api + "\"\nheaders = [\"" + header + "\"]\nprefixes = [\"" +
           api + "_\"]\n" + more;
}

tool::Strings built_in_apis() {
    const tool::RuleBook book;
    tool::Strings names;
    for (const auto& entry : book.all()) {
        names.push_back(entry.first);
    }
    return names;
}

template <class Items>
tool::Strings c_names_in(const Items& items, const std::string& api) {
    tool::Strings names;
    for (const auto& item : items) {
        if (item.api == api) {
            names.push_back(item.c_name);
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace

TEST_CASE("an API is the same alone, with all others, and beside a user's rules") {
    std::string source;
    if (GENERATE(false, true)) {
        const auto newest = release_or_skip("newest");
        if (!newest) {
            return;
        }
        source = " --prefix " + quote(*newest);
    }
    const Sandbox box;
    const tool::Strings apis = built_in_apis();
    box.write("mlx5dv.toml", rules_for("mlx5dv", "infiniband/mlx5dv.h", "requires = [\"ibv\"]\n"));
    box.write("rdma.toml", rules_for("rdma", "rdma/rdma_cma.h"));
    const std::string all = "rdmaflags scan --api " + tool::join(apis, ",") + source;
    box.must(all + " -o all.json");
    box.must(all + " --api mlx5dv,rdma --rules mlx5dv.toml --rules rdma.toml -o beside.json");
    for (const std::string& api : apis) {
        CAPTURE(source, api);
        const std::string scan = "rdmaflags scan --api " + api;
        box.must(scan + source + " -o alone.json");
        box.must(scan + " --model all.json | diff alone.json -");
        if (api != "mlx5dv" && api != "rdma") {
            box.must(scan + " --model beside.json | diff alone.json -");
        }
    }
}

TEST_CASE("an API owns what its headers reach, less what its required APIs and the system's do") {
    const Sandbox box;
    box.write("base.toml", rules_for("base", "lib/base.h"));
    box.write("top.toml", rules_for("top", "lib/top.h", "requires = [\"base\"]\n"));
    box.write("twin.toml",
              "format = 1\napi = \"twin\"\nheaders = [\"twin.h\"]\nprefixes = [\"base_\"]\n"
              "requires = [\"base\"]\n");
    box.write("p/include/lib/base.h",
              "#pragma once\n#include <fcntl.h>\n#include <linux/fs.h>\n#include <netdb.h>\n"
              "#include <rdma/ib_user_verbs.h>\n#include <other/part.h>\n"
              "enum base_flags { BASE_A = 1 << 0, BASE_B = 1 << 1 };\n");
    box.write("p/include/other/part.h", "enum part_flags { PART_A = 1 << 0 };\n");
    box.write("p/include/lib/top.h",
              "#include <lib/base.h>\n#include <signal.h>\n"
              "enum top_flags { TOP_A = 1 << 0 };\nenum base_late_flags { BASE_LATE = 1 << 0 };\n"
              "struct top_attr { unsigned long long flags; /* enum base_flags */ };\n");
    box.write("p/include/twin.h",
              "#include <lib/base.h>\nenum base_twin_flags { BASE_TWIN_A = 1 << 0 };\n");

    const tool::Model model =
        scan(box, "--prefix p --rules base.toml --rules top.toml --rules twin.toml");
    CHECK(c_names_in(model.sets, "base") == tool::Strings{"base_flags"});
    CHECK(c_names_in(model.skipped, "base") == tool::Strings{"part_flags"});
    CHECK(c_names_in(model.sets, "top") == tool::Strings{"top_flags"});
    CHECK(c_names_in(model.skipped, "top") == tool::Strings{"base_late_flags"});
    CHECK(c_names_in(model.sets, "twin") == tool::Strings{"base_twin_flags"});
    CHECK(c_names_in(model.skipped, "twin").empty());
    CHECK(set_holding(model, "BASE_A").width == 32);
}

TEST_CASE("what -include declares is seen") {
    const Demo box("");
    box.write("first.h", Demo::simple_header);
    CHECK(scan(box, Demo::input + " -- -include first.h").sets.size() == 1);
}
