#include "libcore/base/json_parser.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/unicode.h"

#include <nlohmann/json.hpp>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <charconv>

namespace mortar {
namespace {

Message numberIsTooLarge(std::string_view number) {
    return Message::tr("the number %1 is too large.").with(number.substr(0, 40));
}

/// Puts a value together from the parser's events. One that returns false ends the parsing, and leaves
/// `fault`.
class JsonBuilder : public rapidjson::BaseReaderHandler<> {
public:
    // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON's
    // names.
    bool Null() { return add(nullptr); }
    bool Bool(bool value) { return add(value); }
    bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*copy*/) {
        if (isUnread_)
            return true;
        std::int64_t whole = 0;
        if (const auto read = std::from_chars(digits, digits + length, whole);
            read.ptr == digits + length && read.ec == std::errc())
            return add(whole);
        Json number = Json::parse(digits, digits + length, nullptr, false);
        return number.is_number() ? add(std::move(number)) : fail(numberIsTooLarge({digits, length}));
    }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        return isText({text, length}) && add(std::string(text, length));
    }
    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        latestKey.assign(text, length);
        if (open_.size() == 1)
            isUnread_ = !unread.empty() && latestKey == unread;
        if (open_.back()->contains(latestKey))
            return fail(Message::tr("the key \"%1\" is given twice.").with(latestKey));
        if (open_.back()->size() == limits::jsonKeys)
            return fail(Message::tr("an object has more than %1 keys.").with(limits::jsonKeys));
        return isText(latestKey);
    }
    bool StartObject() { return open(Json::object()); }
    bool StartArray() { return open(Json::array()); }
    bool EndObject(rapidjson::SizeType /*members*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*items*/) { return close(); }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

    std::string_view unread;
    Json root;
    std::string latestKey;
    Message fault;

private:
    Json& nextPlace() {
        return open_.empty()              ? root
               : open_.back()->is_array() ? open_.back()->emplace_back()
                                          : (*open_.back())[latestKey];
    }
    bool add(Json value) {
        nextPlace() = std::move(value);
        return true;
    }
    bool open(Json empty) {
        if (open_.size() == limits::jsonDepth)
            return fail(Message::tr("values are nested more than %1 deep.").with(limits::jsonDepth));
        open_.push_back(&(nextPlace() = std::move(empty)));
        return true;
    }
    bool close() {
        open_.pop_back();
        return true;
    }
    bool isText(std::string_view text) {
        return isUtf8(text) || fail(Message::tr("this is not UTF-8 or UTF-16 text. Save the file as UTF-8."));
    }
    bool fail(Message cause) {
        fault = std::move(cause);
        return false;
    }

    std::vector<Json*> open_;
    bool isUnread_ = false;
};

/// Moves `at` back, if the cause lies before the place where the parser gave up.
Message describeSyntaxError(rapidjson::ParseErrorCode code, std::string_view text, std::size_t& at,
                            const std::string& latestKey) {
    const auto isDigitAt = [text](std::size_t place) {
        return place < text.size() && text[place] >= '0' && text[place] <= '9';
    };
    if (code == rapidjson::kParseErrorObjectMissName && isDigitAt(at - 2) && text[at - 1] == ',' &&
        isDigitAt(at))
        return Message::tr("write the number for \"%1\" with a decimal point, not a comma.").with(latestKey);
    if (code == rapidjson::kParseErrorNumberTooBig)
        return numberIsTooLarge(text.substr(at, text.find_first_not_of("+-.0123456789eE", at) - at));
    if (code == rapidjson::kParseErrorUnspecificSyntaxError && at == text.size() && !text.ends_with('/')) {
        at = text.rfind("/*");
        return Message::tr("this comment is never closed.");
    }
    const std::string_view sentence = rapidjson::GetParseError_En(code);
    return Message::tr("this is not valid JSON (%1).").with(folded(sentence.substr(0, sentence.size() - 1)));
}

} // namespace

Json parseJson(std::string_view text, const std::string& fileName, std::string_view unread) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    // RapidJSON reads because nlohmann-json 3.11 takes no trailing comma.
    constexpr unsigned asTyped = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                                 rapidjson::kParseNumbersAsStringsFlag;
    rapidjson::MemoryStream stream(text.data(), text.size());
    JsonBuilder builder;
    builder.unread = unread;
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<asTyped>(stream, builder);
    if (!result.IsError())
        return std::move(builder.root);
    if (result.Code() == rapidjson::kParseErrorDocumentEmpty)
        throw InputError(Message::tr("the file is empty.").at({fileName}));

    std::size_t at = result.Offset();
    const Message cause = builder.fault.empty()
                              ? describeSyntaxError(result.Code(), text, at, builder.latestKey)
                              : builder.fault;
    const auto line = static_cast<int>(std::count(text.begin(), text.begin() + at, '\n')) + 1;
    throw InputError(cause.at({.file = fileName, .line = line}));
}

} // namespace mortar
