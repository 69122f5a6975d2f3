// Built with -fno-exceptions -fno-rtti. It keeps one message, and then misuses a Result as its
// argument says.
#include <cstdio>
#include <rdmaflags/ibv/runtime.hpp>
#include <rdmaflags/ucp/runtime.hpp>
#include <rdmaflags/uct/runtime.hpp>

using namespace rdmaflags;

int main(int argc, char** argv) {
    const std::string_view misuse = argc > 1 ? argv[1] : "";
    if (misuse == "value") {
        return ibv::register_memory(nullptr, argv, 1, ibv::AccessFlag::RemoteWrite)->lkey() != 0;
    }
    if (misuse == "error") {
        return uct::open_iface("self").error().code();
    }

    auto worker =
        *ucp::Worker::create(*ucp::Context::create(ucp::Params{}.features(ucp::Feature::Am)));
    ucp::KeptMessage kept;
    worker.on_message(0, [&kept](ucp::Message& message) { kept = message.keep(); }).value();
    ucp::WorkerAttr attr{ucp::WorkerAttrField::Address};
    ucp_ep_h ep = nullptr;
    if (ucp_worker_query(worker.get(), attr.get()) != UCS_OK ||
        ucp_ep_create(worker.get(), ucp::EpParams{}.address(*attr.address()).get(), &ep) !=
            UCS_OK ||
        ucp_am_send_nbx(ep, 0, nullptr, 0, "kept", 5, ucp::RequestParam{}.get()) != nullptr) {
        return 1;
    }
    ucp_worker_release_address(worker.get(), *attr.address());
    return std::puts(static_cast<const char*>(kept.data())) < 0;
}
