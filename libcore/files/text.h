#pragma once

#include "libcore/base/geometry.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>
#include <string_view>

namespace mortar {

/// The translation context of all words that do not belong to one widget. In a function whose return type
/// starts with `std::`, lupdate needs it spelt `mortar::Text`.
class Text {
    Q_DECLARE_TR_FUNCTIONS(mortar::Text)
};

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
QStringList toTexts(std::span<const std::string_view> words);

/// Fills in %1, %2 and so on in one pass, so that a "%2" in a user's text stays as it is.
template <typename... Values>
QString phrase(const QString& pattern, const Values&... values) {
    return pattern.arg(toText(values)...);
}

/// "a, b and c"
QString listAll(QStringList items);
/// The same, but of a long list only the start: "a, b and 30 more".
QString listSome(QStringList items);
/// "a, b or c"
QString listChoices(QStringList items);

/// "100,000"
QString withSeparators(std::int64_t number);
/// "12.3"
QString decimal(double number);
/// "12.3%"
QString percent(double share);

/// A sentence that suggests the one of `known` most like `word`, or lists them if none is close.
QString suggestInsteadOf(const QString& word, const QStringList& known);

} // namespace mortar
