#include "libcore/draw/attempt_picture.h"

#include "libcore/draw/colours.h"
#include "libcore/draw/map_drawing.h"
#include "libcore/draw/plan_drawing.h"
#include "libcore/draw/svg.h"
#include "libcore/files/text.h"
#include "libcore/words/verdict_words.h"

namespace mortar {
namespace {

/// Makes the painter draw `tiles` as large as fits, in the middle of `target`.
void fitInto(QPainter& painter, const QRectF& tiles, const QRectF& target) {
    const double scale = std::min(target.width() / tiles.width(), target.height() / tiles.height());
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-tiles.center());
}

class AttemptPicture {
public:
    AttemptPicture(const Dungeon& dungeon, const Look& look)
        : tiles_(std::make_shared<Dungeon>(dungeon), look),
          area_(toRectF(drawnBounds(dungeon.attempt).scaled(dungeon.recipe.chunk))) {
        const Attempt& attempt = dungeon.attempt;
        title_ = toText(attemptTitle(dungeon.recipe, attempt), english);
        words_ = toText(explainOutcome(dungeon.recipe, attempt, attempt.outcome()), english);

        constexpr double mostPixelsPerTile = 8;
        constexpr double longestSide = 2400;
        const double scale =
            std::min(mostPixelsPerTile, longestSide / std::max(area_.width(), area_.height()));
        const int width = std::max(900, qRound(area_.width() * scale));
        const QRect wordsBox =
            QFontMetrics(fontOfPixels(16)).boundingRect(0, 0, width, 0, Qt::TextWordWrap, words_);
        map_ = QRect(margin, wordsTop + wordsBox.height() + margin, width, qRound(area_.height() * scale));
    }

    QSize size() const { return {map_.right() + margin, map_.bottom() + 2 * margin}; }
    const QString& title() const { return title_; }

    void paint(QPainter& painter) {
        const Attempt& attempt = tiles_.dungeon().attempt;

        painter.fillRect(QRect({}, size()), colours::ground);
        painter.setPen(attempt.isAccepted() ? colours::good : colours::fault);
        painter.setFont(fontOfPixels(22));
        painter.drawText(margin, wordsTop - 12,
                         painter.fontMetrics().elidedText(title_, Qt::ElideLeft, map_.width()));
        painter.setPen(colours::text);
        painter.setFont(fontOfPixels(16));
        painter.drawText(QRect(margin, wordsTop, map_.width(), map_.top() - wordsTop), Qt::TextWordWrap,
                         words_);

        fitInto(painter, area_, map_);
        Sketch sketch(painter, tiles_.dungeon().recipe.chunk, area_.adjusted(-99, -99, 99, 99), english);
        drawDungeon(sketch, tiles_, {.paths = PathOverlay::CriticalPath, .rule = attempt.outcome()});
        sketch.drawLegend(QPointF(margin, size().height() - 10), map_.right());
    }

private:
    static constexpr int margin = 32;
    static constexpr int wordsTop = 60;

    TilePainter tiles_;
    QRectF area_;
    QString title_;
    QString words_;
    QRect map_;
};

} // namespace

QImage attemptImage(const Dungeon& dungeon, const Look& look) {
    AttemptPicture picture(dungeon, look);
    QImage image(picture.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    picture.paint(painter);
    painter.end();
    return image;
}

QByteArray attemptSvg(const Dungeon& dungeon, const Look& look) {
    AttemptPicture picture(dungeon, look);
    return paintSvg(picture.size(), picture.title(),
                    [&picture](QPainter& painter) { picture.paint(painter); });
}

QImage planThumbnail(const Recipe& recipe, const Attempt& attempt, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(colours::ground);
    QPainter painter(&image);
    const QRectF area = toRectF(attempt.plan.bounds().scaled(recipe.chunk));
    fitInto(painter, area, QRectF(QPointF(), size).adjusted(2, 2, -2, -2));
    Sketch sketch(painter, recipe.chunk, area, english);
    for (const Room& room : attempt.plan.rooms)
        drawRoomBlock(sketch, room);

    const auto markRoom = [&](int room) {
        painter.fillRect(sketch.ofChunks(attempt.plan.rooms[room].box), colours::of(attempt.outcome()));
    };
    if (attempt.cornering)
        markRoom(attempt.cornering->anchor);
    else if (attempt.outcome().rule() != none)
        for (const int door : attempt.verdict.evidence[attempt.outcome().rule()].doors)
            markRoom(attempt.plan.doors[door].to);
    return image;
}

QImage mapThumbnail(const std::shared_ptr<const Dungeon>& dungeon, const Look& look, QSize size,
                    bool withOverlays) {
    constexpr QMargins margins(10, 10, 10, 10);
    const QRectF area = toRectF(dungeon->map.tiles.bounds());
    QImage image(area.size().scaled(size.shrunkBy(margins), Qt::KeepAspectRatio).toSize().grownBy(margins),
                 QImage::Format_RGB32);
    image.fill(colours::ground);
    QPainter painter(&image);
    fitInto(painter, area, image.rect() - margins);
    Sketch sketch(painter, dungeon->recipe.chunk, area, english);
    TilePainter tiles(dungeon, look);
    drawDungeon(sketch, tiles,
                {.names = withOverlays,
                 .doors = withOverlays,
                 .paths = withOverlays ? PathOverlay::CriticalPath : PathOverlay::None,
                 .rule = dungeon->attempt.outcome()});
    return image;
}

void drawFittedImage(QPainter& painter, const QRectF& box, const QImage& image) {
    painter.fillRect(box, colours::ground);
    if (image.isNull())
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    const QImage shown =
        image.scaled((box.size() * ratio).toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QRectF target({}, QSizeF(shown.size()) / ratio);
    target.moveCenter(box.center());
    painter.drawImage(target.toRect(), shown);
}

} // namespace mortar
