// janggi: the game tree, for C++17. MIT OR Apache-2.0.
//
// It follows the conventions of janggi.hpp, which it includes.

#ifndef JANGGI_TREE_HPP
#define JANGGI_TREE_HPP

#include "janggi.hpp"

namespace janggi {

// A game with its variations, comments, tags and result. A node is a number that stays the same
// through every edit and in every copy. A removed node has no answers, and refuses every edit.
class GameTree {
    template <class Call, class Source> static Result<GameTree> make(Call call, Source source) {
        return Result<GameTree>::of<JanggiTree *>(
            [&](auto tree, auto error) { call(source, tree, error); });
    }
    template <class Call, class... Arguments> Result<> change(Call call, Arguments... arguments) {
        return Result<>::of([&](auto error) { call(get(), arguments..., error); });
    }
    template <class Call, class Given> Result<JanggiNode> grow(Call call, JanggiNode at, Given move) {
        return Result<JanggiNode>::of(
            [&](auto child, auto error) { call(get(), at, move, child, error); });
    }
    template <class Call> std::vector<std::string> texts(Call call, JanggiNode node) const {
        std::vector<std::string> found;
        while (call(get(), node, found.size(), nullptr, 0, nullptr) == JANGGI_BUFFER_TOO_SMALL) {
            found.push_back(detail::fetch<std::string>(call, get(), node, found.size()));
        }
        return found;
    }
    template <class Call>
    Result<> set_texts(Call call, JanggiNode node, const std::vector<std::string> &given) {
        std::vector<const char *> list;
        for (const std::string &text : given) list.push_back(text.c_str());
        return change(call, node, list.data(), list.size());
    }

public:
    explicit GameTree(const Position &start = {}) : GameTree(*make(janggi_tree_new, start.get())) {}
    // Takes ownership of a tree from the C library.
    explicit GameTree(JanggiTree *tree) : tree_(tree) {}
    GameTree(const GameTree &other) {
        if (auto copy = make(janggi_tree_clone, other.get())) *this = std::move(*copy);
    }
    GameTree(GameTree &&) noexcept = default;
    GameTree &operator=(const GameTree &other) { return *this = GameTree(other); }
    GameTree &operator=(GameTree &&) noexcept = default;

    static Result<GameTree> from_record(const Record &record) {
        return make(janggi_tree_from_record, record.get());
    }
    Record to_record() const {
        JanggiRecord *record = nullptr;
        janggi_tree_to_record(get(), &record, nullptr);
        return Record(record);
    }
    JanggiTree *get() { return tree_.get(); }
    const JanggiTree *get() const { return tree_.get(); }

    std::optional<std::string> tag(Text name) const {
        if (janggi_tree_tag(get(), name.get(), nullptr, 0, nullptr) != JANGGI_BUFFER_TOO_SMALL) {
            return std::nullopt;
        }
        return detail::fetch<std::string>(janggi_tree_tag, get(), name.get());
    }
    Result<> set_tag(Text name, Text value) {
        return change(janggi_tree_set_tag, name.get(), value.get());
    }
    JanggiResult result() const { return janggi_tree_result(get()); }
    Result<> set_result(JanggiResult stated) { return change(janggi_tree_set_result, stated); }
    // The rules that judge every move of the tree: "free", until they are set.
    JanggiRules rules() const {
        JanggiRules settings{};
        janggi_tree_rules(get(), &settings);
        return settings;
    }
    Result<> set_rules(const JanggiRules &given) { return change(janggi_tree_set_rules, &given); }

    // The nodes of the main line, from its first move on.
    std::vector<JanggiNode> mainline() const {
        return detail::fetch<std::vector<JanggiNode>>(janggi_tree_mainline, get());
    }
    // A short name for a link, and the node with such a name or else JANGGI_NO_NODE.
    std::string path(JanggiNode node) const {
        return detail::fetch<std::string>(janggi_tree_path, get(), node);
    }
    JanggiNode at(Text name) const { return janggi_tree_at(get(), name.get()); }
    JanggiNode root() const { return janggi_tree_root(get()); }
    bool contains(JanggiNode node) const { return janggi_tree_contains(get(), node); }
    // JANGGI_NO_NODE, which is 0, at the root.
    JanggiNode parent(JanggiNode node) const { return janggi_tree_parent(get(), node); }
    // The first continues the line, and each other begins a variation.
    std::vector<JanggiNode> children(JanggiNode node) const {
        return detail::fetch<std::vector<JanggiNode>>(janggi_tree_children, get(), node);
    }
    std::optional<Move> move(JanggiNode node) const {
        JanggiMove number = janggi_tree_move(get(), node);
        return number == JANGGI_NO_MOVE ? std::nullopt : std::optional<Move>(Move(number));
    }
    // That move in a notation. It is empty at the root.
    std::string text(JanggiNode node, JanggiNotation notation) const {
        char written[JANGGI_MOVE_TEXT_CAPACITY] = "";
        janggi_tree_text(get(), node, notation, written, sizeof written, nullptr, nullptr);
        return written;
    }
    uint32_t ply(JanggiNode node) const { return janggi_tree_ply(get(), node); }
    std::optional<Position> position(JanggiNode node) const {
        JanggiPosition raw;
        if (janggi_tree_position(get(), node, &raw) != JANGGI_OK) return std::nullopt;
        return Position(raw);
    }
    // A game that has replayed the line, under the tree's rules unless others are to judge it.
    Result<Game> game(JanggiNode node) const { return game(node, rules()); }
    Result<Game> game(JanggiNode node, const JanggiRules &judge) const {
        return Result<Game>::of<JanggiGame *>(
            [&](auto made, auto error) { janggi_tree_game(get(), node, &judge, made, error); });
    }
    std::vector<std::string> comments(JanggiNode node) const {
        return texts(janggi_tree_comment, node);
    }
    std::vector<std::string> starting_comments(JanggiNode node) const {
        return texts(janggi_tree_starting_comment, node);
    }
    std::vector<uint8_t> glyphs(JanggiNode node) const {
        return detail::fetch<std::vector<uint8_t>>(janggi_tree_glyphs, get(), node);
    }
    std::vector<JanggiArrow> arrows(JanggiNode node) const {
        return detail::fetch<std::vector<JanggiArrow>>(janggi_tree_arrows, get(), node);
    }
    std::vector<JanggiMark> marks(JanggiNode node) const {
        return detail::fetch<std::vector<JanggiMark>>(janggi_tree_marks, get(), node);
    }
    std::optional<JanggiSeconds> seconds(JanggiNode node) const {
        JanggiSeconds spent = janggi_tree_seconds(get(), node);
        return spent == JANGGI_NO_SECONDS ? std::nullopt : std::optional<JanggiSeconds>(spent);
    }

    // The child that plays a move: the old one if it is there. Text may be in any notation.
    Result<JanggiNode> add(JanggiNode node, Move played) {
        return grow(janggi_tree_add, node, played.number());
    }
    Result<JanggiNode> add(JanggiNode node, Text text) {
        return grow(janggi_tree_add_text, node, text.get());
    }
    Result<> promote(JanggiNode node) { return change(janggi_tree_promote, node); }
    Result<> remove(JanggiNode node) { return change(janggi_tree_remove, node); }
    Result<> set_comments(JanggiNode node, const std::vector<std::string> &given) {
        return set_texts(janggi_tree_set_comments, node, given);
    }
    Result<> set_starting_comments(JanggiNode node, const std::vector<std::string> &given) {
        return set_texts(janggi_tree_set_starting_comments, node, given);
    }
    Result<> set_glyphs(JanggiNode node, const std::vector<uint8_t> &given) {
        return change(janggi_tree_set_glyphs, node, given.data(), given.size());
    }
    Result<> set_arrows(JanggiNode node, const std::vector<JanggiArrow> &given) {
        return change(janggi_tree_set_arrows, node, given.data(), given.size());
    }
    Result<> set_marks(JanggiNode node, const std::vector<JanggiMark> &given) {
        return change(janggi_tree_set_marks, node, given.data(), given.size());
    }
    Result<> set_seconds(JanggiNode node, std::optional<JanggiSeconds> spent) {
        return change(janggi_tree_set_seconds, node, spent.value_or(JANGGI_NO_SECONDS));
    }

private:
    detail::Owned<JanggiTree, janggi_tree_free> tree_;
};

} // namespace janggi

#endif
