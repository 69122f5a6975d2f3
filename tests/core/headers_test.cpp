// What each header needs, and what it adds to a program.
#include "core/compilers.hpp"

using namespace testing;

namespace {

std::string include(const std::string& header) { return "#include <rdmaflags/" + header + ">\n"; }

/// Every file that the source reads, one on each line.
std::string files_read(const std::string& command, const std::string& source) {
    const Sandbox box;
    box.write("a.cpp", source);
    return box.must(command + "-M a.cpp | tr -s ' \\\\' '\\n'").out;
}

}  // namespace

TEST_CASE("each header compiles alone, without a warning") {
    const Sandbox box;
    std::set<std::string> headers = public_headers();
    headers.insert("fmt.hpp");
    // The compilers take turns. In tests/surroundings, each compiles all the headers together.
    bool is_clang = false;
    for (const std::string& header : headers) {
        INFO(header);
        is_clang = !is_clang;
        box.write("alone.cpp", include(header));
        box.must((is_clang ? compile("clang++", "c++20") : compile("g++")) + strict +
                 "-fno-exceptions -fno-rtti -fsyntax-only alone.cpp");
    }
}

TEST_CASE("a program that uses everything needs no library, exceptions or RTTI") {
    EACH_COMPILER(compiler);
    const std::string standard = GENERATE("c++17", "c++20");
    const Sandbox box;
    box.must(compile(compiler, standard) + strict + "-fno-exceptions -fno-rtti " +
             program("everything.cpp"));
    CHECK(box.must("./a.out").out ==
          "RemoteWrite | 0x40000000\n"
          "UCP_OP_ATTR_FIELD_FLAGS | UCP_OP_ATTR_FLAG_NO_IMM_CMPL\n"
          "OpenMode | Device\n"
          "State | AccessFlags\n"
          "GrhRequired\n");
}

TEST_CASE("std::format takes sets, enums and builders") {
    const auto prefix = release_or_skip("gxx-14");
    if (!prefix) {
        return;
    }
    const std::string standard = GENERATE("c++20", "c++23");
    const Sandbox box;
    box.write("a.cpp", R"(
        #include <rdmaflags/std_format.hpp>
        #include <cstdio>
        #include <rdmaflags/ibv/flags.hpp>
        #include <rdmaflags/ucp/structs.hpp>

        using namespace rdmaflags;

        static_assert(std::ranges::input_range<ibv::AccessFlags>);

        int main() {
            const auto flags = ibv::AccessFlags::from_bits_retain(0x40000001);
            const auto bind = ibv::AccessFlag::MwBind;
            std::puts(std::format("{0}\n{0:c}\n{0:?}\n{0:#x}", flags).c_str());
            std::puts(std::format("{:*>8}|{:<20c}|{:{}}|", bind, bind, bind, 8).c_str());
            std::puts(std::format("{}", ~(ibv::AccessFlags::all() - bind)).c_str());
            std::puts(std::format("{}", ucp::MemMapParams().length(1)).c_str());
        })");
    // That compiler has its own C library, so it is told where the C headers are.
    box.must(compile(quote(*prefix / "bin/g++"), standard) + strict + "-static-libstdc++ " +
             "-idirafter " + quote(RDMAFLAGS_UCX_INCLUDE_DIR) + " a.cpp");
    CHECK(box.must("./a.out").out ==
          "LocalWrite | 0x40000000\n"
          "IBV_ACCESS_LOCAL_WRITE | 0x40000000\n"
          "ibv::AccessFlags(0x40000001: LocalWrite | 0x40000000)\n"
          "0x40000001\n"
          "**MwBind|IBV_ACCESS_MW_BIND  |MwBind  |\n"
          "MwBind\n"
          "Length\n");
}

TEST_CASE("the lean headers read no C header, <string>, <ostream> or <functional>") {
    EACH_COMPILER(compiler);
    const std::string standard = GENERATE("c++17", "c++20");
    std::string source = include("hash.hpp");
    for (const fs::path header : public_headers()) {
        source += header.filename() == "flags.hpp" ? include(header) : "";
    }
    const std::string files = files_read(compile(compiler, standard), source);
    CHECK_THAT(files, has("/optional\n"));
    for (const char* unwanted :
         {"/string\n", "/ostream\n", "/functional\n", "/verbs.h\n", "/api/", "/memory_type.h\n"}) {
        CHECK_THAT(files, !has(unwanted));
    }
}

TEST_CASE("a UCX user needs no verbs header, and a verbs user no UCX header") {
    const std::string ucx = files_read(compile("g++"), include("ucp.hpp") + include("uct.hpp"));
    CHECK_THAT(ucx, has("/ucp/api/ucp.h\n") && !has("/infiniband/"));
    const std::string verbs = files_read(compile("g++"), include("ibv.hpp"));
    CHECK_THAT(verbs,
               has("/infiniband/verbs.h\n") && !has("/ucp/") && !has("/uct/") && !has("/ucs/"));
}

TEST_CASE("a program holds the names of only the sets that it prints") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("a.cpp", include("ibv.hpp") + R"(
        using namespace rdmaflags;
        int main(int count, char**) {
            const auto send = ibv::SendFlags::from_bits_truncate(count);
            const auto qp = ibv::QpAttr().port_num(1).mask() & supported<ibv::QpAttrMask>();
            std::puts(text(ibv::AccessFlags::from_bits_retain(count)).c_str());
            return (~send).empty() || qp.empty();
        })");
    box.must(compile(compiler) + "-O2 -c a.cpp");
    const std::string object = box.read("a.o");
    CHECK(occurrences(object, "IBV_ACCESS_LOCAL_WRITE") == 1);
    CHECK(occurrences(object, "IBV_") == occurrences(object, "IBV_ACCESS_"));
}

TEST_CASE("gdb shows a set by name") {
    const Sandbox box;
    box.write("a.cpp",
              include("ibv/flags.hpp") +
                  "auto rights = rdmaflags::ibv::AccessFlags::from_bits_retain(0x40000001);"
                  "int main() {}");
    CHECK_THAT(box.must(compile("g++") + "-g a.cpp && gdb -nx -batch -ex 'print rights' a.out").out,
               has("{value_ = (rdmaflags::ibv::AccessFlag::LocalWrite | unknown: 0x40000000)}"));
}

TEST_CASE("a wide set aborts rather than lose a bit in a narrow member") {
    const Sandbox box;
    box.write("a.cpp", include("ibv/structs.hpp") + R"(
        int main(int count, char**) {
            const auto bit = std::uint64_t{1} << (30 + count);
            ibv_device_attr attr{};
            rdmaflags::edit(attr).device_cap_flags(
                rdmaflags::ibv::DeviceCapFlags::from_bits_retain(bit));
            return attr.device_cap_flags == bit ? 0 : 1;
        })");
    box.must(compile("g++") + "a.cpp && ./a.out");
    const Outcome outcome = box.run("ulimit -c 0; ./a.out wider; echo $?");
    CHECK(outcome.out == "134\n");
    CHECK_THAT(outcome.err, has("ibv::DeviceCapFlags 0x100000000 does not fit a 32-bit member"));
}
