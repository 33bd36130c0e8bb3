#include "libcore/io/draw/captioned_picture.h"

#include "libcore/io/draw/colours.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/png/png.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace mortar {

namespace {

class CaptionLayout {
public:
    explicit CaptionLayout(const CaptionedPicture& picture) : picture_(picture) {
        constexpr double longestSide = 2400;
        const QRectF& area = picture.area;
        const double scale =
            std::min(picture.largestScale, longestSide / std::max(area.width(), area.height()));
        const int width = std::max(900, qRound(area.width() * scale));
        const QRect wordsBox =
            QFontMetrics(fontOfPixels(16)).boundingRect(0, 0, width, 0, Qt::TextWordWrap, picture.words);
        content_ = QRect(margin, wordsTop + wordsBox.height() + margin, width, qRound(area.height() * scale));
    }

    QSize size() const { return {content_.right() + margin, content_.bottom() + 2 * margin}; }

    void paint(QPainter& painter) const {
        painter.fillRect(QRect({}, size()), colours::ground);
        painter.setPen(picture_.isGood ? colours::good : colours::fault);
        painter.setFont(fontOfPixels(22));
        painter.drawText(margin, wordsTop - 12,
                         painter.fontMetrics().elidedText(picture_.title, Qt::ElideLeft, content_.width()));
        painter.setPen(colours::text);
        painter.setFont(fontOfPixels(16));
        painter.drawText(QRect(margin, wordsTop, content_.width(), content_.top() - wordsTop),
                         Qt::TextWordWrap, picture_.words);
        fitInto(painter, picture_.area, content_);
        picture_.draw(painter, QRectF(margin, content_.bottom(), content_.width(), 2 * margin - 10));
    }

private:
    static constexpr int margin = 32;
    static constexpr int wordsTop = 60;

    const CaptionedPicture& picture_;
    QRect content_;
};

} // namespace

QImage CaptionedPicture::image() const {
    const CaptionLayout layout(*this);
    QImage image(layout.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    layout.paint(painter);
    painter.end();
    return image;
}

QByteArray CaptionedPicture::svg() const {
    const CaptionLayout layout(*this);
    return paintSvg(layout.size(), title, [&layout](QPainter& painter) { layout.paint(painter); });
}

void fitInto(QPainter& painter, const QRectF& area, const QRectF& target) {
    const double scale = std::min(target.width() / area.width(), target.height() / area.height());
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-area.center());
}

OutputFile pictureFile(const QString& path, const CaptionedPicture& picture) {
    return {path, chooseExtension(path, {"png", "svg"}) == 0 ? encodePng(picture.image()) : picture.svg()};
}

QByteArray paintSvg(QSize size, const QString& title, const std::function<void(QPainter&)>& draw) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setViewBox(QRect({}, size));
    // Before Qt 6.5, the generator writes the title as it is.
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? title.toHtmlEscaped() : title);
    svg.setDescription("Mortar");
    QPainter painter(&svg);
    draw(painter);
    painter.end();
    return buffer.data();
}

} // namespace mortar
