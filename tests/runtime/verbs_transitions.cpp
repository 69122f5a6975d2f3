// check_transition and explain, against a device. It must be an Ethernet one, as Soft-RoCE is.
#include <memory>
#include <rdmaflags/ibv/calls.hpp>
#include <thread>

#include "queue_pairs.hpp"

using namespace testing;
namespace ibv = rdmaflags::ibv;
using Bit = ibv::QpAttrBit;
using Mask = ibv::QpAttrMask;

namespace {

/// A queue pair, and good values for all of its attributes.
class Pair {
public:
    explicit Pair(ibv_qp_type type)
        : completions_(ibv_create_cq(domain_.get()->context, 4, nullptr, nullptr, 0),
                       ibv_destroy_cq) {
        ibv_qp_init_attr init{};
        init.send_cq = init.recv_cq = completions_.get();
        init.cap = {1, 1, 1, 1, 0};
        init.qp_type = type;
        qp = ibv_create_qp(domain_.get(), &init);
        REQUIRE(qp != nullptr);
        const ibv_port_attr port = must(ibv::query_port(qp->context)).attributes;
        good.cap = init.cap;
        good.ah_attr = good.alt_ah_attr = own_address(qp->context, port);
        good.port_num = good.alt_port_num = good.max_rd_atomic = good.max_dest_rd_atomic = 1;
        good.path_mtu = port.active_mtu;
        good.dest_qp_num = qp->qp_num;
    }
    Pair(const Pair&) = delete;
    Pair& operator=(const Pair&) = delete;
    ~Pair() { ibv_destroy_qp(qp); }

    [[nodiscard]] Mask required(ibv_qp_state from, ibv_qp_state to) const {
        return Bit::State | ibv::check_transition(qp->qp_type, from, to, Bit::State).missing();
    }

    [[nodiscard]] ibv_qp_attr values(ibv_qp_state to) const {
        ibv_qp_attr attr = good;
        attr.cur_qp_state = qp->state;
        attr.qp_state = to;
        return attr;
    }

    [[nodiscard]] int modify(ibv_qp_attr attr, Mask mask) const {
        return ibv_modify_qp(qp, &attr, static_cast<int>(mask.bits()));
    }

    /// Each state up to SQD comes after the one before it, and ERR after any but RESET.
    void go_to(ibv_qp_state state) const {
        const auto step = [this](ibv_qp_state to) {
            REQUIRE(modify(values(to), required(qp->state, to)) == 0);
        };
        if (qp->state == IBV_QPS_SQD) {
            step(IBV_QPS_ERR);
        }
        step(IBV_QPS_RESET);
        while (qp->state != state) {
            const bool fail = state == IBV_QPS_ERR && qp->state == IBV_QPS_INIT;
            step(fail ? IBV_QPS_ERR : static_cast<ibv_qp_state>(qp->state + 1));
        }
        // Until its send queue has drained, a pair in SQD may refuse any change.
        ibv_qp_attr attr{};
        ibv_qp_init_attr init{};
        for (int tries = 0; state == IBV_QPS_SQD && tries < 1000; ++tries) {
            REQUIRE(ibv_query_qp(qp, &attr, IBV_QP_STATE, &init) == 0);
            if (attr.sq_draining == 0) {
                break;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    /// The explanation of a change to `to`, which the device must refuse after `spoil(attr, mask)`.
    template <class Spoil>
    std::string refused(ibv_qp_state to, Spoil spoil, int code = EINVAL) const {
        const auto from = static_cast<ibv_qp_state>(to - 1);
        go_to(from);
        ibv_qp_attr attr = values(to);
        Mask mask = required(from, to);
        spoil(attr, mask);
        const int result = modify(attr, mask);
        errno = EDOM;
        const std::string text = ibv::explain(qp, rdmaflags::view(attr, mask));
        CHECK(errno == EDOM);
        CAPTURE(text, result);
        CHECK((code == 0 ? result != 0 : result == code));
        const std::string start = std::string(" on ") + qp->context->device->name + ": ";
        REQUIRE_THAT(text, has(start));
        return text.substr(text.find(start) + start.size());
    }

private:
    ibv::ProtectionDomain domain_ = new_domain();
    std::unique_ptr<ibv_cq, int (*)(ibv_cq*)> completions_;

public:
    ibv_qp* qp = nullptr;
    ibv_qp_attr good{};
};

}  // namespace

TEST_CASE("check_transition agrees with the device, with each bit added and removed") {
    const ibv_qp_type type = GENERATE(IBV_QPT_RC, IBV_QPT_UC, IBV_QPT_UD);
    const Pair pair(type);
    std::vector<Mask> changes(Mask::all().begin(), Mask::all().end());
    changes.emplace_back();
    REQUIRE(changes.size() > 22);
    std::vector<std::string> differences;
    for (const ibv_qp_state from :
         {IBV_QPS_RESET, IBV_QPS_INIT, IBV_QPS_RTR, IBV_QPS_RTS, IBV_QPS_SQD, IBV_QPS_ERR}) {
        pair.go_to(from);
        for (const ibv_qp_state wanted : {IBV_QPS_RESET, IBV_QPS_INIT, IBV_QPS_RTR, IBV_QPS_RTS,
                                          IBV_QPS_SQD, IBV_QPS_SQE, IBV_QPS_ERR}) {
            for (const Mask change : changes) {
                const Mask mask = pair.required(from, wanted) ^ change;
                const ibv_qp_state to = mask.contains(Bit::State) ? wanted : from;
                const bool passed = ibv::check_transition(type, from, to, mask);
                const ibv_qp_attr attr = pair.values(wanted);
                const bool accepted = pair.modify(attr, mask) == 0;
                // The check leaves these to the device, which may have reasons of its own.
                // To a new address in SQD, Linux itself adds Port, which UC does not allow.
                const bool open =
                    (type == IBV_QPT_UC && from == IBV_QPS_SQD && change == Bit::Av) ||
                    !mask.contains(Bit::State) || mask.intersects(Bit::AltPath | Bit::RateLimit);
                if (accepted ? !passed : passed && !open) {
                    differences.push_back(
                        to_string(mask) + (accepted ? " accepted, " : " refused, ") +
                        std::to_string(from) + " to " + std::to_string(to) + ": " +
                        ibv::explain(pair.qp, rdmaflags::view(attr, mask)));
                }
                if (accepted) {
                    pair.go_to(from);
                }
            }
        }
    }
    CAPTURE(type, differences);
    CHECK(differences.empty());
}

TEST_CASE("explain names what is wrong with a mask") {
    const Pair rc(IBV_QPT_RC);
    CHECK(rc.refused(IBV_QPS_RTR, [](auto&, Mask& mask) { mask -= Bit::MinRnrTimer; }) ==
          "RC needs MinRnrTimer");
    CHECK(rc.refused(IBV_QPS_RTR, [&](auto&, Mask& mask) {
        mask |= rc.required(IBV_QPS_RESET, IBV_QPS_INIT);
    }) == "RC does not allow Port (left over from RESET to INIT?)");
    CHECK(Pair(IBV_QPT_UC).refused(IBV_QPS_RTR, [](auto&, Mask& mask) {
        mask |= Bit::MaxDestRdAtomic;
    }) == "UC does not allow MaxDestRdAtomic");
    CHECK_THAT(rc.refused(IBV_QPS_INIT, [](auto& attr, Mask&) { attr.qp_state = IBV_QPS_RTS; }),
               has("from RESET it goes to RESET or INIT"));
}

TEST_CASE("explain names what is wrong with a value") {
    const Pair rc(IBV_QPT_RC);
    const auto cause = [&](ibv_qp_state to, auto spoil, int code = EINVAL) {
        return rc.refused(
            to, [&](ibv_qp_attr& attr, Mask&) { spoil(attr); }, code);
    };
    CHECK(cause(IBV_QPS_INIT, [](auto& attr) { attr.port_num = 0; }) ==
          "port_num is 0, but ports count from 1");
    CHECK_THAT(cause(IBV_QPS_INIT, [](auto& attr) { attr.port_num = 200; }),
               has("port_num is 200, but the last port is "));
    CHECK(cause(IBV_QPS_RTR, [](auto& attr) { attr.ah_attr.is_global = 0; }) ==
          "port 1 is Ethernet, so ah_attr needs is_global (set a grh_* member)");
    CHECK(cause(IBV_QPS_RTR, [](auto& attr) { attr.ah_attr.port_num = 0; }) ==
          "ah_attr.port_num is 0, but ports count from 1");
    // Kernels differ in their errno for these.
    CHECK_THAT(
        cause(
            IBV_QPS_RTR, [](auto& attr) { attr.ah_attr.grh.sgid_index = 99; }, 0),
        has("ah_attr.grh.sgid_index is 99, but port 1 has no GID there; those in use are 0, 1"));
    CHECK_THAT(cause(
                   IBV_QPS_RTR, [](auto& attr) { attr.ah_attr.grh.dgid = {}; }, 0),
               has("dgid is zero"));
    CHECK(cause(
              IBV_QPS_RTR, [](auto& attr) { attr.ah_attr.grh.sgid_index = 0; }, 0) ==
          "ah_attr.grh.sgid_index is 0, an IPv6 GID, but ah_attr.grh.dgid is IPv4");
    CHECK(cause(IBV_QPS_RTR, [](auto& attr) { attr.path_mtu = static_cast<ibv_mtu>(7); }) ==
          "path_mtu is 7, which is none of IBV_MTU_256 to IBV_MTU_4096");
    CHECK_THAT(cause(IBV_QPS_RTS, [](auto& attr) { attr.max_rd_atomic = 255; }),
               has("max_rd_atomic is 255, but the device's limit is "));
    CHECK(cause(IBV_QPS_RTS, [](auto& attr) { attr.timeout = 32; }) ==
          "timeout is 32, but the largest exponent is 31");
    CHECK(rc.refused(IBV_QPS_RTR, [](auto&, Mask& mask) { mask |= Bit::AltPath; }) ==
          "port 1 is Ethernet, which has no alternate path");
    CHECK(rc.refused(IBV_QPS_RTR, [](auto& attr, Mask& mask) {
        attr.ah_attr.port_num = 0;
        mask -= Bit::RqPsn;
    }) == "RC needs RqPsn; ah_attr.port_num is 0, but ports count from 1");
}

TEST_CASE("explain names what Linux refuses before it asks the driver") {
    const Pair uc(IBV_QPT_UC);
    uc.go_to(IBV_QPS_SQD);
    const auto move = ibv::QpAttr{}.qp_state(IBV_QPS_SQD).ah_attr(uc.good.ah_attr);
    CHECK(ibv::modify_qp(uc.qp, move) == EINVAL);
    CHECK_THAT(ibv::explain(uc.qp, move),
               has("Linux adds the port to a new address, and UC does not allow Port"));

    // Root may use such a key, so this only asks what would be said.
    const auto keyed =
        ibv::QpAttr{}.qp_state(IBV_QPS_INIT).port_num(1).pkey_index(0).qkey(0x80010000);
    CHECK_THAT(ibv::explain(Pair(IBV_QPT_UD).qp, keyed), has("needs CAP_NET_RAW"));
}

TEST_CASE("explain asks the device for the state, and says so if it finds no cause") {
    const Pair rc(IBV_QPT_RC);
    rc.go_to(IBV_QPS_ERR);
    // As after an error on the wire, which the library does not see.
    rc.qp->state = IBV_QPS_RTS;
    CHECK_THAT(ibv::explain(rc.qp, ibv::QpAttr{}.qp_state(IBV_QPS_RTS)),
               has("ERR to RTS on ") && has("from ERR it goes to RESET or ERR"));
    CHECK_THAT(ibv::explain(rc.qp, ibv::QpAttr{}.qp_state(IBV_QPS_RESET)),
               has(": no cause was found in ibv_qp_attr{qp_state: IBV_QPS_RESET}"));
    CHECK(ibv::explain(nullptr, ibv::QpAttr{}) == "the queue pair is null");
}

TEST_CASE(
    "a failed modify_qp reports a wrong mask once, and a value that the device decides on not at "
    "all") {
    const Pair rc(IBV_QPT_RC);
    const auto said = [](int code, auto modify) {
        int result = 0;
        int errno_after = 0;
        std::string text = standard_error_of([&] {
            errno = 0;
            result = modify();
            errno_after = errno;
        });
        CHECK(result == code);
        CHECK((code == 0 || errno_after == code));
        return text;
    };
    ibv::QpAttr attr;
    const auto directly = [&] { return ibv::modify_qp(rc.qp, attr); };

    attr.qp_state(IBV_QPS_INIT).port_num(200).pkey_index(0);
    CHECK(said(EINVAL, [&] { return ibv::modify_qp(ibv_modify_qp, rc.qp, attr); }) ==
          "rdmaflags: ibv_modify_qp from RESET to INIT: RC needs AccessFlags\n");
    attr.qp_access_flags(ibv::AccessFlag::RemoteRead);
    CHECK(said(EINVAL, directly).empty());
    attr.port_num(1);
    CHECK(said(0, directly).empty());

    attr.qp_state(IBV_QPS_RTR).ah_attr(rc.good.ah_attr).path_mtu(rc.good.path_mtu);
    attr.dest_qp_num(rc.qp->qp_num).rq_psn(0).max_dest_rd_atomic(1).min_rnr_timer(12);
    CHECK(said(EINVAL, directly) ==
          "rdmaflags: ibv_modify_qp from INIT to RTR: RC does not allow Port (left over from RESET "
          "to INIT?)\n");
    CHECK(said(EINVAL, directly).empty());
}
