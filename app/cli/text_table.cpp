#include "app/cli/text_table.h"

#include "app/cli/commands.h"

namespace mortar::cli {

QStringList layOutTable(const TextTable& table) {
    std::vector rows{toTexts(table.headings)};
    for (const Messages& row : table.rows)
        rows.push_back(toTexts(row));
    std::vector<qsizetype> widths(table.headings.size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QStringList lines{QString()};
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 3);
        lines.push_back("  " + line.trimmed());
    }
    return lines;
}

} // namespace mortar::cli
