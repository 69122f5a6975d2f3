// What each command does. Each gives its exit status, and throws a Failure for bad input.
#pragma once

#include <string>

#include "cli/inputs.hpp"

namespace rdmaflags::tool {

enum Status : int { Success = 0, Finding = 1, BadInput = 2 };

struct GenerateOptions {
    InputOptions inputs;
    std::string output;
    std::string depfile;
    std::string stamp;
    bool with_core = false;
    bool check = false;
};

struct ScanOptions {
    InputOptions inputs;
    /// Empty for standard output.
    std::string output;
};

struct DiffOptions {
    std::string old_input;
    std::string new_input;
    /// For a side that is a prefix. The APIs apply to a model too.
    InputOptions inputs;
    std::string format = "text";
    std::string fail_on = "breaking";
    std::string uses;
};

struct LookupOptions {
    /// Empty for the built-in model.
    std::string model;
    std::string set;
    Strings value;
    bool reference = false;
};

Status run_generate(const GenerateOptions& options);
Status run_scan(const ScanOptions& options);
Status run_diff(const DiffOptions& options);
Status run_list(const LookupOptions& options);
Status run_decode(const LookupOptions& options);

/// To standard output. Fails if it can't be written.
void print_result(std::string_view text);
/// To standard error, after the program's name.
void print_message(std::string_view text);

}  // namespace rdmaflags::tool
