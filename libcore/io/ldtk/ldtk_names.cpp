#include "libcore/io/ldtk/ldtk_names.h"

#include "libcore/base/error.h"
#include "libcore/base/text/unicode.h"
#include "libcore/io/files/text.h"

#include <QRegularExpression>

#include <fmt/format.h>
#include <unicode/translit.h>

#include <mutex>

namespace mortar {
namespace {

bool isAscii(const std::string& text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::string transliterated(const std::string& name) {
    // Making a transliterator takes a tenth of a second, and one cannot be used by two threads at once.
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    static const std::unique_ptr<const icu::Transliterator> toLatin = [] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<const icu::Transliterator> made(
            icu::Transliterator::createInstance("Any-Latin; Latin-ASCII", UTRANS_FORWARD, status));
        if (made == nullptr)
            throw JobError(Message::pattern("ICU: %1").with(std::string_view(u_errorName(status))));
        return made;
    }();
    icu::UnicodeString text = icu::UnicodeString::fromUTF8(name);
    toLatin->transliterate(text);
    std::string latin;
    text.toUTF8String(latin);
    return latin;
}

QString cleanedName(const std::string& name) {
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString cleaned = toText(inAscii(name)).replace(others, "_");
    return cleaned.isEmpty() || cleaned == u'_' ? "unnamed" : cleaned[0].isDigit() ? u'_' + cleaned : cleaned;
}

QString inStyle(QString identifier, std::string_view style) {
    if (const qsizetype first = identifier.startsWith(u'_') ? 1 : 0; style == "Capitalize")
        identifier[first] = identifier[first].toUpper();
    return style == "Uppercase"   ? identifier.toUpper()
           : style == "Lowercase" ? identifier.toLower()
                                  : identifier;
}

} // namespace

std::string inAscii(const std::string& name) {
    if (isAscii(name))
        return name;
    std::string ascii;
    for (const char32_t letter : lettersOf(transliterated(name)))
        ascii += letter < 0x80 ? std::string(1, static_cast<char>(letter))
                               : fmt::format(" U{:04X} ", static_cast<std::uint32_t>(letter));
    return trimmed(ascii);
}

std::string ldtkName(const std::string& name, const Names& taken) {
    const std::string stem = cleanedName(name).toStdString();
    std::string unique = stem;
    for (int number = 2; findName(taken, unique) != none; ++number)
        unique = fmt::format("{}{}{}", stem, stem.ends_with('_') ? "" : "_", number);
    return unique;
}

Names ldtkNamesOf(const Names& names) {
    Names made(names.size());
    for (const bool wantsValid : {true, false})
        for (std::size_t index = 0; index < names.size(); ++index)
            if ((cleanedName(names[index]) == toText(names[index])) == wantsValid)
                made[index] = ldtkName(names[index], made);
    return made;
}

Names ldtkEnumValues(const Names& choices, std::string_view style) {
    static const QRegularExpression letterOrDigit("[A-Za-z0-9]");
    Names values;
    for (const std::string& choice : choices) {
        if (!isAscii(choice) || !toText(choice).contains(letterOrDigit))
            return {};
        const std::string value = inStyle(cleanedName(choice), style).toStdString();
        if (findName(values, value) != none)
            return {};
        values.push_back(value);
    }
    return values;
}

} // namespace mortar
