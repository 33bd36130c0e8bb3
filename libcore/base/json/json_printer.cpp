#include "libcore/base/json/json_printer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace mortar {
namespace {

/// Whether the value holds nothing deeper than `levels` levels of lists and objects.
bool isShallow(const Json& value, int levels) {
    return (!value.is_structured() && !value.is_binary()) ||
           (levels > 0 &&
            std::ranges::all_of(value, [levels](const Json& item) { return isShallow(item, levels - 1); }));
}

bool needsNoEscapes(const std::string& text) {
    return std::ranges::all_of(
        text, [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; });
}

/// As `dump` does. That sets up a serializer for each call, which takes longer than printing most values.
void printText(const std::string& text, std::string& out) {
    if (needsNoEscapes(text))
        ((out += '"') += text) += '"';
    else
        out += Json(text).dump();
}

void printScalar(const Json& value, std::string& out) {
    if (value.is_string())
        printText(value.get_ref<const std::string&>(), out);
    else if (value.type() == Json::value_t::number_integer)
        out += fmt::format_int(value.get<std::int64_t>()).c_str();
    else if (value.is_boolean())
        out += value.get<bool>() ? "true" : "false";
    else
        out += value.is_null() ? "null" : value.dump();
}

/// The length of a value as `dump` prints it, or any length over `most`.
std::size_t compactLength(const Json& value, std::size_t most, std::string& scratch) {
    if (!value.is_structured()) {
        scratch.clear();
        printScalar(value, scratch);
        return scratch.size();
    }
    std::size_t length = value.empty() ? 2 : 1;
    for (auto item = value.begin(), end = value.end(); item != end && length <= most; ++item) {
        if (value.is_object())
            length +=
                1 + (needsNoEscapes(item.key()) ? item.key().size() + 2 : Json(item.key()).dump().size());
        length += 1 + compactLength(*item, most, scratch);
    }
    return length;
}

bool fitsOnOneLine(const Json& value) {
    constexpr std::size_t width = 140;
    const bool isPicture = value.is_array() && value.size() > 4 && value.front().is_string();
    const bool isRowOfNumbers = value.is_array() && (value.empty() || value.front().is_number() ||
                                                     (value.front().is_array() && value.front().size() == 2));
    std::string scratch;
    return isRowOfNumbers || (value.size() < width && isShallow(value, 3) && !isPicture &&
                              compactLength(value, width, scratch) <= width);
}

/// `indent` is negative within a value that is kept on one line.
void printValue(const Json& value, int indent, std::string& out) {
    if (value.is_binary()) {
        const Json::binary_t& items = value.get_binary();
        out.append("[").append(reinterpret_cast<const char*>(items.data()), items.size()).append("]");
        return;
    }
    if (!value.is_structured()) {
        printScalar(value, out);
        return;
    }
    const bool oneLine = indent < 0 || (indent > 0 && fitsOnOneLine(value));
    out += value.is_object() ? '{' : '[';
    for (auto first = value.begin(), item = first, end = value.end(); item != end; ++item) {
        if (item != first)
            out += oneLine ? ", " : ",";
        if (!oneLine)
            out.append(1, '\n').append(indent + 2, ' ');
        if (value.is_object()) {
            printText(item.key(), out);
            out += ": ";
        }
        printValue(*item, oneLine ? -1 : indent + 2, out);
    }
    if (!oneLine)
        out.append(1, '\n').append(indent, ' ');
    out += value.is_object() ? '}' : ']';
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
    return numberRows(grid, [&numberAt](int y, std::span<std::int64_t> row) {
        for (int x = 0; x < std::ssize(row); ++x)
            row[x] = numberAt({x, y});
    });
}

Json numberRows(Size grid, const std::function<void(int, std::span<std::int64_t>)>& fillRow) {
    constexpr std::size_t longestNumber = 21;
    std::vector<std::uint8_t> text;
    text.reserve(3 * grid.area());
    std::vector<std::int64_t> row(grid.width);
    std::vector<char> line(1 + longestNumber * grid.width, '\n');
    for (int y = 0; y < grid.height; ++y) {
        std::ranges::fill(row, 0);
        fillRow(y, row);
        char* end = line.data() + 1;
        for (const std::int64_t number : row) {
            // Most cells of most layers are empty.
            if (number == 0)
                *end++ = '0';
            else
                end = std::to_chars(end, end + longestNumber, number).ptr;
            *end++ = ',';
        }
        text.insert(text.end(), line.data(), end);
    }
    text.back() = '\n';
    return Json::binary(std::move(text));
}

SharedJson share(Json value) {
    return std::make_shared<const Json>(std::move(value));
}

Json jsonResult(std::string_view format, int version) {
    return {{"format", format}, {"version", version}};
}

Json withBox(Json object, const Rect& box) {
    object["x"] = box.x;
    object["y"] = box.y;
    object["width"] = box.width;
    object["height"] = box.height;
    return object;
}

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

} // namespace mortar
