// A flag that the installed release lacks. UCX 1.13 lacks each that is stored here but Reply and
// Fixed, and UCX 1.22 has them all.
#include "core/compilers.hpp"

using namespace testing;

namespace {

const std::string checks_prelude = R"(
    #include <rdmaflags/ucp/structs.hpp>
    using namespace rdmaflags;
    using namespace rdmaflags::ucp;
)";

const std::string lacking_flags = checks_prelude + R"(
    void member(RequestParam& param) { param.flags(SendAmFlag::CopyHeader); }
    void added(MemMapParams& params) { params.add_flags({MemMapFlag::Fixed, MemMapFlag::Lock}); }
    void edited(ucp_mem_map_params_t& c) { edit(c).flags(MemMapFlag::SymmetricRkey); }
    auto asked() { return EpAttr(EpAttrField::UserData); }
    void variable(Params& params) {
        Features features = Feature::Tag;
        features |= Feature::ExportedMemh;
        params.features(features);
    }
)";

const std::string right_flags = checks_prelude + R"(
    constexpr SendAmFlags wanted = SendAmFlag::Reply | SendAmFlag::CopyHeader;
    bool named(SendAmFlags flags) { return flags.contains(SendAmFlag::CopyHeader); }
    void present(RequestParam& param) { param.flags(SendAmFlag::Reply); }
    void masked(RequestParam& param) { param.flags(wanted & supported<SendAmFlags>()); }
    void unnamed(RequestParam& param) { param.flags(SendAmFlags::from_bits_retain(0x4000)); }
    void unseen(RequestParam& param, SendAmFlags flags) { param.add_flags(flags); }
)";

/// The start of a command. Our headers are system headers, as they are for a CMake package's users.
std::string compile_for(const std::string& compiler, const fs::path& release) {
    return "LC_ALL=C " + compiler + " -std=c++17 -isystem " + quote(source_dir() / "generated") +
           " -isystem " + quote(source_dir() / "runtime/include") + with_release(release);
}

}  // namespace

TEST_CASE("storing a flag that the installed release lacks is a warning that names it") {
    const auto old_ucx = release_or_skip("ucx-1.13.1");
    const auto new_ucx = release_or_skip("ucx-1.22.0");
    const auto gxx = release_or_skip("gxx-14");
    if (!old_ucx || !new_ucx || !gxx) {
        return;
    }
    const std::string compiler =
        GENERATE_COPY(as<std::string>(), "g++", "clang++", quote(*gxx / "bin/g++"));
    INFO(compiler);
    const Sandbox box;
    box.write("a.cpp", lacking_flags);
    const std::string warnings = box.must(compile_for(compiler, *old_ucx) + "-O2 -c a.cpp").err;
    CHECK_THAT(warnings, has("the installed release lacks") && has("a.cpp:6:"));
    for (const char* flag : {"CopyHeader", "Lock", "SymmetricRkey", "UserData"}) {
        CHECK_THAT(warnings, has(flag));
    }
    // Where a variable holds the flag, clang gives its value.
    CHECK_THAT(warnings, has(compiler == "clang++" ? "Feature)128" : "ExportedMemh"));
    box.must(compile_for(compiler, *old_ucx) + strict + "-O2 -c a.cpp -DRDMAFLAGS_CHECKS=0");
    box.must(compile_for(compiler, *new_ucx) + strict + "-O2 -c a.cpp");
}

TEST_CASE("a program that was warned links and runs, however it is optimised") {
    const auto ucx = release_or_skip("ucx-1.13.1");
    if (!ucx) {
        return;
    }
    const std::string level = GENERATE("-O0", "-Og", "-O1", "-Os", "-O3 -flto");
    INFO(level);
    const Sandbox box;
    box.write("a.cpp", "#include <rdmaflags/ucp/calls.hpp>\n" + lacking_flags + R"(
        int main() {
            const auto ignore = [](auto...) { return UCS_OK; };
            return ep_create(ignore, nullptr, EpParams{}, nullptr);
        }
    )");
    const Outcome outcome = box.must(compile_for("g++", *ucx) + level + " a.cpp && ./a.out");
    CHECK_THAT(outcome.err, has("ucp_ep_create needs address") || has("release lacks"));
}

TEST_CASE("clang warns of a constant without optimising") {
    const auto ucx = release_or_skip("ucx-1.13.1");
    if (!ucx) {
        return;
    }
    const Sandbox box;
    box.write("a.cpp", lacking_flags + right_flags.substr(checks_prelude.size()));
    const std::string warnings = box.must(compile_for("clang++", *ucx) + "-c a.cpp").err;
    CHECK(occurrences(warnings, "warning: the installed release lacks") == 4);
}

TEST_CASE("right code gets no warning, and no instruction when it is optimised") {
    const auto ucx = release_or_skip("ucx-1.13.1");
    if (!ucx) {
        return;
    }
    EACH_COMPILER(compiler);
    const Sandbox box;
    const auto code = [&](const std::string& options) {
        return box.must(compile_for(compiler, *ucx) + options + " -c a.cpp && objdump -dr a.o").out;
    };
    box.write("a.cpp", right_flags);
    const std::string unchecked = code(strict + "-O2 -DRDMAFLAGS_CHECKS=0");
    CHECK(code(strict + "-O2") == unchecked);
    CHECK(code(strict + "-O2 -DRDMAFLAGS_CHECKS=2") != unchecked);
}

TEST_CASE("level 2 prints one line for each mistake, and the program goes on") {
    const auto ucx = release_or_skip("ucx-1.13.1");
    if (!ucx) {
        return;
    }
    EACH_COMPILER(compiler);
    const auto [options, prints] = GENERATE(table<std::string, bool>(
        {{"-O0", true}, {"-O2 -DRDMAFLAGS_CHECKS=2", true}, {"-O0 -DRDMAFLAGS_CHECKS=1", false}}));
    INFO(options);
    const Sandbox box;
    box.write("a.cpp", checks_prelude + R"(
        int main(int count, char**) {
            RequestParam param;
            MemMapParams params;
            for (int i = 0; i != 3; ++i) {
                param.flags(SendAmFlags::from_bits_retain(0x4009 * count));
                params.flags(MemMapFlags::from_bits_retain(0x10 * count));
            }
            std::printf("%x %x", param.get()->flags, params.get()->flags);
        }
    )");
    box.must(compile_for(compiler, *ucx) + strict + options + " a.cpp");
    const Outcome outcome = box.must("./a.out");
    CHECK(outcome.out == "4009 10");
    const char* const lines =
        "rdmaflags: the installed UCX lacks CopyHeader (UCP_AM_SEND_FLAG_COPY_HEADER), and may "
        "ignore it; UCX 1.14.1 has it\n"
        "rdmaflags: the installed UCX lacks Lock (UCP_MEM_MAP_LOCK), and may ignore it; UCX 1.18.1 "
        "has it\n";
    CHECK(outcome.err == (prints ? lines : ""));
}

TEST_CASE("a level that doesn't exist is refused") {
    const std::string level = GENERATE("3", "-1");
    const Sandbox box;
    box.write("a.cpp", checks_prelude);
    const Outcome outcome =
        box.run(compile("g++") + "-E a.cpp -o a.ii -DRDMAFLAGS_CHECKS=" + level);
    CHECK_THAT(outcome.err, has("RDMAFLAGS_CHECKS must be 0, 1 or 2"));
}
