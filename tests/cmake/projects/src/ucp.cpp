#include <cstdio>
#include <rdmaflags/ucp/runtime.hpp>

int main() {
    namespace ucp = rdmaflags::ucp;
    const auto context = ucp::Context::create(ucp::Params{}.features(ucp::Feature::Rma));
    std::puts(context ? "made a context" : context.error().message().c_str());
}
