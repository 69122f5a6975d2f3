// Printing and parsing. properties_test.cpp reads back the text of every set.
#include <iomanip>
#include <rdmaflags/fmt.hpp>
#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/parse.hpp>
#include <rdmaflags/ucp/structs.hpp>
#include <rdmaflags/uct/flags.hpp>
#include <sstream>
#include <vector>

#include "core/allocations.hpp"
#include "support/catch.hpp"

// No using-directive: the text functions must be found from the enums' own namespaces.
namespace ibv = rdmaflags::ibv;
namespace ucp = rdmaflags::ucp;
namespace uct = rdmaflags::uct;
using ibv::AccessFlag;
using ibv::AccessFlags;
using rdmaflags::parse;
using rdmaflags::Style;
using testing::has;

namespace {

constexpr AccessFlags writes = AccessFlag::LocalWrite | AccessFlag::RemoteWrite;
constexpr AccessFlags with_unknown = AccessFlags::from_bits_retain(0x40000003);

std::string error_of(std::string_view text) {
    const auto result = parse<AccessFlags>(text);
    return result ? "no error" : result.error().message();
}

}  // namespace

TEST_CASE("text has three styles, and ends with the unknown bits") {
    CHECK(to_string(with_unknown) == "LocalWrite | RemoteWrite | 0x40000000");
    CHECK(to_string(with_unknown, Style::C) ==
          "IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_WRITE | 0x40000000");
    CHECK(to_string(with_unknown, Style::Debug) ==
          "ibv::AccessFlags(0x40000003: LocalWrite | RemoteWrite | 0x40000000)");
    CHECK(to_string(AccessFlags()) == "0");
    CHECK(to_string(AccessFlag::MwBind) == "MwBind");
    CHECK(std::string(text(AccessFlag::MwBind, Style::C).c_str()) == "IBV_ACCESS_MW_BIND");
    CHECK(to_string(~(AccessFlags::all() - writes)) == "LocalWrite | RemoteWrite");
}

TEST_CASE("text names single bits, never a combination, an alias or a zero member") {
    CHECK(to_string(uct::MdMemFlags::from_bits_retain(0x20)) == "AccessRemotePut");
    CHECK_THAT(to_string(uct::MdMemFlag::AccessAll), !has("AccessAll"));
    CHECK(to_string(ucp::SendAmFlags{UCP_AM_SEND_REPLY}, Style::C) == "UCP_AM_SEND_FLAG_REPLY");
    CHECK(to_string(uct::FlushFlag::Local) == "0");
}

TEST_CASE("to_chars fills a buffer that fits, and never overruns one that doesn't") {
    const auto check_every_size = [](auto flags, Style style) {
        const std::string whole = to_string(flags, style);
        for (std::size_t size = 0; size <= whole.size() + 40; ++size) {
            INFO(whole << " into " << size);
            std::string buffer(64 + size + 64, '#');
            char* const first = &buffer[64];
            const std::to_chars_result result = to_chars(first, first + size, flags, style);
            if (size < whole.size()) {
                REQUIRE(result.ec == std::errc::value_too_large);
                REQUIRE(result.ptr - first == static_cast<std::ptrdiff_t>(size));
            } else {
                REQUIRE(result.ec == std::errc());
                REQUIRE(std::string(first, result.ptr) == whole);
            }
            REQUIRE(buffer.erase(64, size) == std::string(128, '#'));
        }
    };
    for (const Style style : {Style::Cpp, Style::C, Style::Debug}) {
        check_every_size(AccessFlags(), style);
        check_every_size(AccessFlag::MwBind, style);
        check_every_size(with_unknown, style);
        check_every_size(uct::IfaceParamsFields::from_bits_retain(~std::uint64_t{0}), style);
    }
    CHECK(to_chars(nullptr, nullptr, writes).ec == std::errc::value_too_large);
}

TEST_CASE("to_chars, text and a successful parse allocate nothing") {
    const auto flags = uct::IfaceParamsFields::from_bits_retain(~std::uint64_t{0});
    char buffer[2048];
    static_assert(noexcept(to_chars(buffer, buffer, flags))&& noexcept(text(flags)));

    const std::size_t before = testing::allocation_count();
    bool all_right = parse<AccessFlags>("local_write, REMOTEWRITE | 0x40000000").has_value();
    for (const Style style : {Style::Cpp, Style::C, Style::Debug}) {
        all_right &= to_chars(buffer, std::end(buffer), flags, style).ec == std::errc();
        all_right &= *parse<uct::IfaceParamsFields>(text(flags, style)) == flags;
    }
    const std::size_t without_strings = testing::allocation_count();
    all_right &= to_string(flags).size() > 100;
    const std::size_t with_a_string = testing::allocation_count();

    CHECK(all_right);
    CHECK(without_strings == before);
    CHECK(with_a_string == before + 1);
}

TEST_CASE("a stream takes enums, sets and builders, and pads each as one word") {
    std::ostringstream out;
    out << AccessFlag::MwBind << ';' << std::setw(26) << writes << ';'
        << ucp::MemMapParams().length(1).address(nullptr);
    CHECK(out.str() == "MwBind;  LocalWrite | RemoteWrite;Address | Length");
}

TEST_CASE("a view prints its struct's mask") {
    ucp_mem_attr_t attr{};
    attr.field_mask = UCP_MEM_ATTR_FIELD_LENGTH;
    std::ostringstream out;
    out << rdmaflags::view(attr) << ' ' << text(rdmaflags::edit(attr), Style::C);
    CHECK(out.str() == "Length UCP_MEM_ATTR_FIELD_LENGTH");
    CHECK(fmt::format("{} {}", rdmaflags::view(attr), text(writes)) ==
          "Length LocalWrite | RemoteWrite");
}

TEST_CASE("{fmt} takes the styles, a string's layout and an integer's types") {
    CHECK(fmt::format("{}", with_unknown) == to_string(with_unknown));
    CHECK(fmt::format("{:c}", with_unknown) == to_string(with_unknown, Style::C));
    CHECK(fmt::format("{:?}", with_unknown) == to_string(with_unknown, Style::Debug));
    CHECK(fmt::format("{0:#x} {0:d} {0:06b}", writes) == "0x3 3 000011");
    CHECK(fmt::format("{0} {0:#x}", AccessFlag::MwBind) == "MwBind 0x10");
    CHECK(fmt::format("{0:*>8}|{0:<20c}|", AccessFlag::MwBind) == "**MwBind|IBV_ACCESS_MW_BIND  |");
    CHECK(fmt::format("{:{}}|{}", AccessFlag::MwBind, 8, 1) == "MwBind  |1");
    CHECK(fmt::format("{}", ~(AccessFlags::all() - writes)) == "LocalWrite | RemoteWrite");
    CHECK(fmt::format("{:c}", ucp::MemMapParams().length(1)) == "UCP_MEM_MAP_PARAM_FIELD_LENGTH");
    CHECK_THROWS_AS(fmt::format(fmt::runtime("{:f}"), writes), fmt::format_error);
    CHECK_THROWS_AS(fmt::format(fmt::runtime("{:{}c}"), writes, 8), fmt::format_error);
}

TEST_CASE("{fmt} prints a set as a set, also inside a range") {
    const std::vector<AccessFlags> several = {writes, AccessFlag::MwBind};
    CHECK(fmt::format("{}", several) == "[LocalWrite | RemoteWrite, MwBind]");
    CHECK(fmt::format("{:#x}", fmt::join(several, " ")) == "0x3 0x10");
    CHECK(fmt::format("{}", fmt::join(writes, "+")) == "LocalWrite+RemoteWrite");
}

TEST_CASE("parse takes what people type") {
    for (const char* text : {
             "LocalWrite | RemoteWrite",
             "RemoteWrite|LocalWrite|LocalWrite",
             "local_write, remote_write",
             "LOCALWRITE,REMOTE_WRITE,",
             "ibv_access_local_write | IbvAccessRemoteWrite",
             " \tLocalWrite\r\n| RemoteWrite\r\n",
             "LocalWrite RemoteWrite",
             "\xef\xbb\xbfLocalWrite,RemoteWrite",
             "3",
             "0x3",
             "0X00000000000000000003",
             "1 | RemoteWrite | 0",
             "ibv::AccessFlags(0x3: LocalWrite | RemoteWrite)",
             " AccessFlags( 3: local_write, 0x2 ) ",
         }) {
        INFO(text);
        CHECK(parse<AccessFlags>(text).value_or({}) == writes);
    }
    CHECK(*parse<AccessFlag>("0xFFffFFff") == AccessFlags::from_bits_retain(-1));
    CHECK(parse<AccessFlags>("010")->bits() == 10);
    CHECK(parse<uct::IfaceFlags>("18446744073709551615")->count() == 64);
}

TEST_CASE("parse takes blank text, combinations, aliases and zero members") {
    for (const std::string_view blank : {std::string_view(), {""}, {" \r\n\t"}, {"0"}}) {
        CHECK(parse<AccessFlags>(blank)->empty());
    }
    CHECK(parse<uct::MdMemFlags>("access_rma | Lock")->bits() == 0x364);
    CHECK(parse<ucp::SendAmFlags>("UCP_AM_SEND_REPLY")->bits() == 0x1);
    CHECK(parse<uct::FlushFlags>("UCT_FLUSH_FLAG_LOCAL")->empty());
}

TEST_CASE("parse reads no further than its text") {
    CHECK(*parse<AccessFlags>(std::string_view("MwBindings and more", 6)) == AccessFlag::MwBind);
    CHECK_FALSE(parse<AccessFlags>(std::string_view("MwBind", 5)));
}

TEST_CASE("a parse error names the word and its position, and offers the nearest name") {
    const auto result = parse<AccessFlags>("LocalWrite | RemoteWrit");
    REQUIRE_FALSE(result);
    CHECK(result.error().word() == "RemoteWrit");
    CHECK(result.error().position() == 13);
    CHECK(result.error().message() ==
          "ibv::AccessFlags: \"RemoteWrit\" at position 13 is neither a member nor a number; "
          "did you mean RemoteWrite?");
    CHECK_THAT(error_of("IBV_ACCES_MW_BIND"), has("did you mean IBV_ACCESS_MW_BIND?"));
}

TEST_CASE("parse says what is wrong with other bad text") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"IBV_SEND_SIGNALED", "\"IBV_SEND_SIGNALED\" at position 0 is neither"},
        {"-1", "\"-1\" at position 0 is neither"},
        {"0x", "\"0x\" at position 0 is neither"},
        {"1, 12ab", "\"12ab\" at position 3 is neither"},
        {"_", "\"_\" at position 0 is neither"},
        {"0x100000000", "\"0x100000000\" at position 0 does not fit in 32 bits"},
        {"4294967296", "does not fit in 32 bits"},
        {"18446744073709551617", "does not fit in 32 bits"},
        {"MwBind |", "\"|\" at position 7 is out of place"},
        {"| MwBind", "\"|\" at position 0 is out of place"},
        {"MwBind || Hugetlb", "\"|\" at position 8 is out of place"},
        {"MwBind)", "\")\" at position 6 is out of place"},
        {"ibv::AccessFlags(0x1: LocalWrite", "\"(\" at position 16 is out of place"},
        {"ibv::AccessFlags(0x1: LocalWrite) x", "\"x\" at position 34 is out of place"},
        {"ibv::SendFlags(0x1: Fence)", "\"ibv::SendFlags\" at position 0 is not the name of this"},
        {"ibv::AccessFlags(0x2: LocalWrite)", "\"0x2\" at position 17 disagrees with the names"},
        {{"Mw\0Bind", 7}, "\"Mw?Bind\" at position 0 is neither"},
    };
    for (const auto& [text, message] : cases) {
        CHECK_THAT(error_of(text), has(message));
    }
    CHECK(error_of(std::string(100000, 'x')).size() < 250);
}
