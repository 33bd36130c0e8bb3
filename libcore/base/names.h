#pragma once

#include "libcore/base/json_field.h"
#include "libcore/files/text.h"

#include <map>

namespace mortar {

/// Why some text cannot be a name; empty if it can. A name is text that every export can hold.
QString faultOfName(const QString& name);

QString nameIsTaken(const QString& name);

std::string readName(const JsonField& field);

template <typename Value>
QStringList namesIn(const std::map<std::string, Value>& named) {
    QStringList names;
    for (const auto& entry : named)
        names.push_back(toText(entry.first));
    return names;
}

/// The one of `known` that the field names, or the only one that differs just in letter case and in spaces at
/// its ends. `complaint` takes the name and a hint.
std::string readKnownName(const JsonField& field, const QStringList& known, const QString& complaint);

} // namespace mortar
