// Finds the transports and devices that UCT has on this machine.
#pragma once

#include <algorithm>
#include <rdmaflags/uct/memory_domain.hpp>
#include <string>
#include <string_view>
#include <vector>

RDMAFLAGS_DETAIL_NAMESPACE(uct, UCT)

/// One transport on one device.
struct Resource {
    std::string component;      ///< Such as "ib".
    std::string memory_domain;  ///< Such as "mlx5_0".
    std::string transport;      ///< Such as "rc_verbs".
    std::string device;         ///< Such as "mlx5_0:1".
    uct_device_type_t device_type{};
};

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCT)

/// Walks UCT's resources until `visit(md, resource)` returns true. A component or memory domain
/// that fails does not hide the others.
template <class Visit>
class ResourceWalk {
public:
    ResourceWalk(std::vector<Error>& failures, Visit visit) : failures_(failures), visit_(visit) {}

    /// Starts with the component named `likely`, since a network card's domain is slow to open.
    Result<void> all(std::string_view likely = {}) {
        uct_component_h* first = nullptr;
        unsigned count = 0;
        if (const ucs_status_t status = uct_query_components(&first, &count); status != UCS_OK) {
            return ucx_error("uct_query_components", "", status);
        }
        const Scoped<uct_component_h, uct_release_component_list> list(first);
        uct_component_h* const last = first + count;
        uct_component_h* const best = std::find_if(first, last, [likely](uct_component_h each) {
            uct_component_attr_t attributes{};
            attributes.field_mask = UCT_COMPONENT_ATTR_FIELD_NAME;
            return uct_component_query(each, &attributes) == UCS_OK &&
                   value_of(attributes.name) == likely;
        });
        if (best != last) {
            std::rotate(first, best, best + 1);
        }
        static_cast<void>(
            std::any_of(first, last, [this](uct_component_h each) { return component(each); }));
        return {};
    }

    /// `resource` has the names of the component and the domain, where they are known.
    bool domain(const MdHandle& md, uct::Resource resource) {
        uct_tl_resource_desc_t* first = nullptr;
        unsigned count = 0;
        if (const ucs_status_t status = uct_md_query_tl_resources(md.get(), &first, &count);
            status != UCS_OK) {
            return fail(ucx_error("uct_md_query_tl_resources", resource.memory_domain, status));
        }
        const Scoped<uct_tl_resource_desc_t, uct_release_tl_resource_list> list(first);
        return std::any_of(first, first + count, [&](const uct_tl_resource_desc_t& each) {
            resource.transport = each.tl_name;
            resource.device = each.dev_name;
            resource.device_type = each.dev_type;
            return visit_(md, resource);
        });
    }

private:
    bool component(uct_component_h handle) {
        uct_component_attr_t attributes{};
        attributes.field_mask =
            UCT_COMPONENT_ATTR_FIELD_NAME | UCT_COMPONENT_ATTR_FIELD_MD_RESOURCE_COUNT;
        ucs_status_t status = uct_component_query(handle, &attributes);
        const std::string name(value_of(attributes.name));
        std::vector<uct_md_resource_desc_t> domains(attributes.md_resource_count);
        if (status == UCS_OK && !domains.empty()) {
            attributes.field_mask = UCT_COMPONENT_ATTR_FIELD_MD_RESOURCES;
            attributes.md_resources = domains.data();
            status = uct_component_query(handle, &attributes);
        }
        if (status != UCS_OK) {
            return fail(ucx_error("uct_component_query", name, status));
        }
        return std::any_of(domains.begin(), domains.end(), [&](const uct_md_resource_desc_t& each) {
            auto md = open_md(handle, each.md_name);
            return md ? domain(*md, {name, each.md_name, {}, {}, {}}) : fail(std::move(md).error());
        });
    }

    bool fail(Error error) {
        failures_.push_back(std::move(error));
        return false;
    }

    std::vector<Error>& failures_;
    Visit visit_;
};

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(uct, UCT)

/// Every resource whose memory domain opens. The errors of the others are added to `failures`.
inline Result<std::vector<Resource>> list_resources(std::vector<Error>& failures) {
    std::vector<Resource> found;
    detail::ResourceWalk walk(failures, [&found](const detail::MdHandle&, const Resource& each) {
        found.push_back(each);
        return false;
    });
    if (auto walked = walk.all(); !walked) {
        return std::move(walked).error();
    }
    return found;
}

/// Every resource whose memory domain opens.
inline Result<std::vector<Resource>> list_resources() {
    std::vector<Error> failures;
    return list_resources(failures);
}

RDMAFLAGS_DETAIL_END_NAMESPACE
