#pragma once

#include <QStringList>

namespace mortar {

/// One line of RFC 4180. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
inline QByteArray csvLine(QStringList cells) {
    for (QString& cell : cells) {
        bool isNumber = false;
        cell.toDouble(&isNumber);
        if (const QString start = cell.trimmed().left(1);
            !isNumber && !start.isEmpty() && QString("=+-@").contains(start))
            cell.prepend(u'\'');
        if (cell.contains(u',') || cell.contains(u';') || cell.contains(u'"') || cell.contains(u'\n'))
            cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
    }
    return cells.join(u',').toUtf8().append("\r\n");
}

/// Without it, spreadsheets do not read a file as UTF-8.
inline const char* const byteOrderMark = "\xef\xbb\xbf";

} // namespace mortar
