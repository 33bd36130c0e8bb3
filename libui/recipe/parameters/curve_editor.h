#pragma once

#include "libui/recipe/parameters/curve_button.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace mortar::ui {

class Drawing;

/// Which parameter one number follows, over a small chart whose points are dragged or typed.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    /// It keeps a reference to the parameters.
    CurveEditor(const QString& title, const Parameters& parameters, const NumberField& field,
                const std::optional<NumberCurve>& curve);

    /// Nothing if the number is to be fixed.
    std::optional<NumberCurve> curve() const;
    /// Where the chart shows this number at this value of the parameter.
    QPointF placeOf(int value, double number) const;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Parameter& parameter() const { return parameters_.at(curve_.by); }
    QRectF plot() const;
    double numberAt(int value) const;
    int valueUnder(QPointF place) const;
    void follow(int choice);
    void setPoint(int value, double number);
    void removePoint(int value);
    void refresh();
    void drawChart(QPainter& painter) const;

    const Parameters& parameters_;
    /// What the boxes show for a number of 1.
    double unit_;
    double fixed_;
    /// Its `by` is empty while the number is fixed.
    NumberCurve curve_;
    /// The value whose point is being changed, and the number at the top of the chart.
    int chosen_ = 0;
    double top_ = 1;
    /// Whether the mouse button went down on a chart that had a curve.
    bool isEditing_ = false;
    QComboBox* by_;
    Drawing* chart_;
    QComboBox* choices_;
    QSpinBox* values_;
    QDoubleSpinBox* number_;
    QWidget* pointRow_;
};

} // namespace mortar::ui
