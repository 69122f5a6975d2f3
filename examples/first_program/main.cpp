#include <iostream>
#include <rdmaflags/ucp/runtime.hpp>

namespace ucp = rdmaflags::ucp;

int main() {
    ucp::WorkerParams p;  // Each setter sets its own bit.
    p.name("io").thread_mode(UCS_THREAD_MODE_MULTI);
    std::cout << p << '\n';  // ThreadMode | Name

    auto context = ucp::Context::create(ucp::Params{}.features(ucp::Feature::Tag));
    return context && ucp::Worker::create(*context, p) ? 0 : 1;
}
