// Libraries that were built with different releases or trees, in one process.
#include <map>
#include <sstream>

#include "core/compilers.hpp"

using namespace testing;

namespace {

const char* const caller = R"(
    void old_tree(void), old_ucx(void), new_ucx(void);
    int main(void) { old_tree(); old_ucx(); new_ucx(); }
)";

const char* const loader = R"(
    #include <dlfcn.h>
    int main(int count, char** words) {
        for (int i = 2; i < count; ++i) {
            dlopen(words[i], RTLD_NOW | (words[1][0] == 'g' ? RTLD_GLOBAL : RTLD_LOCAL));
        }
        const char* files[] = {"./old_tree.so", "./old_ucx.so", "./new_ucx.so"};
        const char* names[] = {"old_tree", "old_ucx", "new_ucx"};
        for (int i = 0; i < 3; ++i) {
            ((void (*)(void))dlsym(dlopen(files[i], RTLD_NOW | RTLD_NOLOAD), names[i]))();
        }
    }
)";

// UCX 1.13 has the first three of five flags, and the last is Lock.
const char* const expected =
    "old_tree: layout 1, supported 7, all 7, ~ 7, truncated 7, unknown 18, walked 3, "
    "from_bits 0, parse 0, 0x10, 0x10, ucp_mem_map_params{flags: 0x10}\n"
    "old_ucx: layout 1, supported 7, all 1f, ~ 1f, truncated 1f, unknown 0, walked 5, "
    "from_bits 1, parse 1, Lock, Lock, ucp_mem_map_params{flags: Lock}\n"
    "new_ucx: layout 1, supported 1f, all 1f, ~ 1f, truncated 1f, unknown 0, walked 5, "
    "from_bits 1, parse 1, Lock, Lock, ucp_mem_map_params{flags: Lock}\n";

/// By section, the bytes of each of our definitions that the linker may merge, and what it calls.
std::map<std::string, std::string> mergeable_in(const Sandbox& box, const std::string& object) {
    std::map<std::string, std::string> sections;
    std::istringstream dump(box.must("LC_ALL=C objdump -s -r " + object).out);
    std::string* section = nullptr;
    for (std::string line; std::getline(dump, line);) {
        if (line.rfind("Contents of", 0) == 0 || line.rfind("RELOCATION", 0) == 0) {
            const std::size_t start = line.find('.');
            const std::string name = line.substr(start, line.find_first_of("]:", start) - start);
            const bool is_ours = occurrences(name, "9rdmaflags") != 0 && name.rfind(".gcc", 0) != 0;
            section = is_ours ? &sections[name] : nullptr;
        } else if (section != nullptr && (line[0] == ' ' || occurrences(line, " _Z") != 0)) {
            *section += line;
        }
    }
    return sections;
}

/// The linker keeps one definition of each name, so two files must agree on all that they share.
void check_agree(const Sandbox& box, const std::string& first, const std::string& second,
                 const std::string& except = "(none)") {
    const auto others = mergeable_in(box, second);
    std::size_t shared = 0;
    std::string different;
    for (const auto& [name, contents] : mergeable_in(box, first)) {
        const auto other = occurrences(name, except) == 0 ? others.find(name) : others.end();
        shared += other != others.end() ? 1U : 0U;
        different += other != others.end() && other->second != contents ? name + '\n' : "";
    }
    CHECK(shared > 10);
    box.write("different", different);
    INFO(box.must("sed 's/.*\\._Z/_Z/' different | c++filt").out);
    CHECK(different.empty());
}

}  // namespace

TEST_CASE("two releases and two trees keep their own layouts and answers in one process") {
    const auto old_ucx = release_or_skip("ucx-1.13.1");
    const auto new_ucx = release_or_skip("ucx-1.22.0");
    if (!old_ucx || !new_ucx) {
        return;
    }
    EACH_COMPILER(compiler);
    const std::string level = GENERATE("-O0", "-O2");
    INFO(level);
    const Sandbox box;
    box.must("rdmaflags generate --api ucp -o tree --prefix " + quote(*old_ucx));
    const auto build = [&](const std::string& side, const std::string& tree, const fs::path& ucx) {
        box.must(compiler + " -std=c++17 -fPIC -DRDMAFLAGS_CHECKS=0 " + level + ' ' + tree +
                 with_release(ucx) + "-DSIDE=" + side + " -c -o " + side + ".o " +
                 quote(source_dir() / "tests/surroundings/programs/one_side.cpp"));
        box.must(compiler + " -shared -o " + side + ".so " + side + ".o");
    };
    build("old_tree", with_tree("tree"), *old_ucx);
    build("old_ucx", include_options(), *old_ucx);
    build("new_ucx", include_options(), *new_ucx);
    box.write("caller.c", caller);
    box.write("loader.c", loader);
    box.must("gcc -c caller.c && gcc loader.c -o loader -ldl");

    // The first definition wins, so each side comes first once.
    const std::string link = compiler + " caller.o ";
    for (const std::string order : {"./{old_tree,old_ucx,new_ucx}", "./{old_ucx,new_ucx,old_tree}",
                                    "./{new_ucx,old_tree,old_ucx}"}) {
        for (const std::string& command :
             {link + order + ".o && ./a.out", link + order + ".so && ./a.out",
              "./loader local " + order + ".so", "./loader global " + order + ".so"}) {
            INFO(command);
            CHECK(box.must(command).out == expected);
        }
    }
    if (level == "-O0") {
        check_agree(box, "old_tree.o", "old_ucx.o");
        check_agree(box, "old_ucx.o", "new_ucx.o");
    }
}

TEST_CASE("no definition depends on the release or the checks unless its linker name does") {
    const auto newest = release_or_skip("newest");
    if (!newest) {
        return;
    }
    // This program uses each kind of public name, the runtimes' too.
    const std::string command =
        compile("g++") + quote(source_dir() / "tests/released/1.0.0/program.cpp") + " -c ";
    const Sandbox box;
    box.must(command + "-o installed.o");
    box.must(command + "-o unchecked.o -DRDMAFLAGS_CHECKS=0");
    box.must(command + "-o newest.o" + with_release(*newest));
    check_agree(box, "installed.o", "newest.o");
    // The runtime, whose namespace is named after the tree, refuses a mistake before any check can
    // see it. So either copy does the same.
    check_agree(box, "installed.o", "unchecked.o", "_tree_");
}
