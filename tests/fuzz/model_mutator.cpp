// Changes a JSON document as a tree. Changes to its bytes would seldom get past the JSON library.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <vector>

#include "target.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t limit);

namespace {

using Json = nlohmann::json;

class Mutator {
public:
    explicit Mutator(unsigned seed) : random_(seed) {}

    bool one_in(std::size_t count) { return below(count) == 0; }

    void mutate(Json& root) {
        nodes_.clear();
        collect(root, "");
        const Node node = any_node();
        Json& value = *node.value;
        if (one_in(16)) {
            value = Json(*any_node().value);
        } else if (one_in(3)) {
            value = Json(*node_like(node).value);
        } else if (value.is_structured() && !value.empty() && one_in(2)) {
            value.erase(any_child(value));
        } else if (value.is_array() && !value.empty()) {
            Json copy = *any_child(value);
            value.insert(any_child(value), std::move(copy));
        } else if (value.is_object()) {
            const Json other = *node_like(node).value;
            value.insert(other.begin(), other.end());  // Adds the keys that it lacks.
        } else {
            mutate_scalar(value);
        }
    }

private:
    struct Node {
        Json* value;
        /// The key that holds it, or its list.
        std::string key;
    };

    std::size_t below(std::size_t count) { return random_() % count; }
    const Node& any_node() { return nodes_[below(nodes_.size())]; }
    Json::iterator any_child(Json& parent) {
        return std::next(parent.begin(), static_cast<std::ptrdiff_t>(below(parent.size())));
    }

    const Node& node_like(const Node& node) {
        for (;;) {
            const Node& other = any_node();
            if (other.key == node.key && other.value->type() == node.value->type()) {
                return other;
            }
        }
    }

    void collect(Json& value, const std::string& key) {
        nodes_.push_back({&value, key});
        for (auto child = value.begin(); value.is_structured() && child != value.end(); ++child) {
            collect(*child, value.is_object() ? child.key() : key);
        }
    }

    void mutate_scalar(Json& value) {
        if (value.is_string() && one_in(3)) {
            constexpr std::string_view ways_out =
                "\n\r\"\\;{#>/.";  // Of a comment, a literal or a name.
            auto& text = value.get_ref<std::string&>();
            text.insert(below(text.size() + 1), 1, ways_out[below(ways_out.size())]);
        } else if (value.is_string()) {
            auto& text = value.get_ref<std::string&>();
            const std::size_t size = text.size();
            text.resize(size + (one_in(32) ? 300 : 16));
            text.resize(
                LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
        } else if (value.is_boolean()) {
            value = !value.get<bool>();
        } else {
            value = std::uint64_t{1} << below(one_in(4) ? 64 : 7);
        }
    }

    std::mt19937 random_;
    std::vector<Node> nodes_;
};

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t limit, unsigned seed) {
    Mutator mutator(seed);
    Json json = Json::parse(fuzz::as_text(data, size), nullptr, false);
    if (json.is_discarded() || mutator.one_in(16)) {
        return LLVMFuzzerMutate(data, size, limit);
    }
    do {
        mutator.mutate(json);
    } while (mutator.one_in(4));
    const std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (text.size() > limit) {
        return size;
    }
    std::copy(text.begin(), text.end(), data);
    return text.size();
}
