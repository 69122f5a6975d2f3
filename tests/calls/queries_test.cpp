// What a query returns, and what one more of them costs.
#include "calls/releases.hpp"

using namespace testing;

TEST_CASE("a query's status is of the type that its C call returns") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("main.cpp", R"(
#include <cassert>
#include <rdmaflags/ibv/calls.hpp>
#include <rdmaflags/ucp/calls.hpp>
using namespace rdmaflags;
using Field = ucp::MemAttrField;

auto ask(ucs_status_t status, std::uint64_t kept) {
    const auto query = [=](ucp_mem_h, ucp_mem_attr_t* attr) {
        attr->field_mask &= kept;
        attr->length = 5;
        return status;
    };
    return ucp::mem_query<Field::MemType, Field::Address, Field::Length>(query, nullptr);
}
template <class T> Result<int> length_in(const Result<T>& attr) {
    if (!attr) return attr.error();
    return int(attr->length());
}

int main() {
    const auto real = ucp::lib_query<ucp::LibAttrField::MaxThreadLevel>();
    static_assert(std::is_same_v<decltype(real.status()), ucs_status_t>);
    assert(real.status() == UCS_OK && *length_in(ask(UCS_OK, 7)) == 5);

    const auto failed = ask(UCS_ERR_BUSY, 7);
    assert(failed.status() == UCS_ERR_BUSY && failed.error().code() == UCS_ERR_BUSY);
    assert(failed.error().message() == "ucp_mem_query(Address | Length | MemType): error -15");
    assert(failed.value_or(*ask(UCS_OK, 7)).length() == 5 && !length_in(failed));

    const auto cleared = ask(UCS_OK, UCP_MEM_ATTR_FIELD_LENGTH);
    assert(cleared.status() == UCS_ERR_UNSUPPORTED && cleared.error().code() == ENOTSUP);
    assert(cleared.error().message() ==
           "ucp_mem_query(Address | Length | MemType): no answer for Address | MemType");

    const auto refuse = [](auto...) { return EINVAL; };
    const auto verbs = ibv::query_qp<ibv::QpAttrBit::State>(refuse, nullptr);
    static_assert(std::is_same_v<decltype(verbs.status()), int>);
    assert(verbs.status() == EINVAL);
})");
    box.must(compile(compiler) + strict + "main.cpp -lucp -lucs && ./a.out");
}

TEST_CASE("a further query adds under 1 KB of code") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const auto size_with = [&](int queries) {
        box.must(compile(compiler) + "-O2 -c -DQUERIES=" + std::to_string(queries) + ' ' +
                 quote(source_dir() / "bench/programs/queries.cpp"));
        return std::stoul(box.must("size queries.o | tail -n 1").out);
    };
    const auto one = size_with(1);
    const auto five = size_with(5);
    CHECK(five > one);
    CHECK(five - one < 4 * 1024UL);
}
