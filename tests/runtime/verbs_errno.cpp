// Some providers fail without setting errno. Soft-RoCE's doesn't, so the linker's --wrap lets one
// call fail in that way, and passes all others to the real library.
#include <cerrno>
#include <string_view>

#include "queue_pairs.hpp"

using namespace testing;
namespace ibv = rdmaflags::ibv;

namespace {

std::string_view failing;

/// The error of `call`, if the C call `name` fails silently after an unrelated one set errno.
template <class Call>
std::string silent_failure(std::string_view name, Call call) {
    failing = name;
    errno = ENOSYS;
    const auto result = call();
    failing = {};
    return refusal(result, EIO);
}

}  // namespace

#define MAY_FAIL(NAME, PARAMETERS, ARGUMENTS)                          \
    extern "C" decltype(NAME) __real_##NAME, __wrap_##NAME;            \
    auto __wrap_##NAME PARAMETERS->decltype(__real_##NAME ARGUMENTS) { \
        return failing == #NAME ? nullptr : __real_##NAME ARGUMENTS;   \
    }

MAY_FAIL(ibv_get_device_list, (int* count), (count))
MAY_FAIL(ibv_open_device, (ibv_device * device), (device))
MAY_FAIL(ibv_alloc_pd, (ibv_context * device), (device))
MAY_FAIL(ibv_reg_mr_iova2, (ibv_pd * domain, void* data, size_t size, uint64_t iova, unsigned bits),
         (domain, data, size, iova, bits))

TEST_CASE("a provider that sets no errno is not reported with an earlier one") {
    const auto domain = new_domain();
    const Pages pages;
    CHECK(silent_failure("ibv_get_device_list", ibv::Device::list) ==
          "ibv_get_device_list(): Input/output error");
    CHECK_THAT(silent_failure("ibv_open_device", [] { return ibv::Device::open(); }),
               has("Input/output error"));
    CHECK_THAT(silent_failure("ibv_alloc_pd",
                              [&] { return ibv::ProtectionDomain::create(domain.get()->context); }),
               has("Input/output error"));
    CHECK(silent_failure("ibv_reg_mr_iova2", [&] {
              return ibv::register_memory(domain, pages.at(), 8, {});
          }) == "ibv_reg_mr(0): Input/output error");
}
