// What lint prints, and what silences it.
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
    CHECK(outcome.err == "rdmaflags: 1 finding in 1 file; 0 files skipped; 1 of 1 call followed\n");

    box.write("my src/b.c", "#include <ucp/api/ucp.h>\n#error no\n");
    box.write("check.py",
              R"py(import json
plain = json.load(open("json"))
(finding,) = plain["findings"]
assert (finding["file"], finding["line"], finding["has_fix"]) == ("my src/a.c", 4, True)
assert [one["file"] for one in plain["unjudged"]] == ["my src/b.c"]

log = json.load(open("sarif"))
(run,) = log["runs"]
(result,) = run["results"]
assert log["version"] == "2.1.0"
assert result["ruleId"] in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
for rule in run["tool"]["driver"]["rules"]:
    assert all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))
assert result["message"]["text"] == finding["message"] + "\n[ucp_ep_close_nbx is called here](1)"
assert result["relatedLocations"][0]["id"] == 1
place = result["locations"][0]["physicalLocation"]
assert place["artifactLocation"]["uri"] == "my%20src/a.c"
assert place["artifactLocation"]["uriBaseId"] in run["originalUriBaseIds"]
assert place["region"] == {"startLine": 4, "startColumn": 13, "endLine": 4, "endColumn": 20}
assert result["relatedLocations"][0]["physicalLocation"]["region"]["startLine"] == 5
assert run["invocations"][0]["executionSuccessful"] is False

(change,) = result["fixes"][0]["artifactChanges"]
(replacement,) = change["replacements"]
assert change["artifactLocation"] == place["artifactLocation"]
assert replacement["deletedRegion"] == dict(startLine=4, startColumn=47, endLine=4, endColumn=47)
assert replacement["insertedContent"]["text"] == " p.op_attr_mask |= UCP_OP_ATTR_FIELD_FLAGS;"

(moved,) = json.load(open("moved"))["runs"][0]["results"]
assert moved["locations"] != result["locations"]
assert moved["partialFingerprints"] == result["partialFingerprints"]
assert result["partialFingerprints"]["primaryLocationLineHash"]
)py");
    box.must(R"(for f in json sarif; do rdmaflags lint . --format $f >$f; done
sed -i '1s/$/\n/' 'my src/a.c'; rdmaflags lint . --format sarif >moved; python3 check.py)");
}

TEST_CASE("the pages of lint have its real output, and every option and check") {
    const std::string page =
        read_file(source_dir() / "docs/lint.md") + read_file(source_dir() / "docs/lint-in-ci.md");
    const Sandbox box;
    const Outcome outcome =
        box.run("cd " + quote(source_dir()) + " && rdmaflags lint examples/two_mistakes.c");
    CHECK(outcome.status == 1);
    CHECK_THAT(page, has("```text\n" + outcome.out + "```"));

    std::istringstream names(
        box.must("rdmaflags lint --help | grep -oE -e '--[a-z-]+' -e '^  [a-z]+-[a-z-]+'").out);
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

TEST_CASE("on a terminal, lint shows its progress and a finding's line, in colour") {
    const Sandbox box;
    box.write("a.c", one_fault);
    box.write("b.c", one_fault);
    const std::string command = " script -qec 'rdmaflags lint -j1 .' /dev/null </dev/null";
    CHECK_THAT(box.run("TERM=xterm NO_COLOR=" + command).out,
               has("[1/2]") && has("\033[1;35mwarning:"));
    CHECK_THAT(box.run("NO_COLOR=1" + command).out,
               has("    4 |     /* é */ p.flags = UCP_EP_CLOSE_FLAG_FORCE;\r\n"
                   "      |             ^\r\n") &&
                   !has("\033[1"));
}

TEST_CASE("lint names its release and clang's") {
    CHECK_THAT(Sandbox().must("rdmaflags lint --version").out,
               has("rdmaflags lint 1.") && has(", with clang "));
}

TEST_CASE("lint runs the checks that are chosen") {
    const Sandbox box;
    box.write("a.c", one_fault);
    CHECK(box.run("rdmaflags lint a.c --checks wrong-set,Member-Without-Bit").status == 1);
    CHECK(box.run("rdmaflags lint a.c --checks rdmaflags-member-without-bit").status == 1);
    CHECK(box.run("rdmaflags lint a.c --checks wrong-set").status == 0);
    CHECK(box.run("rdmaflags lint a.c --checks=-member-without-bit").status == 0);
}

TEST_CASE("NOLINT silences a line, or the lines up to its end") {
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
    wr->send_flags = IBV_WC_GRH;  // NOLINT(wrong-set)
    // NOLINTBEGIN(wrong-set, call-rule)
    // NOLINTBEGIN(bugprone-x)
    wr->send_flags = IBV_WC_GRH;
    // NOLINTEND(bugprone-x)
    wr->send_flags = IBV_WC_GRH;
    /* NOLINTEND(call-rule,wrong-set) */
    // NOLINTBEGIN
    wr->send_flags = IBV_WC_GRH;  // warns: IBV_WC_GRH
    use(sizeof "// NOLINT" + 1), wr->send_flags = IBV_WC_GRH;  // warns: IBV_WC_GRH
    use(sizeof "NOLINT" + 1), wr->send_flags = IBV_WC_GRH;  // warns: IBV_WC_GRH
}
)");
}
