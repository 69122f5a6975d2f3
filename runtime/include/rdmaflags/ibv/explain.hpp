// Finds out why ibv_modify_qp failed, for which the kernel gives only an errno.
#pragma once

#include <cerrno>
#include <cstdint>
#include <rdmaflags/ibv/describe.hpp>
#include <rdmaflags/ibv/device.hpp>
#include <rdmaflags/ibv/transitions.hpp>
#include <string>
#include <string_view>
#include <vector>

#ifdef RDMAFLAGS_DETAIL_IBV_TRANSITIONS
RDMAFLAGS_DETAIL_NAMESPACE(detail, IBV)
namespace qp {

/// Collects what is wrong with the values of one call, from what the device and its ports report.
template <std::uint64_t Release = ibv_fingerprint>
class ValueFaults {
public:
    /// `now` is what the device says about the queue pair.
    ValueFaults(ibv_context* device, const ibv_qp_attr& now, const ibv_qp_attr& attr, Mask mask)
        : device_(device), attr_(attr), mask_(mask) {
        if (ibv_query_device(device, &limits_) != 0) {
            return;
        }
        const bool new_port = mask.contains(IBV_QP_PORT);
        const std::uint8_t own_port = new_port ? attr.port_num : now.port_num;
        if (!new_port || port_exists("port_num", own_port)) {
            check_port_limits(own_port);
        }
        if (mask.contains(IBV_QP_AV) && port_exists("ah_attr.port_num", attr.ah_attr.port_num)) {
            check_address(attr.ah_attr);
            if ((new_port || now.qp_state == IBV_QPS_INIT) && attr.ah_attr.port_num != own_port) {
                add(is("ah_attr.port_num", attr.ah_attr.port_num) +
                    ", but the queue pair is on port " + std::to_string(own_port));
            }
        }
        at_most(IBV_QP_MAX_QP_RD_ATOMIC, "max_rd_atomic", attr.max_rd_atomic,
                limits_.max_qp_init_rd_atom, "the device's limit");
        at_most(IBV_QP_MAX_DEST_RD_ATOMIC, "max_dest_rd_atomic", attr.max_dest_rd_atomic,
                limits_.max_qp_rd_atom, "the device's limit");
        at_most(IBV_QP_TIMEOUT, "timeout", attr.timeout, 31, "the largest exponent");
        if (now.qp_state == IBV_QPS_SQD && now.sq_draining != 0 && attr.qp_state != IBV_QPS_ERR) {
            add("the send queue is still draining");
        }
    }

    [[nodiscard]] const std::vector<std::string>& found() const noexcept { return found_; }

private:
    static std::string is(std::string_view member, std::int64_t value) {
        return std::string(member) + " is " + std::to_string(value);
    }

    void add(std::string fault) { found_.push_back(std::move(fault)); }

    void at_most(Mask bit, std::string_view member, std::int64_t value, std::int64_t limit,
                 std::string_view name_of_limit) {
        if (mask_.contains(bit) && value > limit) {
            add(is(member, value) + ", but " + is(name_of_limit, limit));
        }
    }

    bool port_exists(std::string_view member, std::uint8_t port) {
        const bool exists = port >= 1 && port <= limits_.phys_port_cnt;
        if (!exists) {
            add(is(member, port) + ", but " +
                (port == 0 ? "ports count from 1" : is("the last port", limits_.phys_port_cnt)));
        }
        return exists;
    }

    void check_port_limits(std::uint8_t number) {
        const auto queried = ibv::query_port(device_, number);
        if (!queried) {
            return;
        }
        const ibv_port_attr& port = queried->attributes;
        at_most(IBV_QP_PKEY_INDEX, "pkey_index", attr_.pkey_index, port.pkey_tbl_len - 1,
                "the port's last index");
        const unsigned mtu = attr_.path_mtu;
        if (mask_.contains(IBV_QP_PATH_MTU) && (mtu < IBV_MTU_256 || mtu > IBV_MTU_4096)) {
            add(is("path_mtu", mtu) + ", which is none of IBV_MTU_256 to IBV_MTU_4096");
        } else if (mask_.contains(IBV_QP_PATH_MTU)) {
            at_most(IBV_QP_PATH_MTU, "path_mtu", 128 << mtu, 128 << port.max_mtu,
                    "the port's limit");
        }
        if (mask_.contains(IBV_QP_ALT_PATH) && port.link_layer == IBV_LINK_LAYER_ETHERNET) {
            add("port " + std::to_string(number) + " is Ethernet, which has no alternate path");
        } else if (mask_.contains(IBV_QP_ALT_PATH)) {
            port_exists("alt_port_num", attr_.alt_port_num);
            port_exists("alt_ah_attr.port_num", attr_.alt_ah_attr.port_num);
        }
    }

    void check_address(const ibv_ah_attr& address) {
        const auto port = ibv::query_port(device_, address.port_num);
        if (!port) {
            return;
        }
        const std::string name = "port " + std::to_string(address.port_num);
        const bool ethernet = port->attributes.link_layer == IBV_LINK_LAYER_ETHERNET;
        if (address.is_global == 0) {
            if (ethernet || (port->attributes.flags & IBV_QPF_GRH_REQUIRED) != 0) {
                add(name + (ethernet ? " is Ethernet" : " requires a GRH") +
                    ", so ah_attr needs is_global (set a grh_* member)");
            }
            return;
        }
        const std::string source = is("ah_attr.grh.sgid_index", address.grh.sgid_index);
        const Family family = family_of(gid(address.port_num, address.grh.sgid_index));
        if (family == Family::none) {
            add(source + ", but " + name + " has no GID there; those in use are " +
                used_gids(address.port_num, port->attributes.gid_tbl_len));
        } else if (family_of(address.grh.dgid) == Family::none) {
            add("ah_attr.grh.dgid is zero, and must be the GID of the other side");
        } else if (ethernet && family != family_of(address.grh.dgid)) {
            add(source + (family == Family::ipv4 ? ", an IPv4 GID, but ah_attr.grh.dgid is IPv6"
                                                 : ", an IPv6 GID, but ah_attr.grh.dgid is IPv4"));
        }
    }

    enum class Family { none, ipv4, ipv6 };

    static Family family_of(const ibv_gid& gid) noexcept {
        const std::string_view bytes(reinterpret_cast<const char*>(gid.raw), sizeof(gid.raw));
        const std::size_t zeros = bytes.find_first_not_of('\0');
        if (zeros == std::string_view::npos) {
            return Family::none;
        }
        return zeros == 10 && bytes.substr(10, 2) == "\xff\xff" ? Family::ipv4 : Family::ipv6;
    }

    /// Zero for an entry that is unused, or beyond the table.
    [[nodiscard]] ibv_gid gid(std::uint8_t port, int index) const noexcept {
        return ibv::query_gid(device_, port, index).value_or({});
    }

    [[nodiscard]] std::string used_gids(std::uint8_t port, int table_size) const {
        std::vector<std::string> used;
        for (int index = 0; index < table_size && index <= UINT8_MAX; ++index) {
            if (family_of(gid(port, index)) != Family::none) {
                used.push_back(std::to_string(index));
            }
        }
        return comma_list(used);
    }

    ibv_context* device_;
    const ibv_qp_attr& attr_;
    Mask mask_;
    ibv_device_attr limits_{};
    std::vector<std::string> found_;
};

/// What Linux refuses before it asks the driver, though the mask and the values are sound.
inline std::string hidden_fault(const Transition& change, const ibv_qp_attr& attr, Mask mask) {
    if (mask.contains(IBV_QP_AV) && change.to != IBV_QPS_RTR && change.forbidden(IBV_QP_PORT)) {
        return "Linux adds the port to a new address, and " + change.fault(mask | IBV_QP_PORT);
    }
    const bool is_controlled = mask.contains(IBV_QP_QKEY) && attr.qkey >> 31 != 0;
    return is_controlled ? "qkey has its top bit set, which needs CAP_NET_RAW" : "";
}

}  // namespace qp
RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(ibv, IBV)

/// Why ibv_modify_qp refused this, in one line. It asks the device, and leaves `errno` as it was.
/// `given` is a QpAttr, or `view(attr, mask)` of the C struct.
template <class Typed>
[[nodiscard, gnu::cold]] static std::string explain(ibv_qp* qp, const Typed& given) {
    static_assert(std::is_convertible_v<decltype(given.get()), const ibv_qp_attr*>,
                  "explain takes an ibv::QpAttr, or rdmaflags::view(attr, mask)");
    if (qp == nullptr) {
        return "the queue pair is null";
    }
    const ibv_qp_attr& attr = *given.get();
    const detail::qp::Mask mask = given.mask();
    const int callers_errno = errno;
    // qp->state is only what the library last recorded: an error moves the pair by itself.
    ibv_qp_attr now{};
    ibv_qp_init_attr created{};
    if (ibv_query_qp(qp, &now, IBV_QP_STATE | IBV_QP_PORT, &created) != 0) {
        now.qp_state = qp->state;
    }
    const auto change = detail::qp::Transition::of(qp->qp_type, now.qp_state, attr, mask);
    // iWARP has states of its own.
    std::string causes =
        qp->context->device->transport_type == IBV_TRANSPORT_IWARP ? "" : change.fault(mask);
    const detail::qp::ValueFaults<> values(qp->context, now, attr, mask);
    for (const std::string& fault : values.found()) {
        causes.append(causes.empty() ? "" : "; ").append(fault);
    }
    if (causes.empty()) {
        causes = detail::qp::hidden_fault(change, attr, mask);
    }
    if (causes.empty()) {
        causes = "no cause was found in " + describe(given);
    }
    std::string text =
        change.name() + " on " + ibv_get_device_name(qp->context->device) + ": " + causes;
    errno = callers_errno;
    return text;
}

RDMAFLAGS_DETAIL_END_NAMESPACE
#endif
