#include "libcore/base/json/json_field.h"

#include "libcore/base/error.h"
#include "libcore/base/json/json_parser.h"
#include "libcore/base/resources.h"
#include "libcore/base/text/phrases.h"
#include "libcore/base/text/spelling.h"
#include "libcore/base/text/unicode.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mortar {

struct JsonField::Document {
    SharedJson root;
    std::string file;
    std::set<const Json*> computed;
};

JsonField::JsonField(const JsonField& other) = default;
JsonField::JsonField(JsonField&& other) noexcept = default;
JsonField& JsonField::operator=(const JsonField& other) = default;
JsonField& JsonField::operator=(JsonField&& other) noexcept = default;
JsonField::~JsonField() = default;

JsonField::JsonField(std::shared_ptr<const Document> document, const Json& value, std::string key)
    : document_(std::move(document)), value_(&value), key_(std::move(key)) {}

JsonField JsonField::parse(std::string_view text, const std::string& fileName, std::string_view unread) {
    return of(parseJson(text, fileName, unread), fileName);
}

JsonField JsonField::of(Json value, const std::string& fileName) {
    const SharedJson root = std::make_shared<const Json>(std::move(value));
    return {std::make_shared<const Document>(Document{root, fileName}), *root, {}};
}

JsonField JsonField::ofResource(const std::string& path) {
    return parse(resource(path), path);
}

JsonField JsonField::child(const Json& value, std::string_view before, std::string_view step,
                           std::string_view after) const {
    std::string key;
    key.reserve(key_.size() + before.size() + step.size() + after.size());
    key.append(key_).append(before).append(step).append(after);
    return {document_, value, std::move(key)};
}

JsonField JsonField::replacedBy(const SharedJson& value, std::set<const Json*> computed) const {
    return {std::make_shared<const Document>(Document{value, document_->file, std::move(computed)}), *value,
            key_};
}

JsonField JsonField::member(const Json& value, std::string_view key) const {
    return child(value, key_.empty() ? "" : ".", key, "");
}

Place JsonField::place() const {
    return {document_->file, key_};
}

JsonField JsonField::operator[](std::string_view key) const {
    if (std::optional<JsonField> found = findNumbers(key))
        return std::move(*found);
    for (const auto& entry : value_->items())
        if (folded(trimmed(entry.key())) == key)
            fail(Message::tr(R"(the key "%1" is missing. Spell it exactly like that, and not as "%2".)")
                     .with(key, entry.key()));
    fail(Message::tr("the key \"%1\" is missing.").with(key));
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    std::optional<JsonField> found = findNumbers(key);
    if (found && found->value_->is_null())
        found.reset();
    return found;
}

std::optional<JsonField> JsonField::findNumbers(std::string_view key) const {
    requireObject();
    const auto found = value_->find(key);
    if (found == value_->end())
        return std::nullopt;
    return member(*found, key);
}

void JsonField::allowOnly(const std::vector<std::string_view>& keys) const {
    requireObject();
    for (const auto& entry : value_->get_ref<const Json::object_t&>())
        if (!includes(keys, entry.first))
            fail(Message::tr("unknown key \"%1\". %2")
                     .with(entry.first, suggestInsteadOf(entry.first, Names(keys.begin(), keys.end()))));
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const {
    requireObject();
    std::vector<std::pair<std::string, JsonField>> fields;
    for (const auto& entry : value_->items())
        fields.emplace_back(entry.key(), member(entry.value(), entry.key()));
    return fields;
}

std::vector<std::pair<std::string, JsonField>> JsonField::membersOf(std::string_view key) const {
    const std::optional<JsonField> object = find(key);
    return object ? object->members() : std::vector<std::pair<std::string, JsonField>>();
}

std::vector<JsonField> JsonField::itemsOf(std::string_view key, int most) const {
    const std::optional<JsonField> list = find(key);
    return list ? list->items(most) : std::vector<JsonField>();
}

std::vector<JsonField> JsonField::items(int most) const {
    if (!value_->is_array())
        failToBe(Message::tr("a list in [ ]"));
    if (std::ssize(*value_) > most)
        fail(Message::tr("there are %1, and the limit is %2.").with(value_->size(), most));
    std::vector<JsonField> fields;
    fields.reserve(value_->size());
    for (const Json& item : *value_)
        fields.push_back(child(item, "[", std::to_string(fields.size()), "]"));
    return fields;
}

std::vector<JsonField> JsonField::someItems(int most) const {
    std::vector<JsonField> fields = items(most);
    if (fields.empty())
        fail(Message::tr("the list is empty."));
    return fields;
}

void JsonField::requireFormat(std::string_view format) const {
    (*this)["format"].choice(std::span(&format, 1));
    if (const int version = (*this)["version"].integer(1, INT_MAX); version > newestVersion)
        (*this)["version"].fail(Message::tr("the file has version %1, and this Mortar reads up to version "
                                            "%2. Open it with a newer Mortar.")
                                    .with(version, newestVersion));
}

bool JsonField::isObject() const {
    return value_->is_object();
}

std::string JsonField::text() const {
    if (!value_->is_string())
        failToBe(Message::tr("text in quotes"));
    return value_->get<std::string>();
}

bool JsonField::flag() const {
    if (!value_->is_boolean())
        failToBe(Message::tr("true or false"));
    return value_->get<bool>();
}

int JsonField::integer(int least, int most) const {
    const double exact = value_->is_number() ? value_->get<double>() : std::nan("");
    const double value = document_->computed.contains(value_) ? std::round(exact) : exact;
    if (value < least || value > most || value != std::floor(value))
        failToBe(Message::tr("a whole number from %1 to %2").with(least, most));
    return static_cast<int>(value);
}

double JsonField::number(double least, double most) const {
    const double value = value_->is_number() ? value_->get<double>() : std::nan("");
    if (std::isnan(value) || value < least || value > most)
        failToBe(Message::tr("a number from %1 to %2")
                     .with(fmt::format("{:g}", least), fmt::format("{:g}", most)));
    return value;
}

std::vector<std::int64_t> JsonField::integers(std::int64_t least, std::int64_t most) const {
    if (!value_->is_array())
        failToBe(Message::tr("a list in [ ]"));
    std::vector<std::int64_t> numbers;
    numbers.reserve(value_->size());
    for (const Json& item : *value_) {
        if (!item.is_number_integer() || item.get<std::int64_t>() < least || item.get<std::int64_t>() > most)
            child(item, "[", std::to_string(numbers.size()), "]")
                .failToBe(Message::tr("a whole number from %1 to %2").with(least, most));
        numbers.push_back(item.get<std::int64_t>());
    }
    return numbers;
}

std::string JsonField::textOr(std::string_view key, std::string_view usual) const {
    const std::optional<JsonField> field = find(key);
    return field ? field->text() : std::string(usual);
}

bool JsonField::flagOr(std::string_view key, bool usual) const {
    const std::optional<JsonField> field = find(key);
    return field ? field->flag() : usual;
}

int JsonField::integerOr(std::string_view key, int usual, int least, int most) const {
    const std::optional<JsonField> field = findNumbers(key);
    return field ? field->integer(least, most) : usual;
}

double JsonField::numberOr(std::string_view key, double usual, double least, double most) const {
    const std::optional<JsonField> field = findNumbers(key);
    return field ? field->number(least, most) : usual;
}

Size JsonField::pair(Size least, Size most) const {
    if (!value_->is_array() || value_->size() != 2)
        failToBe(Message::tr("two whole numbers in [ ]"));
    const std::vector<JsonField> both = items();
    return {both[0].integer(least.width, most.width), both[1].integer(least.height, most.height)};
}

Point JsonField::point(int least, Point most) const {
    const Size both = pair({least, least}, {most.x, most.y});
    return {both.width, both.height};
}

void JsonField::failToFit() const {
    fail(Message::tr("this does not fit the rest of the file."));
}

int JsonField::choice(std::span<const std::string_view> keywords) const {
    const auto found = std::ranges::find(keywords, folded(trimmed(text())));
    if (found == keywords.end())
        fail(Message::tr("\"%1\" is not known here. %2")
                 .with(text(), suggestInsteadOf(text(), Names(keywords.begin(), keywords.end()))));
    return static_cast<int>(found - keywords.begin());
}

EnumSet<int> JsonField::choices(std::span<const std::string_view> keywords) const {
    EnumSet<int> set;
    for (const JsonField& item : someItems())
        set.insert(item.choice(keywords));
    return set;
}

std::string JsonField::name() const {
    if (const Message fault = faultOfName(text()); !fault.empty())
        fail(fault);
    return text();
}

std::string JsonField::nameAmong(const Names& known, const Message& complaint) const {
    std::string wanted = name();
    if (includes(known, wanted))
        return wanted;
    Names alike;
    for (const std::string& other : known)
        if (folded(trimmed(other)) == folded(trimmed(wanted)) && !includes(alike, other))
            alike.push_back(other);
    if (alike.size() == 1)
        return alike[0];
    fail(complaint.with(wanted, alike.empty() ? suggestInsteadOf(wanted, known)
                                              : Message::tr("Use %1.").with(listChoices(messagesOf(alike)))));
}

void JsonField::requireObject() const {
    if (!value_->is_object())
        failToBe(Message::tr("an object in { }"));
}

void JsonField::failToBe(const Message& expected) const {
    constexpr int longestQuoted = 40;
    if (value_->is_object() && (value_->contains("by") != value_->contains("at")))
        fail(Message::tr(R"(expected %1. If this is a curve, it needs both "by" and "at".)").with(expected));
    const std::string found = value_->dump();
    const std::string start = startOf(found, longestQuoted);
    fail(Message::tr("expected %1, but found %2.").with(expected, start == found ? found : start + "..."));
}

void JsonField::fail(const Message& cause) const {
    throw InputError(cause.at(place()));
}

} // namespace mortar
