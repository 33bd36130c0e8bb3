#pragma once

#include "libcore/base/geometry.h"

#include <QStringList>

#include <nlohmann/json_fwd.hpp>

#include <climits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace mortar {

/// A value in a JSON file that knows where it is. Every accessor is strict, and throws an InputError that
/// names the file and the key.
class JsonField {
public:
    /// Reads JSON as people save it: with comments, trailing commas, a byte order mark, or in UTF-16.
    static JsonField parse(const QByteArray& bytes, const QString& fileName);
    static JsonField load(const QString& path);

    JsonField operator[](std::string_view key) const;
    /// Nothing if the key is missing or null.
    std::optional<JsonField> find(std::string_view key) const;
    /// Any other key is an error that names the nearest of these.
    void allowOnly(std::initializer_list<std::string_view> keys) const;
    std::vector<std::pair<std::string, JsonField>> members() const;
    std::vector<JsonField> items(int most = INT_MAX) const;
    /// No items if the key is missing.
    std::vector<JsonField> itemsOf(std::string_view key, int most = INT_MAX) const;

    /// Checks the `format` key, and refuses a `version` from a newer Mortar.
    void requireFormat(std::string_view format) const;

    std::string text() const;
    bool flag() const;
    int integer(int least, int most) const;
    double number(double least, double most) const;
    /// A list of two whole numbers.
    Size pair(Size least, Size most) const;
    /// The place of this text among `keywords`, in any letter case.
    int choice(std::span<const std::string_view> keywords) const;

    /// The same value, with the name of what it describes added to its place in messages.
    JsonField named(const std::string& name) const;
    QString fault(const QString& cause) const;
    [[noreturn]] void fail(const QString& cause) const;

private:
    using Value = std::shared_ptr<const nlohmann::ordered_json>;

    JsonField(Value value, QString fileName, QString place);
    JsonField child(const nlohmann::ordered_json& value, const QString& step) const;
    JsonField member(const nlohmann::ordered_json& value, std::string_view key) const;
    void require(bool holds, const QString& expected) const;

    Value value_;
    QString fileName_;
    QString place_;
};

} // namespace mortar
