// rdmaflags-probe: opens each UCT transport and verbs device, and prints what it can do.
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <iostream>

#include "report.hpp"

namespace {

constexpr int wrong_call = 2;

probe::Report probe_all([[maybe_unused]] const probe::Devices& devices) {
    probe::Report report;
#ifdef RDMAFLAGS_PROBE_UCT
    probe::probe_uct(devices, report);
#else
    report.notes.emplace_back("This program was built without UCX.");
#endif
#ifdef RDMAFLAGS_PROBE_VERBS
    probe::probe_verbs(devices, report);
#else
    report.notes.emplace_back("This program was built without libibverbs.");
#endif
    return report;
}

/// UCX logs to standard output, where it would spoil the report. This sends that to standard
/// error, and returns the real standard output.
std::FILE* take_standard_output() {
    std::FILE* const output = ::fdopen(::dup(STDOUT_FILENO), "w");
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    return output;
}

}  // namespace

int main(int argc, char** argv) {
    CLI::App app(
        "Opens each UCT transport and verbs device, registers a buffer where it can, and prints "
        "the capabilities by name.",
        "rdmaflags-probe");
    bool json = false;
    probe::Devices devices;
    app.set_version_flag("--version", "rdmaflags-probe " RDMAFLAGS_VERSION);
    app.add_flag("--json", json, "Print JSON, not a table");
    app.add_option("--device", devices, "Open only these devices")->type_name("NAME");
    app.footer("Examples:\n  rdmaflags-probe\n  rdmaflags-probe --json --device mlx5_0 mlx5_0:1");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrong_call;
    }

    std::FILE* const output = take_standard_output();
    const probe::Report report = probe_all(devices);
    for (const std::string& device : devices) {
        if (std::none_of(report.entries.begin(), report.entries.end(),
                         [&device](const probe::Entry& entry) { return entry.device == device; })) {
            std::cerr << "rdmaflags-probe: no device is named " << device
                      << "; without --device, it shows them all\n";
            return wrong_call;
        }
    }
    const std::string text = json ? probe::as_json(report) : probe::as_table(report);
    if (output == nullptr || std::fputs(text.c_str(), output) < 0 || std::fclose(output) != 0) {
        std::perror("rdmaflags-probe: cannot write to standard output");
        return wrong_call;
    }
    return 0;
}
