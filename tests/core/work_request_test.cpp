// Mistakes in a work request that compile, and so are warned of.
#include "core/compilers.hpp"

using namespace testing;

TEST_CASE("a suspicious work request gets a warning, and its twin gets none") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("a.cpp", R"(
        #include <arpa/inet.h>
        #include <rdmaflags/ibv/structs.hpp>
        void fill(rdmaflags::ibv::SendWr* wr, uint64_t address, uint32_t key, int raw) {
        #ifdef WRONG
            wr[0].rdma_write(key, address);
            wr[1].atomic_fetch_and_add(key, address, 1);
            wr[2].send_with_imm(5);
            wr[3].rdma_write_with_imm(address, key, 5);
            wr[4].rdma(IBV_WR_ATOMIC_FETCH_AND_ADD, address, key);
            wr[5].atomic_write(address, key);
        #else
            wr[0].rdma_write(address, key).rdma_write(0, 0).rdma_write(key, key);
            wr[1].atomic_fetch_and_add(address, key, 1);
            wr[2].send_with_imm(htonl(5)).send_with_imm(0).send_with_imm(raw);
            wr[3].rdma_write_with_imm(address, key, htonl(0x05000000));
            wr[4].rdma(key != 0 ? IBV_WR_RDMA_READ : IBV_WR_RDMA_WRITE, address, key);
        #endif
        }
        int main() {
            rdmaflags::ibv::SendWr wr[6];
            fill(wr, 4096, 7, static_cast<int>(htonl(5)));
        })");
    const std::string build = compile(compiler) + "-O2 -DRDMAFLAGS_CHECKS=2 a.cpp ";
    CHECK(box.must(build + strict + "&& ./a.out").err.empty());

    const std::string warnings = box.must(build + "-DWRONG").err;
    for (const char* line : {"a.cpp:6:", "a.cpp:7:"}) {
        const std::size_t start = warnings.find(line);
        REQUIRE(start != std::string::npos);
        CHECK_THAT(warnings.substr(start, warnings.find('\n', start) - start), has("swapped?"));
    }
    CHECK_THAT(warnings, has("use ibv_wr_atomic_write [-Wdeprecated"));
    const std::string lines = box.must("./a.out").err;
    for (const char* text : {"::send_with_imm is given a number in the host's byte order",
                             "::rdma_write_with_imm is given a number in the host's byte order",
                             "::rdma takes one of IBV_WR_RDMA_READ, IBV_WR_RDMA_WRITE"}) {
        CHECK_THAT(warnings, has(text));
        CHECK_THAT(lines, has(text));
    }
}
