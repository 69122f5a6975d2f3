// The portable tree against edited copies of the installed headers, for what a release may yet do.
#include "core/compilers.hpp"

using namespace testing;

namespace {

class EditedRelease {
public:
    EditedRelease() {
        box_.must("mkdir include && cp -rL " + quote(RDMAFLAGS_UCX_INCLUDE_DIR) + "/uc[pst] " +
                  quote(RDMAFLAGS_VERBS_INCLUDE_DIR) + "/infiniband include");
    }

    /// Renames each identifier that the pattern matches. To a user, that is a deletion.
    void remove(const std::string& pattern) const {
        box_.must("grep -rlwE " + quote(pattern) + " include | xargs -r sed -i -E " +
                  quote("s/\\b(" + pattern + ")\\b/gone_\\1/g"));
    }

    void replace(const std::string& header, const std::string& from, const std::string& to) const {
        box_.replace("include/" + header, from, to);
    }

    [[nodiscard]] Outcome check(const std::string& compiler, const std::string& body) const {
        return box_.run(command(compiler, body) + "-fsyntax-only");
    }

    [[nodiscard]] std::string output_of(const std::string& compiler,
                                        const std::string& body) const {
        return box_.must(command(compiler, body) + "&& ./a.out").out;
    }

private:
    [[nodiscard]] std::string command(const std::string& compiler, const std::string& body) const {
        box_.write("a.cpp", R"(
            #include <rdmaflags/format.hpp>
            #include <rdmaflags/ibv/structs.hpp>
            #include <rdmaflags/ucp/structs.hpp>
            #include <rdmaflags/uct/structs.hpp>
            using namespace rdmaflags;
            int main() {)" + body +
                                "}\n");
        return compile(compiler) + strict + "-isystem include a.cpp ";
    }

    Sandbox box_;
};

auto lacks(const std::string& what, const std::string& first) {
    return has("the installed release lacks " + what + "; the first known to have it is " + first);
}

}  // namespace

TEST_CASE("a changed value is an error that names the member") {
    EACH_COMPILER(compiler);
    const EditedRelease release;
    CHECK(release.check(compiler, "").status == 0);

    release.replace("infiniband/verbs.h", "IBV_ACCESS_MW_BIND",
                    "IBV_ACCESS_MW_BIND = 1 << 29, OLD");
    release.replace("uct/api/uct.h", "#define UCT_IFACE_FLAG_AM_SHORT ",
                    "#define UCT_IFACE_FLAG_AM_SHORT UCS_BIT(62) + 0 * ");
    // One more bit number moves each that follows.
    release.replace("ucs/memory/memory_type.h", "    UCS_MEMORY_TYPE_ROCM,",
                    "    UCS_MEMORY_TYPE_NEW, UCS_MEMORY_TYPE_ROCM,");
    const std::string errors = release.check(compiler, "").err;
    CHECK_THAT(errors,
               has("the installed IBV_ACCESS_MW_BIND differs from ibv::AccessFlag::MwBind"));
    CHECK_THAT(errors, has("UCT_IFACE_FLAG_AM_SHORT differs from uct::IfaceFlag::AmShort"));
    CHECK_THAT(errors, has("UCS_MEMORY_TYPE_ROCM differs from ucs::MemoryType::Rocm"));
    CHECK_THAT(errors, !has("IBV_ACCESS_ZERO_BASED differs") && !has("TYPE_CUDA differs"));
}

TEST_CASE("a deletion breaks nobody who doesn't use it, and supported() follows the header") {
    EACH_COMPILER(compiler);
    const EditedRelease release;
    release.remove("IBV_ACCESS_LOCAL_WRITE");           // The first of its enum.
    release.remove("UCP_MEM_MAP_NONBLOCK");             // The first of an anonymous enum.
    release.remove("UCT_IFACE_FLAG_AM_SHORT");          // A macro.
    release.remove("ibv_send_flags|IBV_SEND_[A-Z_]+");  // A whole enum.
    release.remove("qp_access_flags|rate_limit|tag_sender_mask");  // Members of structs.
    release.remove("ucp_lib_attr|ucp_request_attr_t");  // Structs, with a tag and without.
    CHECK(release.output_of(compiler, R"(
        static_assert(ibv::AccessFlags{IBV_ACCESS_MW_BIND} == ibv::AccessFlag::MwBind);
        static_assert(ucp::MemMapFlags{UCP_MEM_MAP_FIXED} == ucp::MemMapFlag::Fixed);
        static_assert(supported<ibv::SendFlags>().empty());
        std::puts(text(supported<ibv::AccessFlags>() & ibv::AccessFlags::from_bits_retain(7)).c_str());
        std::puts(text(supported<ucp::MemMapFlag>() & ucp::MemMapFlags::from_bits_retain(7)).c_str());
        std::puts(text(supported<uct::IfaceFlags>() & uct::IfaceFlags::from_bits_retain(3)).c_str());
        std::puts(text(ibv::QpAttr().port_num(1)).c_str());
        std::puts(text(ucp::Params().features(UCP_FEATURE_TAG)).c_str());
    )") == "RemoteWrite | RemoteRead\nAllocate | Fixed\nAmBcopy\nPort\nFeatures\n");
}

TEST_CASE("a newer release compiles, and its new bit prints as hex") {
    EACH_COMPILER(compiler);
    const EditedRelease release;
    release.replace("infiniband/verbs.h", "IBV_ACCESS_MW_BIND",
                    "IBV_ACCESS_FUTURE = 1 << 29, IBV_ACCESS_MW_BIND");
    release.replace("infiniband/verbs.h", "struct ibv_qp_attr {",
                    "struct ibv_qp_attr { long more;");
    CHECK(release.output_of(compiler, R"(
        ibv::QpAttr attr;
        attr.qp_access_flags({IBV_ACCESS_FUTURE, IBV_ACCESS_MW_BIND});
        std::puts(text(*attr.qp_access_flags()).c_str());
    )") == "MwBind | 0x20000000\n");
}

TEST_CASE("using what the installed release lacks names the first release that has it") {
    EACH_COMPILER(compiler);
    const EditedRelease release;
    const std::string uses = R"(
        ucp::RequestParam().memh(nullptr);
        ucp::RequestParam().fast_cmpl(true);
        uct::IfaceParams().add_features(uct::IfaceFeature::Am);
        static_cast<void>(ibv::CqInitAttrEx().parent_domain());
    )";
    CHECK(release.check(compiler, uses).err.empty());

    release.remove("UCP_OP_ATTR_FIELD_MEMH|memh|UCP_OP_ATTR_FLAG_FAST_CMPL");
    release.remove("UCT_IFACE_PARAM_FIELD_FEATURES|features");
    release.remove("IBV_CQ_INIT_ATTR_MASK_PD|parent_domain");
    const std::string errors = release.check(compiler, uses).err;
    CHECK_THAT(errors, lacks("ucp_request_param_t::memh", "UCX 1.13.1"));
    CHECK_THAT(errors, lacks("UCP_OP_ATTR_FLAG_FAST_CMPL", "UCX 1.12.1"));
    CHECK_THAT(errors, lacks("uct_iface_params::features", "UCX 1.13.1"));
    CHECK_THAT(errors, lacks("ibv_cq_init_attr_ex::parent_domain", "rdma-core 44.0"));
}

TEST_CASE("a builder that the installed release lacks names the first release that has it") {
    EACH_COMPILER(compiler);
    const EditedRelease release;
    release.remove("ucp_datatype_attr|ucp_dt_local_sgl_t");
    CHECK(release.check(compiler, "ucp::EpParams().user_data(nullptr);").err.empty());
    const std::string errors =
        release.check(compiler, "ucp::DatatypeAttr a; ucp::DtLocalSgl b;").err;
    CHECK_THAT(errors, lacks("ucp_datatype_attr", "UCX 1.14.1"));
    CHECK_THAT(errors, lacks("ucp_dt_local_sgl_t", "UCX 1.22.0"));
}
