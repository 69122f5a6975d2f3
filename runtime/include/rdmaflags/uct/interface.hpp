// Opening a UCT interface from the name of its transport.
#pragma once

#include <memory>
#include <optional>
#include <rdmaflags/uct/iface_request.hpp>
#include <rdmaflags/uct/memory_domain.hpp>
#include <rdmaflags/uct/resources.hpp>
#include <string_view>
#include <vector>

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCT)
class IfaceOpener;
RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(uct, UCT)

/// `rdmaflags::view` reads the sets in the result.
inline Result<uct_iface_attr_t> query_iface(uct_iface_h iface) {
    constexpr std::string_view call = "uct_iface_query";
    if (iface == nullptr) {
        return detail::invalid(call, "", "the interface's handle is empty");
    }
    uct_iface_attr_t attributes{};
    if (const ucs_status_t status = uct_iface_query(iface, &attributes); status != UCS_OK) {
        return detail::ucx_error(call, "", status);
    }
    return attributes;
}

/// A `uct_iface_h`, with the memory domain and the worker that it needs.
class Interface : public detail::Handle<uct_iface_h, detail::CloseWith<uct_iface_close>> {
public:
    Interface() noexcept = default;

    [[nodiscard]] IfaceFlags flags() const noexcept {
        return detail::from_c<IfaceFlags>(attributes_.cap.flags);
    }
    [[nodiscard]] const uct_iface_attr_t& attributes() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return attributes_;
    }
    /// For the caller's own memory domain, it has no names of a component and a domain.
    [[nodiscard]] const Resource& resource() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return resource_;
    }
    [[nodiscard]] const MemoryDomain& memory_domain() const noexcept
        RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return domain_;
    }
    /// For `uct_worker_progress`. Unless it is the caller's own, it is for one thread.
    [[nodiscard]] uct_worker_h worker() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return worker_;
    }

private:
    friend class detail::IfaceOpener;
    Interface(uct_iface_h iface, detail::KeepAlive parents) noexcept
        : Handle(iface, std::move(parents)) {}

    MemoryDomain domain_;
    uct_worker_h worker_ = nullptr;
    Resource resource_;
    uct_iface_attr_t attributes_{};
};

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(detail, UCT)

class IfaceOpener {
public:
    /// With an empty `domain`, it searches them all. With a null `worker`, it makes one.
    static Result<uct::Interface> open(const MdHandle& domain, uct_worker_h worker,
                                       std::string_view transport, std::string_view device,
                                       const IfaceBuilder& params) {
        IfaceRequest request(transport, device);
        if (std::optional<Error> error = request.accept(params)) {
            return std::move(*error);
        }
        std::optional<Result<uct::Interface>> opened;
        std::vector<Error> failures;
        ResourceWalk walk(failures, [&](const MdHandle& md, const uct::Resource& resource) {
            if (request.matches(resource)) {
                static_cast<void>(opened.emplace(open(md, worker, resource, params)));
            }
            return opened.has_value();
        });
        if (domain) {
            walk.domain(domain, {});
        } else if (auto walked = walk.all(transport); !walked) {
            return std::move(walked).error();
        }
        if (!opened) {
            return request.not_found(failures);
        }
        return std::move(*opened);
    }

private:
    /// They close from the last to the first.
    struct Parents {
        KeepAlive domain;
        Scoped<ucs_async_context_t, ucs_async_context_destroy> async;
        Scoped<uct_worker, uct_worker_destroy> worker;

        Result<void> create_worker() {
            ucs_async_context_t* context = nullptr;
            ucs_status_t status =
                ucs_async_context_create(UCS_ASYNC_MODE_THREAD_SPINLOCK, &context);
            if (status != UCS_OK) {
                return ucx_error("ucs_async_context_create", "", status);
            }
            async.reset(context);
            uct_worker_h created = nullptr;
            status = uct_worker_create(context, UCS_THREAD_MODE_SINGLE, &created);
            if (status != UCS_OK) {
                return ucx_error("uct_worker_create", "", status);
            }
            worker.reset(created);
            return {};
        }
    };

    static Result<uct::Interface> open(const MdHandle& md, uct_worker_h worker,
                                       const uct::Resource& resource, IfaceBuilder params) {
        const auto parents = std::make_shared<Parents>();
        parents->domain = Parent<MdHandle>(md).keep_alive();
        if (worker == nullptr) {
            if (auto created = parents->create_worker(); !created) {
                return std::move(created).error();
            }
            worker = parents->worker.get();
        }
        uct_iface_params_t& c = *params.get();
        c.field_mask |= UCT_IFACE_PARAM_FIELD_OPEN_MODE | UCT_IFACE_PARAM_FIELD_DEVICE;
        c.open_mode = UCT_IFACE_OPEN_MODE_DEVICE;
        c.mode.device = {resource.transport.c_str(), resource.device.c_str()};
        auto raw = open_raw(md.get(), worker, resource, params);
        if (!raw) {
            return std::move(raw).error();
        }
        uct::Interface iface(*raw, parents);
        uct_iface_progress_enable(iface.get(), UCT_PROGRESS_SEND | UCT_PROGRESS_RECV);
        auto attributes = uct::query_iface(iface.get());
        if (!attributes) {
            return std::move(attributes).error();
        }
        auto md_attributes = uct::query_memory_domain(md.get());
        if (!md_attributes) {
            return std::move(md_attributes).error();
        }
        iface.attributes_ = *attributes;
        iface.domain_ = {MdHandle(Parent<MdHandle>(md)), *md_attributes};
        iface.worker_ = worker;
        iface.resource_ = resource;
        return iface;
    }

    static Result<uct_iface_h> open_raw(uct_md_h md, uct_worker_h worker,
                                        const uct::Resource& resource, const IfaceBuilder& params) {
        const char* const transport = resource.transport.c_str();
        uct_iface_config_t* config = nullptr;
        ucs_status_t status = uct_md_iface_config_read(md, transport, nullptr, nullptr, &config);
        if (status != UCS_OK) {
            return ucx_error("uct_md_iface_config_read", transport, status);
        }
        uct_iface_h iface = nullptr;
        status = uct_iface_open(md, worker, params.get(), config, &iface);
        uct_config_release(config);
        if (status != UCS_OK) {
            const IfaceRequest request(resource.transport, resource.device);
            return ucx_error(iface_open_call, request.describe(params.mask()), status);
        }
        return iface;
    }
};

RDMAFLAGS_DETAIL_END_NAMESPACE

RDMAFLAGS_DETAIL_NAMESPACE(uct, UCT)

/// Opens the transport on that device, or on its first. It fills in the open mode and the names.
inline Result<Interface> open_iface(std::string_view transport, std::string_view device = {},
                                    const Builder<uct_iface_params_t>& params = {}) {
    return detail::IfaceOpener::open({}, nullptr, transport, device, params);
}

inline Result<Interface> open_iface(std::string_view transport,
                                    const Builder<uct_iface_params_t>& params) {
    return open_iface(transport, std::string_view{}, params);
}

/// The same on a memory domain that is open already, and on the caller's worker unless it is null.
inline Result<Interface> open_iface(detail::Parent<MemoryDomain> domain, uct_worker_h worker,
                                    std::string_view transport, std::string_view device = {},
                                    const Builder<uct_iface_params_t>& params = {}) {
    if (domain.get() == nullptr) {
        return detail::invalid(detail::iface_open_call, transport, detail::no_memory_domain);
    }
    return detail::IfaceOpener::open(detail::MdHandle(domain), worker, transport, device, params);
}

RDMAFLAGS_DETAIL_END_NAMESPACE
