#include "libcore/base/json/json_parser.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"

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
        if (isUnread_ || longDepth_ > 0)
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
        if (longDepth_ > 0)
            return true;
        latestKey.assign(text, length);
        if (open_.size() == 1)
            isUnread_ = !unread.empty() && latestKey == unread;
        auto& members = open_.back()->get_ref<Json::object_t&>();
        if (!members.emplace(latestKey, nullptr).second)
            return fail(Message::tr("the key \"%1\" is given twice.").with(latestKey));
        if (members.size() > limits::jsonKeys)
            return fail(Message::tr("an object has more than %1 keys.").with(limits::jsonKeys));
        return isText(latestKey);
    }
    bool StartObject() { return longDepth_ > 0 ? deepen() : open(Json::value_t::object); }
    bool StartArray() {
        if (longDepth_ == 0 &&
            (open_.empty() || !open_.back()->is_object() || !includes(longLists, latestKey)))
            return open(Json::value_t::array);
        if (longDepth_ == 0)
            longStart_ = stream->src_;
        return deepen();
    }
    bool EndObject(rapidjson::SizeType /*members*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*items*/) {
        if (longDepth_ == 1)
            nextPlace() = Json::binary(std::vector<std::uint8_t>(longStart_, stream->src_ - 1));
        return close();
    }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

    std::string_view unread;
    std::span<const std::string_view> longLists;
    const rapidjson::MemoryStream* stream = nullptr;
    Json root;
    std::string latestKey;
    Message fault;

private:
    Json& nextPlace() {
        return open_.empty()              ? root
               : open_.back()->is_array() ? open_.back()->emplace_back()
                                          : open_.back()->back();
    }
    bool add(Json value) {
        if (longDepth_ == 0)
            nextPlace() = std::move(value);
        return true;
    }
    bool mayNest() {
        return std::ssize(open_) + longDepth_ < limits::jsonDepth ||
               fail(Message::tr("values are nested more than %1 deep.").with(limits::jsonDepth));
    }

    bool open(Json::value_t type) {
        if (!mayNest())
            return false;
        open_.push_back(&(nextPlace() = type));
        return true;
    }

    bool deepen() {
        ++longDepth_;
        return mayNest();
    }
    bool close() {
        if (longDepth_ > 0)
            --longDepth_;
        else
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
    /// How far within a list that stays text, and where that began.
    int longDepth_ = 0;
    const char* longStart_ = nullptr;
};

struct ListScanner : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ListScanner> {
    // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)
    bool Int(int value) const { return Double(value); }
    bool Uint(unsigned value) const { return Double(value); }
    bool Double(double value) const {
        (*number)(key, value);
        return true;
    }
    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        key.assign(text, length);
        return true;
    }
    bool EndObject(rapidjson::SizeType /*members*/) const {
        (*endOfObject)();
        return true;
    }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

    const std::function<void(std::string_view, double)>* number = nullptr;
    const std::function<void()>* endOfObject = nullptr;
    std::string key;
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

Json parseJson(std::string_view text, const std::string& fileName, std::string_view unread,
               std::span<const std::string_view> longLists) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    // nlohmann-json's own parser would be one call, but in no release up to 3.12 does it take a trailing
    // comma, which the manual promises and hand-written recipes have.
    constexpr unsigned asTyped = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                                 rapidjson::kParseNumbersAsStringsFlag;
    rapidjson::MemoryStream stream(text.data(), text.size());
    JsonBuilder builder;
    builder.unread = unread;
    builder.longLists = longLists;
    builder.stream = &stream;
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

void scanLongList(const Json& list, const std::function<void(std::string_view, double)>& number,
                  const std::function<void()>& endOfObject) {
    if (!list.is_binary())
        return;
    const std::string text = '[' + std::string(list.get_binary().begin(), list.get_binary().end()) + ']';
    rapidjson::StringStream stream(text.c_str());
    ListScanner scanner{{}, &number, &endOfObject};
    rapidjson::Reader().Parse<rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag>(stream,
                                                                                                   scanner);
}

} // namespace mortar
