#include "libcore/base/error.h"
#include "libcore/base/json/json_parser.h"
#include "libcore/base/limits.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/json/json_rewrite.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <map>
#include <span>
#include <utility>

// JSON parsers drop comments and do not say where values lie in the text. So the text is split into tokens
// here, and walked side by side with its parsed values. Each comment is tied to the way from the root to a
// value, and put back where the same way leads in the new text.

namespace mortar {
namespace {

/// The keys and list items that lead to a value.
using JsonWay = std::vector<std::string>;

bool isComment(std::string_view token) {
    return token.starts_with('/');
}

std::size_t endOfToken(std::string_view text, std::size_t start) {
    const auto after = [text](std::size_t found, std::size_t length) {
        return found == std::string_view::npos ? text.size() : found + length;
    };
    if (text.substr(start, 2) == "//")
        return after(text.find('\n', start), 0);
    if (text.substr(start, 2) == "/*")
        return after(text.find("*/", start + 2), 2);
    if (text[start] == '"') {
        std::size_t end = start + 1;
        while (end < text.size() && text[end] != '"')
            end += text[end] == '\\' ? 2 : 1;
        return end + 1;
    }
    if (std::string_view("{}[]").find(text[start]) != std::string_view::npos)
        return start + 1;
    return after(text.find_first_of(" \t\n,:{}[]/", start + 1), 0);
}

/// Commas and colons are skipped.
void forEachToken(std::string_view text, const std::function<void(std::string_view)>& take) {
    const char* const separators = " \t\n,:";
    for (std::size_t start = text.find_first_not_of(separators); start < text.size();) {
        const std::size_t end = endOfToken(text, start);
        take(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
}

/// An item is known by its name where it has one, so that its comment follows it when the list changes.
std::string labelOfItem(const Json& item, std::size_t index) {
    std::string label;
    for (const char* key : {"name", "id", "from", "to", "path", "prefab"})
        if (item.contains(key))
            label += item[key].dump();
    return label.empty() ? std::to_string(index) : label;
}

/// Follows the tokens of a valid JSON text.
class JsonWalk {
public:
    explicit JsonWalk(std::string_view text) : root_(parseJson(text, {})) {}

    /// Takes any token but a comment. Returns whether it starts the root, a list's item or an object's
    /// member.
    bool take(std::string_view token) {
        // The parser passes over whatever follows a zero byte after the root.
        if (std::exchange(hasStarted_, true) && open_.empty())
            return false;
        if (token == "}" || token == "]") {
            open_.pop_back();
            return false;
        }
        const bool isAfterKey = next_ != nullptr;
        if (!isAfterKey && !open_.empty()) {
            Level& level = open_.back();
            way_.resize(open_.size() - 1);
            next_ = &*level.member;
            way_.push_back(level.isObject ? level.member.key() : labelOfItem(*next_, level.count));
            ++level.member;
            ++level.count;
            if (level.isObject)
                return true;
        }
        const Json& value = open_.empty() ? root_ : *std::exchange(next_, nullptr);
        if (value.is_structured())
            open_.push_back({value.begin(), value.is_object()});
        return !isAfterKey;
    }

    /// To what was started last.
    const JsonWay& way() const { return way_; }

private:
    struct Level {
        Json::const_iterator member;
        bool isObject = false;
        std::size_t count = 0;
    };

    Json root_;
    bool hasStarted_ = false;
    std::vector<Level> open_;
    /// The value of the key that has just been taken.
    const Json* next_ = nullptr;
    JsonWay way_;
};

using TiedComments = std::vector<std::pair<JsonWay, std::string_view>>;

/// A comment belongs to the value that follows it, unless it ends the line of one or nothing follows.
TiedComments commentsIn(std::string_view text) {
    TiedComments comments;
    JsonWalk walk(text);
    std::size_t waiting = 0;
    std::size_t endOfLastLine = 0;
    forEachToken(text, [&](std::string_view token) {
        const auto start = static_cast<std::size_t>(token.data() - text.data());
        if (isComment(token)) {
            comments.emplace_back(walk.way(), token);
            waiting += start < endOfLastLine ? 0 : 1;
            return;
        }
        if (walk.take(token))
            for (auto& comment : std::span(comments).last(waiting))
                comment.first = walk.way();
        waiting = 0;
        if (start >= endOfLastLine)
            endOfLastLine = text.find('\n', start);
    });
    return comments;
}

QByteArray withComments(std::string_view text, const TiedComments& comments) {
    // For each way that a comment may need, the start of its line.
    std::map<JsonWay, std::size_t> lines;
    for (const auto& comment : comments)
        for (JsonWay way = comment.first; !way.empty(); way.pop_back())
            lines[way] = std::string_view::npos;
    JsonWalk walk(text);
    forEachToken(text, [&](std::string_view token) {
        if (!walk.take(token))
            return;
        if (const auto line = lines.find(walk.way()); line != lines.end())
            line->second = std::min(line->second, text.rfind('\n', token.data() - text.data()) + 1);
    });
    lines[{}] = 0;
    std::map<std::size_t, std::string> insertions;
    for (const auto& comment : comments) {
        JsonWay way = comment.first;
        while (lines[way] == std::string_view::npos)
            way.pop_back();
        const std::size_t line = lines[way];
        insertions[line].append(text.find_first_not_of(' ', line) - line, ' ').append(comment.second) += '\n';
    }
    QByteArray bytes;
    std::size_t done = 0;
    for (const auto& [line, inserted] : insertions) {
        bytes.append(QByteArrayView(text.substr(done, line - done))).append(QByteArrayView(inserted));
        done = line;
    }
    return bytes.append(QByteArrayView(text.substr(done)));
}

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace

QByteArray withCommentsOf(const QByteArray& old, const QByteArray& fresh) {
    // Most files have none, and a large project need not be parsed again to see that.
    bool hasComments = old.left(4).contains('\0');
    forEachToken(viewOf(old), [&](std::string_view token) { hasComments = hasComments || isComment(token); });
    if (!hasComments)
        return fresh;
    try {
        const QByteArray text = asUtf8(old, {});
        return withComments(viewOf(fresh), commentsIn(viewOf(text)));
    } catch (const InputError&) {
        return fresh;
    }
}

QByteArray withCommentsOfFile(const QString& path, const QByteArray& fresh) {
    const QFileInfo file(path);
    return file.isFile() && file.isReadable()
               ? withCommentsOf(readFile(path, limits::projectMegabytes), fresh)
               : fresh;
}

} // namespace mortar
