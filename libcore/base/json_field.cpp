#include "libcore/base/json_field.h"

#include "libcore/base/error.h"
#include "libcore/base/json_text.h"
#include "libcore/base/limits.h"
#include "libcore/files/files.h"
#include "libcore/files/text.h"

#include <nlohmann/json.hpp>

#include <climits>

namespace mortar {

JsonField::JsonField(Value value, QString fileName, QString place)
    : value_(std::move(value)), fileName_(std::move(fileName)), place_(std::move(place)) {}

JsonField JsonField::parse(const QByteArray& bytes, const QString& fileName) {
    return {std::make_shared<const Json>(parseJson(bytes, fileName)), fileName, {}};
}

JsonField JsonField::load(const QString& path) {
    return parse(readFile(path, limits::jsonMegabytes), path);
}

JsonField JsonField::child(const Json& value, const QString& step) const {
    return {Value(value_, &value), fileName_, place_ + step};
}

JsonField JsonField::member(const Json& value, std::string_view key) const {
    return child(value, (place_.isEmpty() ? "" : ".") + toText(key));
}

JsonField JsonField::named(const std::string& name) const {
    return child(*value_, phrase(" (%1)", name));
}

JsonField JsonField::operator[](std::string_view key) const {
    std::optional<JsonField> found = find(key);
    if (!found)
        fail(phrase(Text::tr("the key \"%1\" is missing."), key));
    return *found;
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    require(value_->is_object(), Text::tr("an object in { }"));
    const auto found = value_->find(std::string(key));
    if (found == value_->end() || found->is_null())
        return std::nullopt;
    return member(*found, key);
}

void JsonField::allowOnly(std::initializer_list<std::string_view> keys) const {
    for (const auto& entry : members())
        if (std::find(keys.begin(), keys.end(), entry.first) == keys.end())
            fail(phrase(Text::tr("unknown key \"%1\". %2"), entry.first,
                        suggestInsteadOf(toText(entry.first), toTexts(keys))));
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const {
    require(value_->is_object(), Text::tr("an object in { }"));
    std::vector<std::pair<std::string, JsonField>> fields;
    for (const auto& entry : value_->items())
        fields.emplace_back(entry.key(), member(entry.value(), entry.key()));
    return fields;
}

std::vector<JsonField> JsonField::itemsOf(std::string_view key, int most) const {
    const std::optional<JsonField> list = find(key);
    return list ? list->items(most) : std::vector<JsonField>();
}

std::vector<JsonField> JsonField::items(int most) const {
    require(value_->is_array(), Text::tr("a list in [ ]"));
    if (std::ssize(*value_) > most)
        fail(phrase(Text::tr("there are %1, and the limit is %2."), value_->size(), most));
    std::vector<JsonField> fields;
    for (const Json& item : *value_)
        fields.push_back(child(item, phrase("[%1]", fields.size())));
    return fields;
}

void JsonField::requireFormat(std::string_view format) const {
    (*this)["format"].choice(std::span(&format, 1));
    if (const int version = (*this)["version"].integer(1, INT_MAX); version > 1)
        (*this)["version"].fail(phrase(
            Text::tr(
                "the file has version %1, and this Mortar reads version 1. Open it with a newer Mortar."),
            version));
}

std::string JsonField::text() const {
    require(value_->is_string(), Text::tr("text in quotes"));
    return value_->get<std::string>();
}

bool JsonField::flag() const {
    require(value_->is_boolean(), Text::tr("true or false"));
    return value_->get<bool>();
}

int JsonField::integer(int least, int most) const {
    const double value = value_->is_number() ? value_->get<double>() : std::nan("");
    require(value >= least && value <= most && value == std::floor(value),
            phrase(Text::tr("a whole number from %1 to %2"), least, most));
    return static_cast<int>(value);
}

double JsonField::number(double least, double most) const {
    const double value = value_->is_number() ? value_->get<double>() : std::nan("");
    require(value >= least && value <= most,
            phrase(Text::tr("a number from %1 to %2"), QString::number(least), QString::number(most)));
    return value;
}

Size JsonField::pair(Size least, Size most) const {
    require(value_->is_array() && value_->size() == 2, Text::tr("two whole numbers in [ ]"));
    const std::vector<JsonField> both = items();
    return {both[0].integer(least.width, most.width), both[1].integer(least.height, most.height)};
}

int JsonField::choice(std::span<const std::string_view> keywords) const {
    const QString word = toText(text());
    const QStringList known = toTexts(keywords);
    const qsizetype index = known.indexOf(word.trimmed().toLower());
    if (index < 0)
        fail(phrase(Text::tr("\"%1\" is not known here. %2"), word, suggestInsteadOf(word, known)));
    return static_cast<int>(index);
}

void JsonField::require(bool holds, const QString& expected) const {
    if (holds)
        return;
    constexpr int longestQuoted = 40;
    const QString found = toText(value_->dump());
    fail(phrase(Text::tr("expected %1, but found %2."), expected,
                found.size() > longestQuoted ? found.left(longestQuoted) + "..." : found));
}

QString JsonField::fault(const QString& cause) const {
    return place_.isEmpty() ? phrase("%1: %2", fileName_, cause)
                            : phrase("%1: %2: %3", fileName_, place_, cause);
}

void JsonField::fail(const QString& cause) const {
    throw InputError(fault(cause));
}

} // namespace mortar
