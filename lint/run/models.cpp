#include "run/models.hpp"

#include "model/model_file.hpp"
#include "support/failure.hpp"
#include "support/process.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// The generator does it, since its libclang and our clang may be two releases.
Model scan_apis(const Strings& rules, const Strings& clang_arguments) {
    const fs::path generator = fs::read_symlink("/proc/self/exe").parent_path() / "rdmaflags";
    Strings command = {generator.string(), "scan", "--no-docs"};
    for (const std::string& file : rules) {
        command.push_back("--rules=" + file);
    }
    command.emplace_back("--");
    command.insert(command.end(), clang_arguments.begin(), clang_arguments.end());
    const std::optional<std::string> text = Process(command).finish();
    if (!text) {
        fail("--rules: {} could not scan the API", generator.string());
    }
    return parse_model(*text, "the scan");
}

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

}  // namespace

Model load_model(const std::string& file, const Strings& rules, const Strings& clang_arguments) {
    Model model = file.empty() ? built_in_model() : read_model(file);
    if (rules.empty()) {
        return model;
    }
    const Model scanned = scan_apis(rules, clang_arguments);
    const auto is_kept = [&](const auto& item) { return find_api(scanned, item.api) == nullptr; };
    keep_if(model.structs, is_kept);
    keep_if(model.calls, is_kept);
    // The other APIs may refer to a set that the scanned release lacks.
    keep_if(model.sets, [&](const Set& set) {
        return !any_of(scanned.sets,
                       [&](const Set& other) { return ref_to(other) == ref_to(set); });
    });
    append(model.sets, scanned.sets);
    append(model.enums, scanned.enums);
    append(model.structs, scanned.structs);
    append(model.calls, scanned.calls);
    return model;
}

}  // namespace rdmaflags::tool::lint
