// Reads what a compiler writes with -S.
#pragma once

#include <map>
#include <set>
#include <sstream>
#include <string>

namespace testing {

/// The names of its instructions. Their order and their registers are the compiler's whim.
using Function = std::multiset<std::string>;

inline std::map<std::string, Function> functions_in(const std::string& assembly) {
    std::map<std::string, Function> functions;
    std::istringstream lines(assembly);
    std::string function;
    for (std::string line; std::getline(lines, line);) {
        std::string word;
        std::istringstream(line) >> word;
        if (word.empty() || word[0] == '.' || word[0] == '#' || word[0] == '/') {
            continue;
        }
        if (word.back() == ':') {
            function = word.substr(0, word.size() - 1);
        } else {
            functions[function].insert(word);
        }
    }
    return functions;
}

}  // namespace testing
