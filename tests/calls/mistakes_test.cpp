// What the compilers say about wrong calls.
#include <fmt/format.h>

#include <regex>

#include "calls/releases.hpp"
#include "calls/wrong_calls.hpp"

using namespace testing;

namespace {

/// Each statement gets a file name of its own, so that one run of the compiler can judge them all.
std::string source_of(std::string WrongCall::*statement) {
    std::string source = calls_prelude;
    std::size_t number = 0;
    for (const WrongCall& call : wrong_calls()) {
        const std::string name = "case_" + std::to_string(number++);
        source += fmt::format("#line 1 \"{0}\"\nvoid {0}() {{ {1}; }}\n", name, call.*statement);
    }
    return source;
}

}  // namespace

TEST_CASE("the twin of each wrong call compiles") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("right.cpp", source_of(&WrongCall::right));
    box.must(compile(compiler) + strict + "-fsyntax-only right.cpp");
}

TEST_CASE("each wrong call gets one error, which names the call and what it takes") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("wrong.cpp", source_of(&WrongCall::wrong));
    const Outcome outcome = box.run(compile(compiler) + "-w -fsyntax-only wrong.cpp" +
                                    (compiler == "g++" ? "" : " -ferror-limit=0"));
    tool::Strings errors = tool::split(outcome.err, '\n');
    tool::keep_if(errors,
                  [](const std::string& line) { return occurrences(line, " error: ") != 0; });
    INFO(tool::join(errors, "\n"));
    std::size_t number = 0;
    for (const WrongCall& call : wrong_calls()) {
        INFO(call.wrong);
        CHECK(occurrences(outcome.err, "case_" + std::to_string(number++) + ":1:") > 0);
        const std::regex wanted(call.error);
        const auto found = std::find_if(errors.begin(), errors.end(), [&](const std::string& line) {
            return std::regex_search(line, wanted);
        });
        REQUIRE(found != errors.end());
        errors.erase(found);
    }
    CHECK(errors.empty());
}

TEST_CASE("a call or a field that the installed release lacks is an error only where it is used") {
    const auto old = release_or_skip("ucx-1.13.1");
    const auto recent = release_or_skip("ucx-1.22.0");
    if (!old || !recent) {
        return;
    }
    const Sandbox box;
    box.write("new.cpp", R"(
#include <rdmaflags/ucp/calls.hpp>
using namespace rdmaflags;
#ifdef USED
void pack(ucp_mem_h memh) { ucp::memh_pack(memh, nullptr, nullptr, nullptr); }
void ask(ucp_ep_h ep) { (void)ucp::ep_query<ucp::EpAttrField::UserData>(ep); }
void put() { ucp::PutParam{}.remote_count(1); }
#endif
)");
    const std::string command = compile("g++") + "-fsyntax-only new.cpp -isystem ";
    box.must(command + quote(*old / "include"));
    box.must(command + quote(*recent / "include") + " -DUSED");
    const Outcome outcome = box.run(command + quote(*old / "include") + " -DUSED");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, has("'ucp_memh_pack' was not declared") &&
                                has("lacks a field that is asked for") &&
                                has("lacks ucp_request_param_t::remote_count"));
}
