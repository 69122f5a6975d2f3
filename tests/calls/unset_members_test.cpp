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
        const bool is_at_an_end = release == ucp.releases.front() || release == ucp.releases.back();
        for (const std::string transport :
             {"posix", has_loopback ? "tcp UCX_NET_DEVICES=lo" : "sysv"}) {
            CAPTURE(release, transport);
            const bool tries_all = is_at_an_end && transport == "posix";
            // UCX 1.18 crashes if ucp_am_recv_data_nbx gets an eager message that came in parts.
            const Outcome outcome =
                box.must("UCX_LOG_LEVEL=fatal UCX_RNDV_THRESH=6k UCX_TLS=" + transport +
                         " timeout 400 ./a.out" + (tries_all ? " every-subset" : ""));
            CHECK_THAT(outcome.out, has(release));
            CHECK(std::stoul(tool::split(outcome.out, '\n').at(1)) > (tries_all ? 20000 : 900));
            // The program has seen that these, and no others, leave recv_info as it was.
            CHECK(occurrences(outcome.err, "UCX ignores recv_info of ucp_tag_recv_nbx") ==
                  (tool::is_older(release, "1.16.0") ? 1 : 0));
        }
    }
}
