// The headers after other headers' macros, with deprecated declarations, and on a 32-bit target.
#include "surroundings/widget.hpp"

using namespace testing;

namespace {

const std::string other_headers = R"(
    #include <X11/Xlib.h>
    #include <X11/Xutil.h>
    #include <complex.h>
    #include <dirent.h>
    #include <elf.h>
    #include <fcntl.h>
    #include <net/if.h>
    #include <netdb.h>
    #include <netinet/in.h>
    #include <signal.h>
    #include <sys/mman.h>
    #include <sys/param.h>
    #include <sys/stat.h>
    #include <sys/sysmacros.h>
    #include <syslog.h>
    #include <termios.h>
    #include <infiniband/verbs.h>  // It can't come after the next line.
    #define max(a, b) ((a) > (b) ? (a) : (b))
    #define min(a, b) ((a) < (b) ? (a) : (b))
)";

const std::string widget_uses = R"(
    namespace widget = rdmaflags::widget;
    std::string use() {
        widget::Params params;
        (params.max)(1).event_flags({WIDGET_EVENT_STATUS, WIDGET_EVENT_ALWAYS});
        static_assert(rdmaflags::supported<widget::CapFlags>().contains(widget::CapFlag::High));
        static_assert(rdmaflags::supported<widget::EventFlags>().bits() == 0x1f);
        return rdmaflags::describe(params) + to_string(*params.event_flags());
    }
)";

const std::string portable_uses = R"(
    namespace ucp = rdmaflags::ucp;
    std::string use_portable() {
        const auto features = rdmaflags::parse<ucp::Features>("tag");
        static_assert(rdmaflags::supported<rdmaflags::uct::IfaceFlags>().contains(
            rdmaflags::uct::IfaceFlag::ConnectToIface));  // Bit 40.
        return rdmaflags::describe(ucp::Params().features(*features)) + to_string(~*features);
    }
)";

/// What the first line of each warning says, with no file's name.
std::string warnings_of(const Sandbox& box, const std::string& command) {
    return box.must("set -o pipefail; " + command + " 2>&1 | sed -n 's/.*warning: //p'").out;
}

}  // namespace

TEST_CASE("the headers compile after X11's and glibc's macros, and leave them as they were") {
    EACH_COMPILER(compiler);
    const bool is_portable = GENERATE(true, false);
    const Sandbox box;
    const std::string command = is_portable ? compile(compiler, "gnu++17")
                                            : compiler + " -std=gnu++17" + generate_widget(box);
    const std::string ours =
        includes_of(is_portable ? public_headers() : public_headers(box.path() / "tree"));
    box.write("before.cpp", other_headers);
    box.write("after.cpp", other_headers + ours + (is_portable ? portable_uses : widget_uses));
    box.must(command + strict + "-fsyntax-only after.cpp");

    // Each that was defined is defined alike, and none of those that we put aside has appeared.
    const auto macros = [&](const std::string& file) {
        return "<(" + command + "-E -dM " + file + " | LC_ALL=C sort) ";
    };
    CHECK(box.must("LC_ALL=C comm -23 " + macros("before.cpp") + macros("after.cpp")).out.empty());
    CHECK_THAT(box.must("cat " + macros("after.cpp")).out,
               has("#define None 0L\n") && has("#define max(a,b) ") && !has("#define check"));
}

TEST_CASE("the headers compile after a macro of each flag's name, and of each newer constant") {
    const Sandbox box;
    // A stand-in for a constant that is itself a macro would pass for the library's.
    const std::string names_and_enumerators =
        R"x("name":"\K\w+(?=","value")|"c_name":"\K\w+(?=","value"|","name".*"c_enum"))x";
    box.must("grep -oP " + quote(names_and_enumerators) + ' ' +
             quote(source_dir() / "generated/model.json") + " | sort -u >words");
    // Left out are the constants that the C headers have, and the core's own names, such as Flags.
    box.must("{ " + compile("g++") + "-E -dD -P " +
             quote(source_dir() / "tests/core/c_headers.hpp") + "; grep -rhv '^ *//' " +
             quote(source_dir() / "runtime/include/rdmaflags") +
             " --exclude-dir={ucp,uct}; } | grep -oE '\\w+' | sort -u >declared");
    box.must("comm -23 words declared | sed -n 's/^[A-Z].*/#define & (1 << 30)/p' >macros.h");
    REQUIRE_THAT(box.read("macros.h"),
                 has("#define UCP_MEM_MAP_LOCK ") && has("#define Signaled "));
    const std::set<std::string> generated = public_headers(source_dir() / "generated");
    box.write("a.cpp", "#include \"macros.h\"\n" + includes_of(generated) +
                           "static_assert(Signaled == UCP_MEM_MAP_LOCK);");
    box.must(compile("g++") + strict + "-fsyntax-only a.cpp");
}

TEST_CASE("only a program that uses a deprecated declaration is warned") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const std::string command = "LC_ALL=C " + compiler + " -std=c++17" + generate_widget(box);
    const std::string start = includes_of(public_headers(box.path() / "tree")) + widget_uses;
    box.write("a.cpp", start);
    box.must(command + strict + "-fsyntax-only a.cpp");

    box.write("a.cpp", start + R"(
        auto member = widget::EventFlag::Old;
        auto constant = WIDGET_EVENT_KEY_PRESS;
        void setter(widget::Params& params) { params.legacy(1); }
        void call(widget::Params& params) { widget::old_open(params); }
    )");
    CHECK_THAT(warnings_of(box, command + "-fsyntax-only a.cpp"),
               has("Old' is deprecated") && has("KEY_PRESS' is deprecated") && has("legacy") &&
                   has("old_open"));
}

TEST_CASE("the headers compile for a 32-bit target") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    if (box.run("echo '#include <string>' | " + compiler + " -m32 -E -x c++ -").status != 0) {
        skip("-m32 needs an x86 machine with g++-multilib");
        return;
    }
    box.write("portable.cpp", includes_of(public_headers()) + portable_uses);
    box.must(compile(compiler) + strict + "-m32 -fsyntax-only portable.cpp");

    const std::string options = generate_widget(box);
    box.write("own.cpp", includes_of(public_headers(box.path() / "tree")) + widget_uses + R"(
        int main() { std::puts((use() + ' ' + to_string(widget::CapFlags::all())).c_str()); }
    )");
    box.must(compiler + " -std=c++17 -m32" + options + strict + "own.cpp");
    CHECK_THAT(box.must("./a.out").out,
               has("max: 1") && has("}Status | Always Low | True | High\n"));
}
