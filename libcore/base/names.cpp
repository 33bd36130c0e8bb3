#include "libcore/base/names.h"

#include "libcore/base/limits.h"

namespace mortar {

QString faultOfName(const QString& name) {
    if (name.trimmed().isEmpty() || name.size() > limits::nameLength)
        return phrase(Text::tr("a name must have 1 to %1 characters."), limits::nameLength);
    // XML, and so a Tiled map, has no way to hold these.
    if (std::any_of(name.begin(), name.end(),
                    [](QChar letter) { return letter < u' ' || letter.isNonCharacter(); }))
        return Text::tr("a name cannot hold control characters, such as a tab or a line break.");
    return {};
}

QString nameIsTaken(const QString& name) {
    return phrase(Text::tr("the name \"%1\" is already in use."), name);
}

std::string readName(const JsonField& field) {
    std::string name = field.text();
    if (const QString fault = faultOfName(toText(name)); !fault.isEmpty())
        field.fail(fault);
    return name;
}

std::string readKnownName(const JsonField& field, const QStringList& known, const QString& complaint) {
    const QString wanted = toText(readName(field));
    if (known.contains(wanted))
        return wanted.toStdString();
    QStringList alike;
    for (const QString& name : known)
        if (name.trimmed().compare(wanted.trimmed(), Qt::CaseInsensitive) == 0)
            alike << name;
    alike.removeDuplicates();
    if (alike.size() == 1)
        return alike[0].toStdString();
    field.fail(phrase(complaint, wanted,
                      alike.isEmpty() ? suggestInsteadOf(wanted, known)
                                      : phrase(mortar::Text::tr("Use %1."), listChoices(alike))));
}

} // namespace mortar
