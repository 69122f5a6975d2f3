// rdmaflags list, decode, --help and --version.
#include "fixtures.hpp"

using namespace testing;

TEST_CASE("decode takes any name of a set, and a number or names") {
    const Sandbox box;
    const std::string expected = box.must("rdmaflags decode ibv_access_flags 0x40000003").out;
    CHECK(expected ==
          "set      ibv::AccessFlags (ibv_access_flags)\n"
          "hex      0x40000003\n"
          "decimal  1073741827\n"
          "C++      LocalWrite | RemoteWrite | 0x40000000\n"
          "C        IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_WRITE | 0x40000000\n");
    for (const std::string arguments :
         {"AccessFlags 1073741827", "rdmaflags::ibv::AccessFlag 0X40000003",
          "IBV_ACCESS_FLAGS 'local_write|RemoteWrite|0x40000000'",
          "IBV_ACCESS_MW_BIND ibv_access_local_write, remotewrite 1073741824",
          "accessflags 'ibv::AccessFlags(0x40000003: LocalWrite | RemoteWrite | 0x40000000)'"}) {
        CHECK(box.must("rdmaflags decode " + arguments).out == expected);
    }
    CHECK_THAT(box.must("rdmaflags decode UCT_IFACE_FLAG 0x20000000000001").out,
               has("AmShort | TagRndvZcopy\n"));
    CHECK_THAT(box.must("rdmaflags decode AccessFlags -2147483647").out,
               has("LocalWrite | 0x80000000\n"));
    CHECK_THAT(box.must("rdmaflags decode ucs_memory_type_t cuda").out, has("hex      0x2\n"));
    CHECK_THAT(box.must("rdmaflags decode 'UCP_MEM_MAP_*' 0").out, has("C++      0\n"));
}

TEST_CASE("decode names a plain enum's number, however a log has printed it") {
    const Sandbox box;
    for (const std::string arguments :
         {"ibv_wc_status 12", "'enum ibv_wc_status' 0xC", "IBV_WC_STATUS retry_exc_err",
          "IBV_WC_SUCCESS IBV_WC_RETRY_EXC_ERR"}) {
        CHECK(box.must("rdmaflags decode " + arguments).out ==
              "enum     ibv_wc_status\nhex      0xc\ndecimal  12\nC        IBV_WC_RETRY_EXC_ERR\n");
    }
    for (const std::string value : {"-25", "4294967271", "0xffffffe7"}) {
        CHECK_THAT(box.must("rdmaflags decode ucs_status_t " + value).out,
                   has("decimal  -25\nC        UCS_ERR_CONNECTION_RESET\n"));
    }
    CHECK_THAT(box.must("rdmaflags decode IBV_LINK_LAYER 2").out, has("IBV_LINK_LAYER_ETHERNET"));
    check_refused(box, "rdmaflags decode ibv_wc_status 99", {"no member of ibv_wc_status is 99"});
    check_refused(box, "rdmaflags decode ibv_wc_status 4294967308", {"no member"});
    check_refused(box, "rdmaflags decode ibv_wc_status retry_exc",
                  {"did you mean IBV_WC_RETRY_EXC_ERR?"});
    check_refused(box, "rdmaflags decode ibv_wc_statsu 1", {"did you mean ibv_wc_status?"});
}

TEST_CASE("a name that fits a set and a plain enum gives what was meant, or both") {
    const Sandbox box;
    CHECK_THAT(box.must("rdmaflags decode ibv_qp_state 3").out, has("IBV_QPS_RTS") && !has("set"));
    CHECK_THAT(box.must("rdmaflags decode IBV_QP_STATE 3").out, has("State | CurState"));
    CHECK_THAT(box.must("rdmaflags decode ibv_qp_type 4").out,
               has("C++      Rc\n") && has("decimal  4\nC        IBV_QPT_UD\n"));
    CHECK_THAT(box.must("rdmaflags decode ibv_qp_type driver").out, has("decimal  255\n"));
    CHECK_THAT(box.must("rdmaflags decode QpTypes 4").out, !has("enum"));
}

TEST_CASE("list shows the plain enums, or one's members") {
    const Sandbox box;
    CHECK_THAT(box.must("rdmaflags list | tr -s ' '").out, has("\nibv_mtu 5 rdma-core 28.9 to "));
    CHECK_THAT(box.must("rdmaflags list ibv_mtu | tr -s ' '").out,
               has("\nIBV_MTU_1024 3 rdma-core 28.9 to "));
}

TEST_CASE("a misspelt name gets a suggestion") {
    const Sandbox box;
    check_refused(box, "rdmaflags list ibv_acess_flags", {"did you mean ibv_access_flags?"});
    check_refused(box, "rdmaflags decode ucp::Faetures 1", {"did you mean ucp::Features?"});
    check_refused(box, "rdmaflags decode AccessFlags remote_wirte",
                  {"\"remote_wirte\"", "did you mean RemoteWrite?"});
    check_refused(box, "rdmaflags decode AccessFlags 0x100000000", {"does not fit in 32 bits"});
    check_refused(box, "rdmaflags decode CbParamFlags 1",
                  {"ucp::CbParamFlags or uct::CbParamFlags"});
}

TEST_CASE("list shows the sets, or one set's members, values and releases") {
    const Demo box;
    CHECK_THAT(
        box.must("rdmaflags list | tr -s ' '").out,
        has("\nucp_feature ucp::Features 64 ") && has("\nUCT_IFACE_FLAG_* uct::IfaceFlags 64 "));
    CHECK_THAT(
        box.must("rdmaflags list ibv_flow_flags | tr -s ' '").out,
        has("\nIBV_FLOW_ATTR_FLAGS_ALLOW_LOOP_BACK AllowLoopBack 0x1 bit rdma-core 28.9\n") &&
            has("\nIBV_FLOW_ATTR_FLAGS_EGRESS Egress 0x4 bit rdma-core 28.9 to ") &&
            has("ibv_flow_attr::flags"));
    box.must("rdmaflags scan -o demo.json" + Demo::input);
    CHECK_THAT(box.must("rdmaflags decode --model demo.json OpenFlags 3").out, has("Read | Write"));
}

TEST_CASE("every command's help has examples, and there is a version") {
    const Sandbox box;
    for (const std::string command : {"", "generate", "scan", "diff", "list", "decode"}) {
        CHECK_THAT(box.must("rdmaflags " + command + " --help").out,
                   has("Examples:\n  rdmaflags " + command));
    }
    box.must("rdmaflags --version | grep -Ex 'rdmaflags [0-9]+[.][0-9]+[.][0-9]+'");
}

TEST_CASE("list shows a builder, by its C or C++ name") {
    const Sandbox box;
    const auto listed = [&](const std::string& name) {
        return box.must("set -o pipefail; rdmaflags list " + name + " | tr -s ' '").out;
    };
    const std::string expected = listed("ucp::MemMapParams");
    CHECK_THAT(expected, has("\nflags ucp::MemMapFlags flags UCP_MEM_MAP_PARAM_FIELD_FLAGS\n"));
    for (const std::string name :
         {"memmapparams", "ucp_mem_map_params_t", "'struct ucp_mem_map_params'"}) {
        CHECK(listed(name) == expected);
    }
    CHECK_THAT(listed("TagRecvParam"), has("\ncb ucp_tag_recv_nbx_callback_t") && !has("cb.send"));
    CHECK_THAT(listed("ibv_wc"), has("view and edit serve ibv_wc"));
    CHECK_THAT(listed("ibv_qp_cap"), has("ibv::QpCap builds"));
    CHECK_THAT(listed("IBV_QP_CAP"), has("is ibv::QpAttrMask"));
    CHECK_THAT(listed(""), has("\nibv_send_wr ibv::SendWr "));
}
