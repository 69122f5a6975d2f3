// The examples and the probe, run as a user runs them, but with tcp kept to the loopback device.
#include <ucp/api/ucp_version.h>

#include <nlohmann/json.hpp>
#include <rdmaflags/uct/runtime.hpp>
#include <vector>

#include "results.hpp"
#include "support/sandbox.hpp"

using namespace testing;
namespace uct = rdmaflags::uct;

namespace {

std::string program(const char* path) { return " " + quote(build_dir() / path); }

/// The name of the device of `self` differs between releases.
std::string local_probe() {
    return " rdmaflags-probe --device lo memory " + must(uct::open_iface("self")).resource().device;
}

nlohmann::json entry_of(const nlohmann::json& report, const std::string& transport) {
    for (const nlohmann::json& entry : report.at("entries")) {
        if (entry.at("transport") == transport) {
            return entry;
        }
    }
    FAIL(transport << " is not in " << report.dump());
    return {};
}

}  // namespace

TEST_CASE("the example register_memory prints its flags by name") {
    const std::string out =
        Sandbox().must("UCX_NET_DEVICES=lo" + program("examples/register_memory")).out;
    CHECK_THAT(out, has("UCT opened self: AmShort | AmBcopy | "));
    CHECK_THAT(out, has("UCT registered 65536 bytes: AccessRemotePut | AccessRemoteGet | "));
    CHECK_THAT(out, has("UCP mapped 65536 bytes: Address | Length\n"));
    CHECK_THAT(out, has("UCP_MEM_ATTR_FIELD_ADDRESS | UCP_MEM_ATTR_FIELD_LENGTH\n"));
    CHECK_THAT(out, has("refused: ucp_mem_map(Allocate): allocating would destroy the data"));
}

TEST_CASE("the example tagged_messages talks between two processes, with no mask of its own") {
    const std::string settings = GENERATE("UCX_TLS=posix", "UCX_TLS=tcp UCX_NET_DEVICES=lo");
    const Outcome outcome = Sandbox().must(settings + program("examples/tagged_messages"));
    for (const std::string name : {"client", "server"}) {
        CHECK_THAT(outcome.out, has(name + " received 5 bytes"));
        CHECK_THAT(outcome.out, has(name + " received 1000003 bytes"));
        CHECK_THAT(outcome.out, has(name + " closed its endpoint"));
    }
    CHECK_THAT(outcome.out + outcome.err, !has("UCX  WARN") && !has("UCX  ERROR"));
    CHECK_THAT(read_file(source_dir() / "examples/tagged_messages.cpp"),
               !has("_mask") && !has("_FIELD_") && !has("_FLAG_"));
}

TEST_CASE("the runtime works without exceptions, and a misused Result says why it aborts") {
    const Sandbox sandbox;
    const std::string run =
        "ulimit -c 0; UCX_TLS=self" + program("tests/runtime/without_exceptions");
    CHECK(sandbox.must(run).out == "kept\n");
    const Outcome value = sandbox.run(run + " value");
    CHECK(value.status != 0);
    CHECK_THAT(value.err, has("rdmaflags: ibv_reg_mr(RemoteWrite): RemoteWrite needs LocalWrite"));
    const Outcome error = sandbox.run(run + " error");
    CHECK(error.status != 0);
    CHECK_THAT(error.err, has("rdmaflags: error() was called on a result that holds a value"));
}

TEST_CASE("clang warns of a pointer into a handle or a Result that is already gone") {
    const std::vector<std::pair<std::string, std::string>> owners_and_parts = {
        {"ibv::Device::open()", "->get()"},
        {"ibv::Device::open()", "->name()"},
        {"ibv::Device::open()", ".error().message()"},
        {"ibv::register_memory(nullptr, nullptr, 0, {}).value()", ".get()"},
        {"uct::open_iface(\"self\")", "->worker()"},
        {"uct::open_iface(\"self\")", "->memory_domain().attributes()"},
        {"uct::allocate_memory(nullptr, 0, {})", "->data()"},
        {"ucp::Worker::create(nullptr)", "->get()"},
        {"ucp::map_memory(nullptr, {})", "->data()"},
        {"ucp::KeptMessage()", ".bytes()"}};
    std::string source = "using namespace rdmaflags; void use(const void*); void f() {\n";
    std::string wrong_lines;
    int line = 1;
    for (const auto& [owner, part] : owners_and_parts) {
        source.append("{ auto kept = ").append(owner).append("; decltype(auto) x = kept");
        source.append(part).append("; use(&x); }\n");
        source.append("{ decltype(auto) x = ").append(owner).append(part).append("; use(&x); }\n");
        wrong_lines += std::to_string(line += 2) + "\n";
    }
    const Sandbox sandbox;
    sandbox.write("use.cpp", source + "}\n");
    const Outcome outcome =
        sandbox.must("clang++ -std=c++17 -fsyntax-only " + include_options() +
                     " --include=rdmaflags/{ibv,ucp,uct}/runtime.hpp use.cpp 2>said; cat said >&2;"
                     " grep -F -- -Wdangling said | cut -d: -f2 | uniq");
    INFO(outcome.err);
    CHECK(outcome.out == wrong_lines);
}

TEST_CASE("the probe prints a table of capabilities by name") {
    const Sandbox sandbox;
    sandbox.must(local_probe() + " >table");
    sandbox.must("head -1 table | grep -E '^API +TRANSPORT +DEVICE +DOMAIN +MEMORY$'");
    sandbox.must("grep -E '^uct +self +memory0? +self +registered$' table");
    sandbox.must("grep -E '^uct +posix +memory +posix +allocated$' table");
    sandbox.must("grep -E '^    interface +AmShort AmBcopy ' table");
    CHECK(sandbox.run("grep -E '^.{101}' table").out.empty());
}

TEST_CASE("the probe's JSON has what the runtime reports, even while UCX logs") {
    const auto report = nlohmann::json::parse(
        Sandbox().must("UCX_LOG_LEVEL=debug" + local_probe() + " --json").out);
    const nlohmann::json self = entry_of(report, "self");
    CHECK(self.at("opened") == true);
    CHECK(self.at("errors").empty());
    CHECK(self.at("memory") == nlohmann::json::array({"registered"}));
    uct::IfaceFlags flags;
    for (const nlohmann::json& name : self.at("capabilities").at("interface")) {
        flags |= *rdmaflags::parse<uct::IfaceFlags>(name.get<std::string>());
    }
    CHECK(flags == must(uct::open_iface("self")).flags());
}

TEST_CASE("the probe gives the reason for a transport that fails, and goes on") {
    const Sandbox sandbox;
    const std::string command =
        "UCX_SELF_SEG_SIZE=large UCX_POSIX_USE_PROC_LINK=maybe" + local_probe();
    const auto report = nlohmann::json::parse(sandbox.must(command + " --json").out);
    const std::string reason = "uct_md_iface_config_read(self): Invalid parameter";
    CHECK(entry_of(report, "self").at("opened") == false);
    CHECK(entry_of(report, "self").at("errors").at(0) == reason);
    CHECK(report.at("notes").at(0) == "uct_md_config_read(posix): Invalid parameter");
    CHECK(entry_of(report, "tcp").at("opened") == true);
    CHECK_THAT(sandbox.must(command).out, has("not opened\n    error        " + reason));
}

TEST_CASE("the probe has --help and --version, and exits 2 for a wrong call") {
    const Sandbox sandbox;
    CHECK_THAT(sandbox.must("rdmaflags-probe --help").out, has("--json") && has("Examples:"));
    CHECK_THAT(sandbox.must("rdmaflags-probe --version").out, has("rdmaflags-probe 1."));
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>(
        {{"--jsno", "--jsno"},
         {"--device nic9", "no device is named nic9"},
         {"--device lo >/dev/full", "cannot write to standard output"}}));
    const Outcome outcome = sandbox.run("rdmaflags-probe " + arguments);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, has(cause));
}

// These faults are in the library, so this program serves for every release that can load it.
TEST_CASE("unknown ids, tiny segments and closing are harmless on other releases of UCX") {
    // UCX 1.20 can't connect over the loopback device.
    const auto [minor, name] = GENERATE(table<unsigned, std::string>(
        {{14, "ucx-1.14.1"}, {16, "ucx-1.16.0"}, {19, "ucx-1.19.1"}, {22, "ucx-1.22.0"}}));
    const auto prefix = release_or_skip(name);
    if (prefix && minor >= UCP_API_MINOR) {
        Sandbox().must("LD_LIBRARY_PATH=" + quote(*prefix / "lib") +
                       program("tests/runtime/runtime_tests") + " '[releases]'");
    }
}
