#include "libcore/base/text/message.h"

#include "libcore/base/text/unicode.h"

#include <fmt/core.h>

#include <cmath>

namespace mortar {
namespace {

std::string counted(std::string text, int count) {
    if (count == none)
        return text;
    for (std::size_t bar = 0; (bar = text.find('|')) != std::string::npos;) {
        const std::size_t open = text.rfind('{', bar);
        const std::size_t close = text.find('}', bar);
        text.replace(open, close + 1 - open,
                     count == 1 ? text.substr(open + 1, bar - open - 1)
                                : text.substr(bar + 1, close - bar - 1));
    }
    if (const std::size_t at = text.find("%n"); at != std::string::npos)
        text.replace(at, 2, std::to_string(count));
    return text;
}

/// Control characters would act on a terminal, so each is shown by its sign.
std::string withControlsShown(std::string_view text) {
    std::string shown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte < 0x20 || byte == 0x7f) {
            shown += textOf(std::u32string(1, byte == 0x7f ? U'\u2421' : U'\u2400' + byte));
        } else if (byte == 0xc2 && at + 1 < text.size() &&
                   (static_cast<unsigned char>(text[at + 1]) & 0xe0U) == 0x80) {
            shown += "\ufffd";
            ++at;
        } else {
            shown += text[at];
        }
    }
    return shown;
}

std::string filledIn(const std::string& text, const std::vector<std::string>& arguments) {
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const int argument = text[at] == '%' ? text[at + 1] - '1' : none;
        if (argument >= 0 && argument < std::ssize(arguments)) {
            filled += arguments[argument];
            ++at;
        } else {
            filled += text[at];
        }
    }
    return filled;
}

} // namespace

struct Message::Content {
    enum class Kind : std::uint8_t { Text, Pattern, Translated, Number, List };

    Kind kind = Kind::Text;
    /// The text, the template, or what stands between a list's parts.
    std::string text;
    const char* comment = nullptr;
    /// A plural's count, or a number's decimals.
    int count = none;
    double value = 0;
    Messages arguments;
};

std::string Language::translate(const char* source, const char* /*comment*/, int /*count*/) const {
    return source;
}

std::string Language::number(double value, int decimals) const {
    // An exact half is rounded up as people do it, where fmt would round it to even.
    const bool isHalf = std::fmod(std::abs(std::ldexp(value, decimals + 1)), 2) == 1;
    std::string digits = fmt::format("{:.{}f}", isHalf ? std::nextafter(value, 2 * value) : value, decimals);
    const std::size_t first = digits.find_first_not_of('-');
    for (std::size_t end = std::min(digits.find('.'), digits.size()); end > first + 3;)
        digits.insert(end -= 3, 1, ',');
    return digits;
}

Message::Message(std::string_view text)
    : content_(text.empty() ? nullptr : of({.text = withControlsShown(text)}).content_) {}

Message::Message(Size size) : Message(fmt::format("{}x{}", size.width, size.height)) {}

Message::Message(const Message& other) noexcept = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::of(Content content) {
    Message message;
    message.content_ = std::make_shared<const Content>(std::move(content));
    return message;
}

Message Message::tr(const char* source, const char* comment, int count) {
    return of({Content::Kind::Translated, source, comment, count});
}

Message Message::pattern(std::string_view text) {
    return of({Content::Kind::Pattern, std::string(text)});
}

Message Message::number(double value, int decimals) {
    return of({.kind = Content::Kind::Number, .count = decimals, .value = value});
}

Message Message::withAll(std::initializer_list<Message> arguments) const {
    Content content = *content_;
    content.arguments = arguments;
    return of(std::move(content));
}

Message Message::at(const Place& place) const {
    if (place.line > 0)
        return Message::tr("%1: line %2: %3").with(place.file, place.line, *this);
    return pattern(place.key.empty() ? "%1: %3" : "%1: %2: %3").with(place.file, place.key, *this);
}

std::string Message::in(const Language& language) const {
    if (empty())
        return {};
    const Content& content = *content_;
    std::vector<std::string> arguments;
    for (const Message& argument : content.arguments)
        arguments.push_back(argument.in(language));
    switch (content.kind) {
    case Content::Kind::Text: break;
    case Content::Kind::Pattern: return filledIn(content.text, arguments);
    case Content::Kind::Translated:
        return filledIn(
            counted(language.translate(content.text.c_str(), content.comment, content.count), content.count),
            arguments);
    case Content::Kind::Number: return language.number(content.value, content.count);
    case Content::Kind::List: {
        std::string all;
        for (const std::string& part : arguments)
            all += (&part == arguments.data() ? "" : content.text) + part;
        return all;
    }
    }
    return content.text;
}

bool Message::operator==(const Message& other) const {
    return in(english) == other.in(english);
}

Message joined(const Messages& parts, std::string_view separator) {
    return parts.empty() ? Message()
                         : Message::of({.kind = Message::Content::Kind::List,
                                        .text = std::string(separator),
                                        .arguments = parts});
}

} // namespace mortar
