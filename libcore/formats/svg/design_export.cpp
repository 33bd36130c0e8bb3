#include "libcore/files/text.h"
#include "libcore/formats/export_formats.h"
#include "libcore/formats/svg/design_map.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

namespace mortar {
namespace {

/// Qt stamps a PDF with the time, which would make two exports differ. The length stays, since the file
/// refers to its parts by their offsets.
QByteArray withFixedDate(QByteArray pdf) {
    const QByteArray epoch = "19700101000000";
    for (const QByteArray key : {"/CreationDate (D:", "/ModDate (D:"})
        if (const qsizetype at = pdf.indexOf(key); at >= 0)
            pdf.replace(at + key.size(), epoch.size(), epoch);
    return pdf;
}

} // namespace

std::vector<OutputFile> exportSvg(const ExportRequest& request, const MapSource& source) {
    return {{request.path, designMapSvg(source.dungeon)}};
}

std::vector<OutputFile> exportPdf(const ExportRequest& request, const MapSource& source) {
    QSvgRenderer map(designMapSvg(source.dungeon));
    map.setAspectRatioMode(Qt::KeepAspectRatio);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(toText(source.dungeon.recipe.name));
    pdf.setCreator("Mortar");
    const bool isWide = map.defaultSize().width() > map.defaultSize().height();
    pdf.setPageLayout({QPageSize(QPageSize::A4), isWide ? QPageLayout::Landscape : QPageLayout::Portrait,
                       QMarginsF() + 20});
    QPainter painter(&pdf);
    map.render(&painter);
    painter.end();
    return {{request.path, withFixedDate(buffer.data())}};
}

} // namespace mortar
