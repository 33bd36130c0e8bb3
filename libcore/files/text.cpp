#include "libcore/files/text.h"

#include "libcore/files/language.h"

#include <numeric>

namespace mortar {
namespace {

QString joinWithLast(const QString& pattern, QStringList items) {
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return phrase(pattern, items.join(", "), last);
}

qsizetype editDistance(const QString& one, const QString& other) {
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at <= other.size(); ++at) {
            const qsizetype replaced = diagonal + (letter.toLower() == other[at - 1].toLower() ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QStringList toTexts(std::span<const std::string_view> words) {
    QStringList texts;
    for (const std::string_view word : words)
        texts.push_back(toText(word));
    return texts;
}

QString listAll(QStringList items) {
    return joinWithLast(Text::tr("%1 and %2"), std::move(items));
}

QString listSome(QStringList items) {
    constexpr int mostListed = 10;
    if (items.size() > mostListed + 1)
        items = items.mid(0, mostListed) << phrase(Text::tr("%1 more"), items.size() - mostListed);
    return listAll(std::move(items));
}

QString listChoices(QStringList items) {
    return joinWithLast(Text::tr("%1 or %2"), std::move(items));
}

QString withSeparators(std::int64_t number) {
    return numberLocale().toString(static_cast<qlonglong>(number));
}

QString decimal(double number) {
    return numberLocale().toString(number, 'f', 1);
}

QString percent(double share) {
    return phrase(Text::tr("%1%"), decimal(100 * share));
}

QString suggestInsteadOf(const QString& word, const QStringList& known) {
    constexpr qsizetype longestCompared = 64;
    constexpr qsizetype mostListed = 16;
    const auto distanceTo = [&word](const QString& name) {
        return editDistance(word.left(longestCompared), name.left(longestCompared));
    };
    const auto nearest =
        std::min_element(known.begin(), known.end(), [&](const QString& one, const QString& other) {
            return distanceTo(one) < distanceTo(other);
        });
    if (nearest == known.end())
        return {};
    if (2 * distanceTo(*nearest) <= nearest->size() || known.size() > mostListed)
        return phrase(Text::tr("Did you mean \"%1\"?"), *nearest);
    return phrase(Text::tr("Use %1."), listChoices(known));
}

} // namespace mortar
