#include "libcore/base/json/json_printer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <climits>

namespace mortar {
namespace {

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
    if (value.is_string()) {
        printText(value.get_ref<const std::string&>(), out);
    } else if (value.type() == Json::value_t::number_integer) {
        const fmt::format_int digits(value.get<std::int64_t>());
        out += std::string_view(digits.data(), digits.size());
    } else if (value.is_boolean()) {
        out += value.get<bool>() ? "true" : "false";
    } else if (value.is_binary()) {
        const Json::binary_t& items = value.get_binary();
        ((out += '[') += std::string_view(reinterpret_cast<const char*>(items.data()), items.size())) += ']';
    } else {
        out += value.is_null() ? "null" : value.dump();
    }
}

/// Calls `visit(key, item)` with each item of a list or an object, until it returns false. A list has null
/// keys.
template <typename Visit>
bool allItems(const Json& value, Visit visit) {
    return value.is_array()
               ? std::ranges::all_of(value.get_ref<const Json::array_t&>(),
                                     [&](const Json& item) { return visit(nullptr, item); })
               : std::ranges::all_of(value.get_ref<const Json::object_t&>(),
                                     [&](const auto& member) { return visit(&member.first, member.second); });
}

/// Gives up, and returns false, at a value that nests deeper than `levels`, at a `printedList`, which has
/// line breaks, or once `out` is longer than `limit`. The spaces after commas and colons do not count, so
/// each raises the limit.
bool printOnOneLine(const Json& value, int levels, std::size_t& limit, std::string& out) {
    if (!value.is_structured()) {
        if (value.is_binary())
            return false;
        printScalar(value, out);
        return out.size() <= limit;
    }
    if (levels == 0)
        return false;
    out += value.is_object() ? '{' : '[';
    const std::size_t start = out.size();
    const auto printSeparator = [&](char sign) {
        (out += sign) += ' ';
        ++limit;
    };
    const bool fits = allItems(value, [&](const std::string* key, const Json& item) {
        if (out.size() > start)
            printSeparator(',');
        if (key != nullptr) {
            printText(*key, out);
            printSeparator(':');
        }
        return printOnOneLine(item, levels - 1, limit, out);
    });
    out += value.is_object() ? '}' : ']';
    return fits && out.size() <= limit;
}

/// Prints a list or an object that belongs on one line, and returns whether this is one.
bool printIfShort(const Json& value, std::string& out) {
    constexpr std::size_t width = 140;
    constexpr int mostLevels = 3;
    const bool isPicture = value.is_array() && value.size() > 4 && value.front().is_string();
    const bool isRowOfNumbers = value.is_array() && (value.empty() || value.front().is_number() ||
                                                     (value.front().is_array() && value.front().size() == 2));
    const std::size_t start = out.size();
    // The limit is raised on the way, and must not overflow.
    std::size_t limit = isRowOfNumbers ? out.max_size() / 2 : start + width;
    if (!isPicture && printOnOneLine(value, isRowOfNumbers ? INT_MAX : mostLevels, limit, out))
        return true;
    out.resize(start);
    return false;
}

void printValue(const Json& value, int indent, std::string& out) {
    if (!value.is_structured()) {
        printScalar(value, out);
        return;
    }
    if (indent > 0 && printIfShort(value, out))
        return;
    out += value.is_object() ? '{' : '[';
    const std::size_t start = out.size();
    allItems(value, [&](const std::string* key, const Json& item) {
        if (out.size() > start)
            out += ',';
        (out += '\n').append(indent + 2, ' ');
        if (key != nullptr) {
            printText(*key, out);
            (out += ':') += ' ';
        }
        printValue(item, indent + 2, out);
        return true;
    });
    (out += '\n').append(indent, ' ');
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
        for (auto next = row.begin(); next != row.end();) {
            // Most cells of most layers are empty.
            if (constexpr std::string_view zeros = "0,0,0,0,";
                row.end() - next >= 4 && (next[0] | next[1] | next[2] | next[3]) == 0) {
                end = std::copy_n(zeros.data(), zeros.size(), end);
                next += 4;
            } else {
                end = std::to_chars(end, end + longestNumber, *next++).ptr;
                *end++ = ',';
            }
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
