#include "lint/cases.hpp"

#include <sstream>

namespace testing {
namespace {

Outcome lint(const Sandbox& box, const std::string& arguments) {
    box.write("all.h", R"(
#include <infiniband/verbs.h>
#include <rdma/rdma_cma.h>
#include <string.h>
#include <ucp/api/ucp.h>
#include <uct/api/uct.h>
void unseen(void*);
void use(long);
)");
    Outcome outcome = box.run("rdmaflags lint " + arguments + " -- -include all.h");
    INFO(outcome.err);
    REQUIRE(outcome.status == (outcome.out.empty() ? 0 : 1));
    return outcome;
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

}  // namespace

void check_marks(const std::string& check, const std::string& source, const std::string& files) {
    const std::string mark = "// warns: ";
    const std::string checks = " --checks default," + check;
    const Sandbox box;
    std::istringstream names(files);
    for (std::string file; names >> file;) {
        box.write(file, source);
        std::map<int, std::string> warnings;
        for (const std::string& line : lines_of(lint(box, file + checks).out)) {
            if (line.find(": warning: ") != std::string::npos) {
                warnings[std::stoi(line.substr(file.size() + 1))] += line + '\n';
            }
        }
        int number = 0;
        for (const std::string& line : lines_of(source)) {
            INFO(file << ": " << line);
            const std::string& found = warnings[++number];
            if (const std::size_t at = line.find(mark); at == std::string::npos) {
                INFO(found);
                CHECK(found.empty());
            } else {
                CHECK_THAT(found, has(line.substr(at + mark.size())) && has('[' + check + ']'));
                CHECK(lines_of(found).size() <= 1);
            }
        }
    }
}

}  // namespace testing
