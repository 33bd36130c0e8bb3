#include "libui/help/manual_view.h"

#include "libcore/io/files/input_file.h"
#include "libui/theme/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace mortar::ui {
namespace {

/// In pixels. Longer lines are hard to read.
constexpr int widestPage = 860;

QString resourcePathOf(const QUrl& address) {
    return u':' + address.path();
}

void underlineRows(const QTextTable& table, const QColor& colour) {
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat format = cell.format().toTableCellFormat();
        format.setBottomBorder(1);
        format.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBottomBorderBrush(colour);
        cell.setFormat(format);
    }
}

} // namespace

QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w\- ])")).replace(u' ', u'-');
}

ManualView::ManualView() {
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFont larger = font();
    larger.setPointSizeF(1.12 * larger.pointSizeF());
    setFont(larger);
    document()->setDocumentMargin(spacing::wide);
    // Going back does not pass through `doSetSource`.
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::formatPage);
}

QString ManualView::textAt(const QUrl& address) {
    return QString::fromUtf8(readFile(resourcePathOf(address), 1));
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::MarkdownResource)
        return QTextBrowser::loadResource(type, name);
    const QString text = QString::fromUtf8(QTextBrowser::loadResource(type, name).toByteArray());
    // The manual also links to schemas and to example programs.
    return name.path().endsWith(".md") ? text : "# " + name.fileName() + "\n\n````\n" + text + "````\n";
}

void ManualView::doSetSource(const QUrl& address, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(source().resolved(address), QTextDocument::MarkdownResource);
    if (address.hasFragment())
        scrollToAnchor(address.fragment());
}

void ManualView::findNext(const QString& words) {
    if (words.isEmpty() || find(words))
        return;
    moveCursor(QTextCursor::Start);
    find(words);
}

void ManualView::resizeEvent(QResizeEvent* event) {
    const int margin = std::max(0, (width() - widestPage) / 2);
    setViewportMargins(margin, 0, margin, 0);
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualView::formatPage() {
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        formatBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setBorderCollapse(true);
            format.setCellSpacing(0);
            format.setCellPadding(spacing::small + spacing::tight);
            format.setTopMargin(spacing::normal);
            format.setBottomMargin(spacing::normal);
            table->setFormat(format);
            underlineRows(*table, palette().color(lineRole));
        }
    }
    edit.endEditBlock();
    fitPictures();
}

void ManualView::formatBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : spacing::wide + spacing::normal);
        format.setBottomMargin(spacing::normal);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette().color(QPalette::Window));
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

/// Each picture is scaled here, since the text layout would not do that smoothly.
void ManualView::fitPictures() {
    const QString pictureMark(QChar::ObjectReplacementCharacter);
    const int room = viewport()->width() - 3 * spacing::page;
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextCursor place = document()->find(pictureMark); !place.isNull() && room > 0;
         place = document()->find(pictureMark, place)) {
        QTextImageFormat format = place.charFormat().toImageFormat();
        const QUrl address = document()->baseUrl().resolved(format.name());
        const QImage picture(resourcePathOf(address));
        const int width = std::min(room, picture.width());
        if (picture.isNull() || format.width() == width)
            continue;
        document()->addResource(
            QTextDocument::ImageResource, address,
            picture.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
        format.setWidth(width);
        place.setCharFormat(format);
    }
    edit.endEditBlock();
}

} // namespace mortar::ui
