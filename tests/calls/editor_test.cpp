// What an editor shows, asked of clangd in the language server protocol.
#include <nlohmann/json.hpp>

#include "calls/releases.hpp"
#include "calls/wrong_calls.hpp"

using namespace testing;

namespace {

using Message = nlohmann::json;

/// Each statement is on a line of its own, so that its number tells what an answer is about.
class Editor {
public:
    Editor(std::string clangd, const tool::Strings& statements)
        : clangd_(std::move(clangd)), text_(calls_prelude) {
        text_ +=
            "extern ibv::QpAttr qp_attr; extern ibv_send_wr wr; extern ibv::AccessFlags rights;\n";
        first_line_ = occurrences(text_, "\n");
        for (const std::string& statement : statements) {
            text_ +=
                "void f" + std::to_string(occurrences(text_, "\n")) + "() { " + statement + "; }\n";
        }
        box_.write("main.cpp", text_);
        box_.write("compile_flags.txt", "-std=c++17\n-ferror-limit=0\n-I" +
                                            (source_dir() / "generated").string() + "\n-I" +
                                            (source_dir() / "runtime/include").string() + '\n');
        send({{"id", -1},
              {"method", "initialize"},
              {"params", {{"capabilities", Message::object()}}}});
        send({{"method", "textDocument/didOpen"},
              {"params",
               {{"textDocument", {{"uri", uri()}, {"languageId", "cpp"}, {"text", text_}}}}}});
    }

    void hover(std::size_t statement, const std::string& word) {
        const std::size_t line = first_line_ + statement;
        const Message position = {{"line", line},
                                  {"character", tool::split(text_, '\n').at(line).rfind(word)}};
        send({{"id", statement},
              {"method", "textDocument/hover"},
              {"params", {{"textDocument", {{"uri", uri()}}}, {"position", position}}}});
    }

    void run() {
        send({{"id", -2}, {"method", "shutdown"}});
        send({{"method", "exit"}});
        box_.write("requests", requests_);
        // Each answer is one line, which the header of the next follows at once.
        const std::string answers =
            box_.must(clangd_ + " --sync --enable-config=0 --background-index=0 --clang-tidy=0 " +
                      "--log=error <requests | sed 's/Content-Length.*//'")
                .out;
        for (const std::string& line : tool::split(answers, '\n')) {
            if (tool::starts_with(line, "{")) {
                note(Message::parse(line));
            }
        }
    }

    /// By statement.
    std::map<std::size_t, std::string> errors;
    std::map<std::size_t, std::string> hovers;

private:
    [[nodiscard]] std::string uri() const {
        return "file://" + (box_.path() / "main.cpp").string();
    }

    void send(Message message) {
        message["jsonrpc"] = "2.0";
        const std::string body = message.dump();
        requests_ += "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
    }

    void note(Message answer) {
        if (answer["method"] == "textDocument/publishDiagnostics") {
            for (const Message& one : answer["params"]["diagnostics"]) {
                if (one["severity"] == 1) {
                    errors[one["range"]["start"]["line"].get<std::size_t>() - first_line_] +=
                        one["message"].get<std::string>();
                }
            }
        } else if (answer["result"].contains("contents")) {
            std::string text = answer["result"]["contents"]["value"];
            std::replace(text.begin(), text.end(), '\n', ' ');
            hovers[answer["id"]] = text;
        }
    }

    Sandbox box_;
    std::string clangd_;
    std::string text_;
    std::size_t first_line_ = 0;
    std::string requests_;
};

/// Of each kind of setter, getter and helper that refuses something in its body.
std::vector<WrongCall> other_wrong_lines() {
    return {
        {"ucp::MemMapParams().flags(ucp::MemMapProt::LocalRead)",
         "ucp::MemMapParams().prot(ucp::MemMapProt::LocalRead)", ""},
        {"ucp::MemMapParams().flags(3)", "ucp::MemMapParams().flags({})", ""},
        {"edit(wr).add_send_flags(rights)", "edit(wr).add_send_flags(IBV_SEND_INLINE)", ""},
        {"view(wr).send_flags(IBV_SEND_FENCE)", "use(view(wr).send_flags())", ""},
        {"view(c_params).length(1)", "edit(c_params).length(1)", ""},
        {"use(view(c_request).flags())", "use(view(c_request).flags<ucp::SendAmFlags>())", ""},
        {"use(edit(static_cast<const ibv_send_wr&>(wr)))", "use(edit(wr))", ""},
        {"use(view(&wr))", "use(view(wr))", ""},
        {"use(edit(c_attr, rights))", "use(edit(c_attr, length))", ""},
        {"use(rights | ibv::SendFlag::Inline)", "use(rights | Access::MwBind)", ""},
        {"use(rights.contains(IBV_SEND_INLINE))", "use(rights.contains(IBV_ACCESS_MW_BIND))", ""},
        {"qp_attr.port_num() = 1", "qp_attr.port_num(1)", ""},
        {"use(ucp::check_mem_map(ucp::EpParams()))", "use(ucp::check_mem_map(ucp::MemMapParams()))",
         ""},
        // What Debian's UCX 1.13 lacks.
        {"ucp::MemMapParams().exported_memh_buffer(data)", "ucp::MemMapParams().address(data)", ""},
        {"use(ucp::MemMapParams().exported_memh_buffer())", "use(ucp::MemMapParams().address())",
         ""},
        {"ucp::PutParam().remote_count(1)", "ucp::PutParam().memh(memh)", ""},
        {"ucp::memh_pack(memh, nullptr, nullptr, nullptr)", "ucp::mem_query(memh, attr)", ""},
        {"use(ucp::ep_query<ucp::EpAttrField::UserData>(ep))",
         "use(ucp::ep_query<ucp::EpAttrField::Name>(ep))", ""},
    };
}

}  // namespace

TEST_CASE("clangd marks each mistake that the compiler refuses, and no right line") {
    const std::string clangd = GENERATE("clangd-14", "clangd-19");
    const auto old = release_or_skip("ucx-1.13.1");
    if (!old) {
        return;
    }
    tool::Strings statements;
    for (const auto& list : {wrong_calls(), other_wrong_lines()}) {
        for (const WrongCall& call : list) {
            statements.insert(statements.end(), {call.right, call.wrong});
        }
    }
    Editor editor("CPLUS_INCLUDE_PATH=" + quote(*old / "include") + ' ' + clangd, statements);
    editor.run();
    for (std::size_t i = 0; i < statements.size(); ++i) {
        CAPTURE(clangd, statements[i], editor.errors[i]);
        CHECK(editor.errors[i].empty() == (i % 2 == 0));
    }
}

TEST_CASE("hover shows the real types, and what a call requires") {
    const std::string clangd = GENERATE("clangd-14", "clangd-19");
    struct Hover {
        std::string statement;
        std::string word;
        tool::Strings shown;
    };
    const std::vector<Hover> all = {
        {"ucp::mem_map(context, ucp::MemMapParams{}, &memh)",
         "mem_map",
         {"ucp::MemMapParams params", "ucp_mem_map needs length"}},
        {"ucp::mem_map(&ucp_mem_map, context, view(c_params), &memh)",
         "mem_map(",
         {"ucp::MemMapParams params", "ucp_mem_map needs length"}},
        {"ibv::reg_mr(pd, data, 8, Access::LocalWrite)", "reg_mr", {"ibv::AccessFlags access"}},
        {"ucp::tag_send_nbx(ep, data, 8, 1)",
         "tag_send_nbx",
         {"ucp::TagSendParam param", "TagSendParam has cb, datatype"}},
        {"use(ucp::mem_query<ucp::MemAttrField::Length>(memh))",
         "mem_query",
         {"ucp::MemAttrField"}},
        {"ucp::MemMapParams{}.flags(ucp::MemMapFlag::Fixed)", "flags", {"ucp::MemMapFlags"}},
        {"ucp::MemMapParams{}.length(8)", "length", {"size_t", "UCP_MEM_MAP_PARAM_FIELD_LENGTH"}},
        {"qp_attr.qp_state(IBV_QPS_RTS)", "qp_state", {"ibv_qp_state", "IBV_QP_STATE"}},
        {"ucp::TagSendParam{}.cb(on_sent)", "cb", {"ucp_send_nbx_callback_t"}},
        {"ucp::TagSendParam{}.datatype(8)", "datatype", {"ucp_datatype_t"}},
        {"ucp::AmSendParam{}.flags(ucp::SendAmFlag::Reply)", "flags", {"ucp::SendAmFlags"}},
    };
    tool::Strings statements;
    for (const Hover& one : all) {
        statements.push_back(one.statement);
    }
    Editor editor(clangd, statements);
    for (std::size_t i = 0; i < all.size(); ++i) {
        editor.hover(i, all[i].word);
    }
    editor.run();
    CHECK(editor.errors.empty());
    for (std::size_t i = 0; i < all.size(); ++i) {
        CAPTURE(clangd, all[i].statement);
        for (const std::string& part : all[i].shown) {
            CHECK_THAT(editor.hovers[i], has(part));
        }
    }
}
