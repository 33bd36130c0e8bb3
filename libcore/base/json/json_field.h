#pragma once

#include "libcore/base/json/json.h"
#include "libcore/base/text/keywords.h"
#include "libcore/base/text/names.h"

#include <climits>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace mortar {

/// The format version of the recipes, dungeons and projects that Mortar writes. A version that only adds keys
/// needs no migration. One that changes a key's meaning must add one, such as `migrateUntypedKit`.
inline constexpr int newestVersion = 3;

/// A value in a JSON file that knows where it is. Every accessor is strict, and throws an InputError that
/// names the file and the key.
class JsonField {
public:
    /// As `parseJson`.
    static JsonField parse(std::string_view text, const std::string& fileName, std::string_view unread = {});
    static JsonField of(Json value, const std::string& fileName);
    static JsonField ofResource(const std::string& path);

    // Not inline, since each key that is read makes one.
    JsonField(const JsonField& other);
    JsonField(JsonField&& other) noexcept;
    JsonField& operator=(const JsonField& other);
    JsonField& operator=(JsonField&& other) noexcept;
    ~JsonField();

    JsonField operator[](std::string_view key) const;
    /// Nothing if the key is missing or null.
    std::optional<JsonField> find(std::string_view key) const;
    /// Nothing only if the key is missing: null for a number is a slip, which reading it then reports.
    std::optional<JsonField> findNumbers(std::string_view key) const;
    /// Any other key is an error that names the nearest of these.
    void allowOnly(const std::vector<std::string_view>& keys) const;
    std::vector<std::pair<std::string, JsonField>> members() const;
    /// None if the key is missing.
    std::vector<std::pair<std::string, JsonField>> membersOf(std::string_view key) const;
    std::vector<JsonField> items(int most = INT_MAX) const;
    /// At least one.
    std::vector<JsonField> someItems(int most = INT_MAX) const;
    /// No items if the key is missing.
    std::vector<JsonField> itemsOf(std::string_view key, int most = INT_MAX) const;

    /// Checks the `format` key, and refuses a `version` from a newer Mortar.
    void requireFormat(std::string_view format) const;

    /// As it is, for what is only passed on.
    const Json& value() const { return *value_; }
    bool isObject() const;
    std::string text() const;
    bool flag() const;
    int integer(int least, int most) const;
    double number(double least, double most) const;
    /// A list of whole numbers, however long.
    std::vector<std::int64_t> integers(std::int64_t least, std::int64_t most) const;
    // For another program's optional keys.
    std::string textOr(std::string_view key, std::string_view usual = {}) const;
    bool flagOr(std::string_view key, bool usual) const;
    int integerOr(std::string_view key, int usual, int least, int most) const;
    double numberOr(std::string_view key, double usual, double least, double most) const;
    /// A list of two whole numbers.
    Size pair(Size least, Size most) const;
    /// The same for a place, with `least` as the least of both.
    Point point(int least, Point most) const;
    /// The place of this text among `keywords`, in any letter case.
    int choice(std::span<const std::string_view> keywords) const;

    template <typename Enum>
    Enum keyword() const {
        return static_cast<Enum>(choice(Keywords<Enum>::all));
    }
    template <typename Enum>
    Enum keywordOr(std::string_view key, Enum usual) const {
        return find(key) ? (*this)[key].keyword<Enum>() : usual;
    }
    /// A position in a list of so many.
    int placeAmong(std::size_t count) const { return integer(0, static_cast<int>(count) - 1); }

    /// As `choice`, for a list of one or more.
    EnumSet<int> choices(std::span<const std::string_view> keywords) const;
    std::string name() const;
    /// Empty if the key is missing.
    std::string nameOr(std::string_view key) const { return find(key) ? (*this)[key].name() : std::string(); }
    /// The one of `known` that this names, or the only one that differs just in letter case and in spaces at
    /// its ends. `complaint` takes the name and a hint.
    std::string nameAmong(const Names& known, const Message& complaint) const;

    /// Another value in the same place. Within it, `integer` rounds the numbers at `computed` to the nearest.
    JsonField replacedBy(const SharedJson& value, std::set<const Json*> computed) const;
    /// The same value, with the name of what it describes added to its place in messages.
    JsonField named(const std::string& title) const { return child(*value_, " (", title, ")"); }
    Place place() const;
    [[noreturn]] void fail(const Message& cause) const;
    [[noreturn]] void failToFit() const;

private:
    /// What all fields of one document share.
    struct Document;

    JsonField(std::shared_ptr<const Document> document, const Json& value, std::string key);
    /// The three texts are added to the key.
    JsonField child(const Json& value, std::string_view before, std::string_view step,
                    std::string_view after) const;
    JsonField member(const Json& value, std::string_view key) const;
    void requireObject() const;
    [[noreturn]] void failToBe(const Message& expected) const;

    std::shared_ptr<const Document> document_;
    const Json* value_;
    /// As in `Place`.
    std::string key_;
};

template <typename Read>
auto readEach(const JsonField& list, const Read& read) {
    std::vector<decltype(read(list))> values;
    for (const JsonField& item : list.items())
        values.push_back(read(item));
    return values;
}

template <typename Read>
auto readNamed(const JsonField& object, const Read& read) {
    std::map<std::string, decltype(read(object))> values;
    for (const auto& entry : object.members())
        values.emplace(entry.first, read(entry.second));
    return values;
}

} // namespace mortar
