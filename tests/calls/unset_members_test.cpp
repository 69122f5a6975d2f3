#include <fmt/format.h>

#include "calls/releases.hpp"

using namespace testing;

TEST_CASE("no release of UCX reads a member that an operation's builder leaves unset") {
    const tool::Api& ucp = *find_api(portable_model(), "ucp");
    for (const std::string& release : ucp.releases) {
        const auto prefix = prefix_of(ucp, release);
        if (!prefix) {
            return;
        }
        const Sandbox box;
        box.must(fmt::format(
            "{0}{1}{2} -isystem {3}/include -L{3}/lib -Wl,-rpath,{3}/lib -lucp -lucs",
            compile("g++"), strict, calls_program("unset_members.cpp"), quote(*prefix)));
        // UCX 1.20 looks for a route to a wrong address, where its peer is on the loopback device.
        const bool has_loopback = !tool::starts_with(release, "1.20.");
        for (const std::string transport :
             {"posix", has_loopback ? "tcp UCX_NET_DEVICES=lo" : "sysv"}) {
            INFO(transport);
            // UCX 1.18 crashes if ucp_am_recv_data_nbx gets an eager message that came in parts.
            const Outcome outcome =
                box.must("UCX_RNDV_THRESH=6k UCX_TLS=" + transport + " timeout 200 ./a.out");
            CHECK_THAT(outcome.out, has(release));
        }
    }
}
