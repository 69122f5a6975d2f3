// The requirements of a call, from and to JSON.
#pragma once

#include "model/json.hpp"

namespace rdmaflags::tool {

void read_requirements(const Object& object, Parameter& parameter);
void put_requirements(Json& object, const Parameter& parameter);

}  // namespace rdmaflags::tool
