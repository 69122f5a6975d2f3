// Contexts, workers and memory. Active messages are in messages.cpp.
#include <algorithm>
#include <array>
#include <cstring>

#include "closings.hpp"
#include "ucp_context.hpp"

using namespace testing;
namespace ucp = rdmaflags::ucp;
using Field = ucp::MemAttrField;
using Map = ucp::MemMapFlag;

static_assert(is_move_only<ucp::Context> && is_move_only<ucp::Memory> &&
              is_move_only<ucp::Worker> && is_move_only<ucp::KeptMessage>);

namespace {

ucp::MemMapParams range(void* address, std::size_t length) {
    return ucp::MemMapParams{}.address(address).length(length);
}

}  // namespace

TEST_CASE("a query gives the range that was mapped, and only the fields asked for") {
    const auto context = local_context(ucp::Feature::Rma);
    const Pages pages;
    const auto memory = must(ucp::map_memory(context, range(pages.at(3), 1001)));
    const auto all = must(memory.query(ucp::MemAttrFields::all()));
    CHECK(all.address() == pages.at(3));
    CHECK(all.length() == 1001U);
    CHECK(all.mem_type() == UCS_MEMORY_TYPE_HOST);

    const auto one = must(memory.query(Field::Length));
    CHECK(one.mask() == Field::Length);
    CHECK_FALSE(one.address().has_value());

    const auto raw = must(ucp::query_memory(memory.get(), Field::Address | Field::Length));
    const char* const start = static_cast<char*>(*raw.address());
    CHECK((start <= pages.bytes() + 3 && start + *raw.length() >= pages.bytes() + 1004));
}

TEST_CASE("UCP allocates memory, and maps nothing") {
    const auto context = local_context(ucp::Feature::Rma);
    const auto memory =
        must(ucp::map_memory(context, ucp::MemMapParams{}.length(5000).flags(Map::Allocate)));
    REQUIRE(memory.size() >= 5000);
    std::memset(memory.data(), 1, memory.size());
    CHECK(must(memory.query(Field::Address)).address() == memory.data());
    CHECK(must(ucp::map_memory(context, range(nullptr, 0))).size() == 0);
}

TEST_CASE("Allocate replaces the caller's data only with Fixed") {
    const auto context = local_context(ucp::Feature::Rma);
    const Pages pages;
    std::memset(pages.at(), 'x', Pages::size);
    CHECK(refusal(ucp::map_memory(context, range(pages.at(), Pages::size).flags(Map::Allocate)),
                  UCS_ERR_INVALID_PARAM) ==
          "ucp_mem_map(Allocate): allocating would destroy the data at the address; add Fixed if "
          "that is meant");
    CHECK(std::count(pages.bytes(), pages.bytes() + Pages::size, 'x') == Pages::size);

    const auto fixed = must(
        ucp::map_memory(context, range(pages.at(), Pages::size).flags(Map::Allocate | Map::Fixed)));
    CHECK(fixed.data() == pages.at());
}

TEST_CASE("UCP's wrong parameters each get their cause") {
    const auto context = local_context(ucp::Feature::Rma);
    const Pages pages;
    const auto cause = [](const auto& result) { return refusal(result, UCS_ERR_INVALID_PARAM); };
    const auto map = [&](const ucp::MemMapParams& params) {
        return cause(ucp::map_memory(context, params));
    };
    const ucp::MemMapFlags fixed = Map::Allocate | Map::Fixed;
    CHECK(map(range(nullptr, 1).flags(fixed)) ==
          "ucp_mem_map(Allocate | Fixed): Fixed needs an address");
    CHECK_THAT(map(range(pages.at(8), 1).flags(fixed)), has("the start of a page"));
    CHECK_THAT(map(range(pages.at(), 1).flags(Map::Fixed)), has("Fixed needs Allocate"));
    CHECK_THAT(map(range(nullptr, 1)), has("it needs an address, or Allocate"));
    CHECK_THAT(map(ucp::MemMapParams{}.address(pages.at())), has("length() is not set"));
    const auto protection = ucp::MemMapFlags::from_bits_retain(UCP_MEM_MAP_PROT_REMOTE_READ);
    CHECK_THAT(map(range(pages.at(), 1).flags(protection)), has("belongs in prot()"));

    CHECK_THAT(cause(ucp::Context::create({})), has("ucp_init(0): features() needs"));
    CHECK(cause(ucp::Worker::create(context, ucp::WorkerParams{}.am_alignment(3))) ==
          "ucp_worker_create(AmAlignment): am_alignment is not a power of two");
    CHECK_THAT(cause(ucp::map_memory(ucp::Context(), range(pages.at(), 1))), has("is empty"));
    CHECK_THAT(cause(ucp::Worker::create(nullptr)), has("is empty"));
    CHECK_THAT(cause(ucp::Memory().query(Field::Length)), has("is empty"));
}

TEST_CASE("an error of UCX's own has the call, the flags and the status") {
    const auto context = local_context(ucp::Feature::Rma);
    const auto params = ucp::MemMapParams{}.length(4096).flags(Map::Allocate);
    const auto result = ucp::map_memory(
        context, ucp::MemMapParams(params).memory_type(UCS_MEMORY_TYPE_ROCM_MANAGED));
    REQUIRE_FALSE(result.has_value());
    CHECK(result.error().code() < 0);
    CHECK(result.error().message() ==
          std::string("ucp_mem_map(Allocate): ") +
              ucs_status_string(static_cast<ucs_status_t>(result.error().code())));
}

TEST_CASE("UCP refuses by name what the installed release lacks, and passes unnamed bits") {
    const auto context = local_context(ucp::Feature::Rma);
    const Pages pages;
    const auto with = [&](ucp::MemMapFlags flags) {
        return ucp::map_memory(context, range(pages.at(), 1).flags(flags));
    };
    CHECK(with(ucp::MemMapFlags::from_bits_retain(1U << 30)).has_value());
    if (rdmaflags::supported<Map>().contains(Map::Lock)) {
        CHECK(with(Map::Lock).has_value());
    } else {
        CHECK(refusal(with(Map::Lock), UCS_ERR_UNSUPPORTED) ==
              "ucp_mem_map(Lock): the installed UCX lacks Lock (UCP_MEM_MAP_LOCK)");
    }
    if (!rdmaflags::supported<ucp::Feature>().contains(ucp::Feature::ExportedMemh)) {
        const auto features = ucp::Params{}.features(ucp::Feature::ExportedMemh);
        CHECK_THAT(refusal(ucp::Context::create(features), UCS_ERR_UNSUPPORTED),
                   has("lacks ExportedMemh"));
        const ucp::MemMapParams field{ucp::MemMapParamsField::ExportedMemhBuffer};
        CHECK_THAT(refusal(ucp::map_memory(context, field), UCS_ERR_UNSUPPORTED),
                   has("lacks ExportedMemhBuffer"));
    }
}

TEST_CASE("UCP's context closes last, whatever order the handles go in") {
    const Pages pages;
    std::array<char, 3> order{'c', 'm', 'w'};
    do {
        auto context = local_context(ucp::Feature::Rma, "posix");
        auto memory = must(ucp::map_memory(context, range(pages.at(), 1)));
        auto worker = must(ucp::Worker::create(context));
        closings();
        Calls expected;
        for (const char which : order) {
            if (which == 'c') {
                context = {};
            } else if (which == 'm') {
                memory = {};
                expected.emplace_back("ucp_mem_unmap");
            } else {
                worker = {};
                expected.emplace_back("ucp_worker_destroy");
            }
        }
        expected.emplace_back("ucp_cleanup");
        CHECK(closings() == expected);
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST_CASE("UCP's calls take raw handles, and a released handle is the caller's to close") {
    const Pages pages;
    ucp_context_h context = local_context(ucp::Feature::Rma).release();
    closings();
    ucp_mem_h memory = must(ucp::map_memory(context, range(pages.at(), 1))).release();
    ucp_worker_h worker = must(ucp::Worker::create(context)).release();
    CHECK(ucp::Worker::borrow(worker).get() == worker);
    CHECK(closings().empty());
    ucp_worker_destroy(worker);
    CHECK(ucp_mem_unmap(context, memory) == UCS_OK);
    ucp_cleanup(context);
}

TEST_CASE("a released worker's context stays open for as long as the emptied handle") {
    auto worker = must(ucp::Worker::create(local_context(ucp::Feature::Am)));
    closings();
    ucp_worker_destroy(worker.release());
    worker = {};
    CHECK(closings() == Calls{"ucp_worker_destroy", "ucp_cleanup"});
}

TEST_CASE("10,000 mappings with UCP are each released once") {
    const auto context = local_context(ucp::Feature::Rma);
    const Pages pages;
    closings();
    ucp::Memory memory;
    for (std::size_t size = 1; size <= 10000; ++size) {
        memory = must(ucp::map_memory(context, range(pages.at(), size)));
    }
    memory = {};
    CHECK((closings() == Calls(10000, "ucp_mem_unmap")));
}
