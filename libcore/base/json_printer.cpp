#include "libcore/base/json_printer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Whether the value holds nothing deeper than `levels` levels of lists and objects.
bool isShallow(const Json& value, int levels) {
    return (!value.is_structured() && !value.is_binary()) ||
           (levels > 0 &&
            std::ranges::all_of(value, [levels](const Json& item) { return isShallow(item, levels - 1); }));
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

std::string printJson(const Json& value) {
    std::string text;
    printValue(value, 0, text);
    text += '\n';
    return text;
}

Json printedList(std::string_view items) {
    return Json::binary(std::vector<std::uint8_t>(items.begin(), items.end()));
}

Json numberRows(Size grid, const std::function<std::int64_t(Point)>& numberAt) {
    std::string text;
    forEachPoint(Rect::of(grid), [&](Point p) {
        if (p.x == 0)
            text.push_back('\n');
        const fmt::format_int digits(numberAt(p));
        for (const char digit : std::string_view(digits.data(), digits.size()))
            text.push_back(digit);
        text.push_back(',');
    });
    text.back() = '\n';
    return printedList(text);
}

SharedJson share(Json value) {
    return std::make_shared<const Json>(std::move(value));
}

Json jsonResult(std::string_view format, int version) {
    return {{"format", format}, {"version", version}};
}

Json withBox(Json object, const Rect& box) {
    object.update({{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}});
    return object;
}

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

} // namespace mortar
