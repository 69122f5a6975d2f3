#pragma once

namespace rdmaflags::detail {

template <class... Arguments>
void report_port(const Arguments&...) {}

}  // namespace rdmaflags::detail
