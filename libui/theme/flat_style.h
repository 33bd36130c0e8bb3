#pragma once

#include <QProxyStyle>

namespace mortar::ui {

/// Fusion's behaviour with flat, rounded shapes. All is drawn from the palette, and so is sharp at any scale.
class FlatStyle : public QProxyStyle {
    Q_OBJECT

public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
};

/// Makes it the one button in sight that has the accent colour.
void markAsPrimary(QWidget* button);

} // namespace mortar::ui
