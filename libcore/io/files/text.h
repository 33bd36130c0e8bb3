#pragma once

#include "libcore/base/text/names.h"
#include "libcore/base/text/phrases.h"

#include <QStringList>

namespace mortar {

// Between the core's text and Qt's.

inline QString toText(const QString& text) {
    return text;
}
inline QString toText(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
template <std::integral Number>
QString toText(Number number) {
    return QString::number(number);
}
inline QString toText(Size size) {
    return toText(size.width) + u'x' + toText(size.height);
}
inline QString toText(const Message& message, const Language& language) {
    return toText(message.in(language));
}

template <typename Items, typename... InLanguage>
QStringList toTexts(const Items& items, const InLanguage&... language) {
    QStringList texts;
    for (const auto& item : items)
        texts.push_back(toText(item, language...));
    return texts;
}

inline Names toNames(const QStringList& texts) {
    Names names;
    for (const QString& text : texts)
        names.push_back(text.toStdString());
    return names;
}

inline QByteArray toBytes(const std::string& text) {
    return QByteArray::fromStdString(text);
}

/// Fills in %1, %2 and so on in one pass, so that a "%2" in a user's text stays as it is.
template <typename... Values>
QString phrase(const QString& pattern, const Values&... values) {
    return pattern.arg(toText(values)...);
}

} // namespace mortar
