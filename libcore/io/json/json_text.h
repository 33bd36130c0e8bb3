#pragma once

#include <QByteArray>
#include <QString>
#include <nlohmann/json_fwd.hpp>

namespace mortar {

/// Keeps keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Throws an InputError that names the line. Repeated keys and deep nesting are errors.
Json parseJson(const QByteArray& bytes, const QString& fileName);

/// Indented, with each short or flat value on one line, so that files read and diff well.
QByteArray printJson(const Json& value);

/// The `format` and `version` that every JSON result starts with.
Json jsonResult(std::string_view format);

} // namespace mortar
