#pragma once

#include <QPainter>
#include <QPainterPath>

namespace mortar {

/// A few words on a rounded ground.
struct Tag {
    QString text;
    QColor letters;
    QColor fill;
};

/// Draws the tags of a graph so that they cover neither rooms nor each other. It is greedy label placement:
/// each takes the first of some places along its line that is free or, if none is, the one that covers least.
class TagLayout {
public:
    /// Tags grow as the painter zooms out, up to a limit, so that they can still be read.
    explicit TagLayout(QPainter& painter);

    void keepClear(const QRectF& box) { taken_.push_back(box); }
    /// The height of one tag.
    double height() const { return height_; }

    void drawAt(QPointF centre, const Tag& tag);
    /// One under another.
    void drawAlong(const QPainterPath& line, const std::vector<Tag>& tags);

private:
    QString shortened(const QString& text) const;
    double widthOf(const Tag& tag) const;
    double coveredBy(const QRectF& box) const;

    QPainter& painter_;
    QFont font_;
    QFontMetricsF letters_;
    double height_;
    std::vector<QRectF> taken_;
};

} // namespace mortar
