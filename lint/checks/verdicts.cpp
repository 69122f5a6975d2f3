#include "checks/verdicts.hpp"

#include <set>

namespace rdmaflags::tool::lint {
namespace {

std::string_view line_around(std::string_view text, std::size_t offset) {
    const std::size_t begin = text.substr(0, offset).rfind('\n') + 1;
    return text.substr(begin, text.find('\n', offset) - begin);
}

bool has_marker(std::string_view line, std::string_view marker, std::string_view check) {
    const std::size_t comment = std::min(line.find("//"), line.find("/*"));
    for (std::size_t at = line.find(marker, comment); at != std::string_view::npos;
         at = line.find(marker, at + 1)) {
        const std::string_view rest = line.substr(at + marker.size());
        if (starts_with(rest, "(")) {
            const Strings patterns = split(rest.substr(1, rest.find(')') - 1), ',');
            if (any_of(patterns, [&](const std::string& pattern) {
                    return matches(std::string(trim(pattern)), "rdmaflags-" + std::string(check));
                })) {
                return true;
            }
        } else if (rest.empty() || !is_identifier_char(rest.front())) {
            return true;
        }
    }
    return false;
}

bool is_silenced(const Site& site, std::string_view check) {
    const std::string_view text = site.file->text;
    const std::string_view line = line_around(text, site.begin);
    const auto start = static_cast<std::size_t>(line.data() - text.data());
    return has_marker(line, "NOLINT", check) ||
           (start > 0 && has_marker(line_around(text, start - 1), "NOLINTNEXTLINE", check));
}

Remark remark_at(const Site& site, const std::string& message) {
    const std::string_view text = site.file->text.substr(0, site.begin);
    const std::string_view start = text.substr(text.find_last_of("\r\n") + 1);
    const auto characters = std::count_if(start.begin(), start.end(), [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    });
    return {site.file->path, site.line, static_cast<unsigned>(start.size() + 1),
            static_cast<unsigned>(characters + 1), message};
}

}  // namespace

void Verdicts::fault(const std::string& about, Fault fault) {
    Key key(check_, fault.site.file, fault.site.begin, about);
    if (fault.site.file != nullptr && is_in_order_.try_emplace(key, false).second) {
        faults_.emplace_back(std::move(key), std::move(fault));
    }
}

void Verdicts::in_order(const Site& site, const std::string& about) {
    is_in_order_[{check_, site.file, site.begin, about}] = true;
}

std::vector<Finding> Verdicts::findings() const {
    std::vector<Finding> findings;
    std::map<std::tuple<const SourceFile*, unsigned, std::string>, std::string_view> causes;
    std::map<const SourceFile*, std::size_t> hashes;
    for (const auto& [key, fault] : faults_) {
        const std::string_view check = std::get<0>(key);
        if (is_in_order_.at(key)) {
            continue;
        }
        if (fault.cause) {
            const auto& [call, bit] = *fault.cause;
            if (causes.try_emplace({call.file, call.begin, bit}, check).first->second != check) {
                continue;
            }
        }
        if (is_silenced(fault.site, check)) {
            continue;
        }
        const auto [hash, is_new] = hashes.try_emplace(fault.site.file);
        if (is_new) {
            hash->second = std::hash<std::string_view>()(fault.site.file->text);
        }
        Finding& finding = findings.emplace_back(Finding{
            std::string(check), remark_at(fault.site, fault.message), {}, fault.fix, hash->second});
        if (fault.other_site.file != nullptr) {
            finding.notes.push_back(remark_at(fault.other_site, fault.note));
        }
    }
    return findings;
}

}  // namespace rdmaflags::tool::lint
