#include "libcore/base/json_text.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/files/text.h"
#include "libcore/files/text_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace mortar {
namespace {

std::string decodeToUtf8(const QByteArray& bytes, const QString& fileName) {
    const QString text = decodeText(bytes);
    if (const qsizetype bad = text.indexOf(QChar::ReplacementCharacter); bad >= 0)
        throw InputError(
            phrase(mortar::Text::tr("%1: line %2: this is not UTF-8 or UTF-16 text. Save the file as UTF-8."),
                   fileName, text.left(bad).count(u'\n') + 1));
    return text.toStdString();
}

/// Goes through the text once before the parser does, for what that cannot do or cannot place. It blanks
/// comments and trailing commas, which keeps every position, and refuses repeated keys and deep nesting.
class JsonScanner {
public:
    JsonScanner(std::string& text, const QString& fileName) : text_(text), fileName_(fileName) {}

    void scan() {
        for (std::size_t at = 0; at < text_.size(); ++at) {
            const char sign = text_[at];
            if (const std::size_t end = commentEnd(at); end > at) {
                std::replace_if(
                    &text_[at], &text_[end], [](char blanked) { return blanked != '\n'; }, ' ');
                at = end - 1;
            } else if (sign == '"') {
                lastSign_ = at;
                at = stringEnd(at);
                lastString_ = std::string_view(text_).substr(lastSign_, at + 1 - lastSign_);
            } else if (sign != ' ' && sign != '\t' && sign != '\n') {
                readSign(at);
                lastSign_ = at;
            }
        }
    }

    [[noreturn]] void fail(std::size_t at, const QString& cause) const {
        const std::string_view before = std::string_view(text_).substr(0, at);
        const auto line = std::count(before.begin(), before.end(), '\n') + 1;
        throw InputError(phrase(Text::tr("%1: line %2: %3"), fileName_, line, cause));
    }

private:
    struct Level {
        bool isObject = false;
        std::set<std::string_view> keys;
    };

    std::size_t commentEnd(std::size_t at) const {
        if (text_.compare(at, 2, "//") == 0)
            return std::min(text_.find('\n', at), text_.size());
        if (text_.compare(at, 2, "/*") != 0)
            return at;
        const std::size_t close = text_.find("*/", at + 2);
        if (close == std::string::npos)
            fail(at, mortar::Text::tr("this comment is never closed."));
        return close + 2;
    }

    std::size_t stringEnd(std::size_t at) const {
        for (++at; at < text_.size() && text_[at] != '"'; ++at)
            at += text_[at] == '\\' ? 1 : 0;
        return at;
    }

    void readSign(std::size_t at) {
        const char sign = text_[at];
        const bool inObject = !levels_.empty() && levels_.back().isObject;
        const auto isDigitAt = [this](std::size_t place) {
            return text_[place] >= '0' && text_[place] <= '9';
        };
        if (sign == '{' || sign == '[') {
            if (std::ssize(levels_) == limits::jsonDepth)
                fail(at, phrase(Text::tr("values are nested more than %1 deep."), limits::jsonDepth));
            levels_.push_back({sign == '{'});
        } else if ((sign == '}' || sign == ']') && !levels_.empty()) {
            levels_.pop_back();
            if (text_[lastSign_] == ',')
                text_[lastSign_] = ' ';
        } else if (sign == ':' && inObject && text_[lastSign_] == '"') {
            addKey(at);
        } else if (sign == ',' && inObject && isDigitAt(at - 1) && isDigitAt(at + 1)) {
            fail(at,
                 phrase(Text::tr("write the number for %1 with a decimal point, not a comma."), lastString_));
        }
    }

    void addKey(std::size_t at) {
        std::set<std::string_view>& keys = levels_.back().keys;
        if (!keys.insert(lastString_).second)
            fail(at, phrase(Text::tr("the key %1 is given twice."), lastString_));
        if (std::ssize(keys) > limits::jsonKeys)
            fail(at, phrase(Text::tr("an object has more than %1 keys."), limits::jsonKeys));
    }

    std::string& text_;
    const QString& fileName_;
    std::vector<Level> levels_;
    std::size_t lastSign_ = 0;
    std::string_view lastString_;
};

/// Whether the value holds nothing deeper than `levels` levels of lists and objects.
bool isShallow(const Json& value, int levels) {
    return (!value.is_structured() && !value.is_binary()) ||
           (levels > 0 && std::all_of(value.begin(), value.end(),
                                      [levels](const Json& item) { return isShallow(item, levels - 1); }));
}

bool fitsOnOneLine(const Json& value) {
    constexpr std::size_t width = 140;
    const bool isPicture = value.is_array() && value.size() > 4 && value.front().is_string();
    const bool isRowOfNumbers = value.is_array() && (value.empty() || value.front().is_number() ||
                                                     (value.front().is_array() && value.front().size() == 2));
    return !value.is_structured() || isRowOfNumbers ||
           (value.size() < width && isShallow(value, 3) && !isPicture && value.dump().size() <= width);
}

/// `indent` is negative within a value that is kept on one line.
void printValue(const Json& value, int indent, std::string& out) {
    if (value.is_binary()) {
        out.append("[").append(value.get_binary().begin(), value.get_binary().end()).append("]");
        return;
    }
    if (!value.is_structured()) {
        out += value.dump();
        return;
    }
    const bool oneLine = indent < 0 || (indent > 0 && fitsOnOneLine(value));
    const auto lineBreak = [oneLine](int depth) {
        return oneLine ? std::string() : '\n' + std::string(depth, ' ');
    };
    out += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin())
            out += oneLine ? ", " : ",";
        out += lineBreak(indent + 2);
        if (value.is_object())
            out += Json(item.key()).dump() + ": ";
        printValue(*item, oneLine ? -1 : indent + 2, out);
    }
    out += lineBreak(indent) + (value.is_object() ? '}' : ']');
}

} // namespace

Json parseJson(const QByteArray& bytes, const QString& fileName) {
    std::string text = decodeToUtf8(bytes, fileName);
    JsonScanner scanner(text, fileName);
    scanner.scan();
    if (text.find_first_not_of(" \t\n") == std::string::npos)
        throw InputError(phrase(Text::tr("%1: the file is empty."), fileName));
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        const QString cause = QString::fromUtf8(error.what()).section(" - ", 1).left(200);
        scanner.fail(error.byte - 1, phrase(Text::tr("this is not valid JSON (%1)."), cause));
    } catch (const Json::out_of_range& error) {
        const QString number = QString::fromUtf8(error.what()).section(u'\'', 1, 1);
        scanner.fail(text.find(number.toStdString()),
                     phrase(Text::tr("the number %1 is too large."), number.left(40)));
    }
}

QByteArray printJson(const Json& value) {
    std::string text;
    printValue(value, 0, text);
    return QByteArray::fromStdString(text).append('\n');
}

Json printedList(std::string_view items) {
    return Json::binary(std::vector<std::uint8_t>(items.begin(), items.end()));
}

Json numberRows(Size grid, const std::function<int(Point)>& numberAt) {
    std::string text;
    forEachPoint(Rect::of(grid), [&](Point p) {
        text.append(p.x == 0 ? "\n" : "").append(fmt::format_int(numberAt(p)).c_str()).push_back(',');
    });
    text.back() = '\n';
    return printedList(text);
}

Json jsonResult(std::string_view format) {
    return {{"format", format}, {"version", 1}};
}

} // namespace mortar
