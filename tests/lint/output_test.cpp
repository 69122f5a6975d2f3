// What lint prints, what silences it, and how it rewrites a file.
#include <sstream>

#include "lint/cases.hpp"

using namespace testing;

namespace {

constexpr const char* one_fault = R"(#include <ucp/api/ucp.h>
void f(ucp_ep_h ep) {
    ucp_request_param_t p = {0};
    /* é */ p.flags = UCP_EP_CLOSE_FLAG_FORCE;
    ucp_ep_close_nbx(ep, &p);
}
)";

}  // namespace

TEST_CASE("lint writes a finding as a compiler does, as JSON, and as SARIF") {
    const Sandbox box;
    box.write("my src/a.c", one_fault);
    const Outcome outcome = box.run("rdmaflags lint 'my src'");
    CHECK(outcome.out ==
          "my src/a.c:4:14: warning: flags is stored, but UCP_OP_ATTR_FIELD_FLAGS is not in "
          "op_attr_mask, so ucp_ep_close_nbx ignores it [member-without-bit]\n"
          "my src/a.c:5:5: note: ucp_ep_close_nbx is called here\n");
    CHECK(outcome.err == "rdmaflags: 1 finding in 1 file\n");

    box.write("my src/b.c", "#error no\n");
    box.write("check.py", R"(import json
plain = json.load(open("json"))
(finding,) = plain["findings"]
assert (finding["file"], finding["line"], finding["has_fix"]) == ("my src/a.c", 4, True)
assert [one["file"] for one in plain["unjudged"]] == ["my src/b.c"]

log = json.load(open("sarif"))
(run,) = log["runs"]
(result,) = run["results"]
assert log["version"] == "2.1.0"
assert result["ruleId"] in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
assert result["message"]["text"] == finding["message"]
place = result["locations"][0]["physicalLocation"]
assert place["artifactLocation"]["uri"] == "my%20src/a.c"
assert place["artifactLocation"]["uriBaseId"] in run["originalUriBaseIds"]
assert place["region"] == {"startLine": 4, "startColumn": 13}
assert result["relatedLocations"][0]["physicalLocation"]["region"]["startLine"] == 5
assert run["invocations"][0]["executionSuccessful"] is False
)");
    box.must("for f in json sarif; do rdmaflags lint . --format $f >$f; done; python3 check.py");
}

TEST_CASE("the page of lint has its real output, and every option and check") {
    const std::string page = read_file(source_dir() / "docs/lint.md");
    const Sandbox box;
    const Outcome outcome =
        box.run("cd " + quote(source_dir()) + " && rdmaflags lint examples/two_mistakes.c");
    CHECK(outcome.status == 1);
    CHECK_THAT(page, has("```text\n" + outcome.out + "```"));

    std::istringstream names(
        box.must("rdmaflags lint --help | grep -oE -e '--[a-z]+' -e '^  [a-z]+-[a-z-]+'").out);
    for (std::string name; names >> name;) {
        CHECK((name == "--help" ||
               page.find(name[0] == '-' ? '`' + name : "### " + name) != std::string::npos));
    }
}

TEST_CASE("the recipe for CI fails on a finding, and leaves it in a file") {
    const Sandbox box;
    box.write("a.c", one_fault);
    box.write("CMakeLists.txt",
              "cmake_minimum_required(VERSION 3.21)\nproject(a C)\nadd_library(a a.c)\n");
    const Outcome outcome = box.run(R"(set -e
        cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
        cmake --build build
        rdmaflags lint -p build --format sarif > rdmaflags.sarif
    )");
    CHECK(outcome.status == 1);
    CHECK_THAT(box.read("rdmaflags.sarif"), has("flags is stored"));
}

TEST_CASE("lint shows its progress on a terminal") {
    const Sandbox box;
    box.write("a.c", "");
    box.write("b.c", "");
    CHECK_THAT(box.must("script -qec 'rdmaflags lint .' /dev/null </dev/null").out, has("[1/2]"));
}

TEST_CASE("lint runs the checks that are chosen") {
    const Sandbox box;
    box.write("a.c", one_fault);
    CHECK(box.run("rdmaflags lint a.c --checks wrong-set,Member-Without-Bit").status == 1);
    CHECK(box.run("rdmaflags lint a.c --checks wrong-set").status == 0);
    CHECK(box.run("rdmaflags lint a.c --checks=-member-without-bit").status == 0);
}

TEST_CASE("NOLINT silences a line") {
    check_marks("wrong-set", R"(
void f(struct ibv_send_wr* wr) {
    wr->send_flags = IBV_WC_GRH;  // NOLINT
    wr->send_flags = IBV_WC_GRH;  /* NOLINT(bugprone-x, rdmaflags-wrong-set): a reason */
    wr->send_flags = IBV_WC_GRH;  // NOLINT(rdmaflags-*)
    wr->send_flags = IBV_WC_GRH;  // NOLINT(rdmaflags-call-rule) // warns: IBV_WC_GRH
    // NOLINTNEXTLINE(rdmaflags-wrong-set)
    wr->send_flags = IBV_WC_GRH;
    wr->send_flags = IBV_WC_GRH;  // NOLINTNEXTLINE // warns: IBV_WC_GRH
    wr->send_flags = IBV_WC_GRH;
    use(sizeof "NOLINT" + 1), wr->send_flags = IBV_WC_GRH;  // warns: IBV_WC_GRH
}
)");
}

TEST_CASE("a fix keeps line ends and a byte order mark") {
    check_fixes(
        "\xEF\xBB\xBFvoid f(ucp_ep_h ep) {\r\n\tucp_request_param_t p = {0};\r\n"
        "\t«→p.op_attr_mask |= UCP_OP_ATTR_FIELD_USER_DATA;\r\n\t»p.user_data = ep;\r\n"
        "\tucp_ep_close_nbx(ep, &p);\r\n}");
}

TEST_CASE("a fix keeps links and permissions, and leaves a file whole if it can't be written") {
    const Sandbox box;
    const std::string source = one_fault + std::string(2000, '\n');
    box.write("real/a.c", source);
    box.must("chmod 750 real/a.c && ln -s real/a.c link.c");
    const Outcome failed = box.run("ulimit -f 1; rdmaflags lint link.c --fix");
    CHECK(failed.status == 2);
    CHECK_THAT(failed.err, has("real/a.c") && has("0 fixed"));
    CHECK(box.snapshot("real").size() == 1);
    CHECK(box.read("real/a.c") == source);

    CHECK_THAT(box.run("rdmaflags lint link.c --fix").err, has("1 fixed"));
    CHECK(box.must("test -L link.c && rdmaflags lint real && stat -c %a real/a.c").out == "750\n");
}
