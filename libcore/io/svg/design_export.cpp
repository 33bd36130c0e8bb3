#include "libcore/io/export_formats.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/svg/design_map.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

namespace mortar {
namespace {

/// Qt stamps a PDF with the time and its zone, which would make two exports differ.
QByteArray withFixedDate(QByteArray pdf) {
    const QByteArray key = "/CreationDate (D:";
    const QByteArray epoch = "19700101000000Z";
    const qsizetype date = pdf.indexOf(key) + key.size();
    const qsizetype removed = pdf.indexOf(')', date) - date - epoch.size();
    pdf.replace(date, epoch.size() + removed, epoch);

    // The file ends in a table of its parts' offsets, and that table's own.
    const qsizetype table = pdf.lastIndexOf("\nxref\n");
    QByteArrayList lines = pdf.mid(table).split('\n');
    for (qsizetype index = 1; index < lines.size(); ++index) {
        constexpr int digits = 10;
        QByteArray& line = lines[index];
        if (lines[index - 1] == "startxref")
            line = QByteArray::number(line.toLongLong() - removed);
        else if (const qsizetype offset = line.left(digits).toLongLong();
                 line.endsWith(" n ") && offset > date)
            line.replace(0, digits, QByteArray::number(offset - removed).rightJustified(digits, '0'));
    }
    return pdf.left(table) + lines.join('\n');
}

} // namespace

std::vector<OutputFile> exportSvg(const ExportRequest& request, const MapSource& source) {
    return {{request.path, designMapSvg(source.dungeon, request.map.floors[0].number)}};
}

std::vector<OutputFile> exportPdf(const ExportRequest& request, const MapSource& source) {
    // All floors have one size, and the highest comes first.
    const FloorBands& floors = source.dungeon.layout().floors;
    QSvgRenderer map(designMapSvg(source.dungeon, floors.highest));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(toText(source.dungeon.recipe.name));
    pdf.setCreator("Mortar");
    const bool isWide = map.defaultSize().width() > map.defaultSize().height();
    pdf.setPageLayout({QPageSize(QPageSize::A4), isWide ? QPageLayout::Landscape : QPageLayout::Portrait,
                       QMarginsF() + 20});
    QPainter painter(&pdf);
    for (int floor = floors.highest; floor >= floors.lowest; --floor) {
        if (floor != floors.highest) {
            pdf.newPage();
            map.load(designMapSvg(source.dungeon, floor));
        }
        map.setAspectRatioMode(Qt::KeepAspectRatio);
        map.render(&painter);
    }
    painter.end();
    return {{request.path, withFixedDate(buffer.data())}};
}

} // namespace mortar
