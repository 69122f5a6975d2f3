// From declarations to a model: classify, name, link.
#pragma once

#include <string>

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// `origin` is for messages.
Model build_model(const Scan& scan, const RuleBook& book, const std::string& origin);

}  // namespace rdmaflags::tool
