#include "libui/recipe/parameters/curve_editor.h"

#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

namespace mortar::ui {
namespace {

QDoubleSpinBox* boxFor(const NumberField& field) {
    if (field.kind != NumberField::Kind::Whole)
        return field.kind == NumberField::Kind::Share ? percentBox(0) : weightBox();
    auto* box = new QDoubleSpinBox;
    box->setDecimals(0);
    box->setRange(field.least, field.most);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

CurveEditor::CurveEditor(const QString& title, const Parameters& parameters, const NumberField& field,
                         const std::optional<NumberCurve>& curve)
    : parameters_(parameters), unit_(field.kind == NumberField::Kind::Share ? 100 : 1),
      fixed_(std::max<double>(field.least, field.get())), curve_(curve.value_or(NumberCurve())),
      by_(narrowChoice("curveBy", tr("The parameter that this number changes with."))),
      chart_(described(new Drawing([this](QPainter& painter, const QRectF& /*box*/) { drawChart(painter); }),
                       "curveChart", tr("The number at each value of the parameter."))),
      choices_(narrowChoice("curveChoice", tr("A value of the parameter."))),
      values_(described(spinBox(0, 0, 0), "curveValue", tr("A value of the parameter."))),
      number_(
          described(boxFor(field), "curveNumber", tr("The number at that value. Changing it sets a point."))),
      pointRow_(panelOf(
          row({new QLabel(tr("At")), Grow{choices_}, Grow{values_}, new QLabel(tr("it is")), Grow{number_},
               iconButton("removePoint", "remove", tr("Remove this point."),
                          [this] { removePoint(chosen_); })}),
          {})) {
    by_->addItem(tr("is fixed"));
    for (const std::string& name : namesIn(parameters))
        by_->addItem(phrase(tr("follows %1"), name));
    chart_->setMinimumSize(320, 190);
    chart_->installEventFilter(this);
    setPanelLayout(this, column({row({labelFor(by_, title), Grow{by_}}), Grow{chart_}, pointRow_}), {});
    by_->setCurrentIndex(1 + positionOf(namesIn(parameters), curve_.by));
    follow(by_->currentIndex());
    connect(by_, &QComboBox::currentIndexChanged, this, &CurveEditor::follow);
    const auto choose = [this](int value) {
        chosen_ = value;
        refresh();
    };
    connect(choices_, &QComboBox::activated, this, choose);
    connect(values_, &QSpinBox::valueChanged, this, choose);
    connect(number_, &QDoubleSpinBox::valueChanged, this,
            [this](double typed) { setPoint(chosen_, typed / unit_); });
}

std::optional<NumberCurve> CurveEditor::curve() const {
    return curve_.by.empty() ? std::nullopt : std::optional(curve_);
}

void CurveEditor::follow(int choice) {
    const std::string name = choice == 0 ? "" : namesIn(parameters_)[choice - 1];
    if (std::exchange(curve_.by, name) != name && !name.empty())
        curve_.points = {{parameter().range.least, fixed_}, {parameter().range.most, fixed_}};
    pointRow_->setEnabled(!name.empty());
    choices_->setVisible(!name.empty() && !parameter().choices.empty());
    values_->setVisible(choices_->isHidden());
    if (!name.empty()) {
        const QSignalBlocker quiet(values_);
        choices_->clear();
        choices_->addItems(toTexts(parameter().choices));
        values_->setRange(parameter().range.least, parameter().range.most);
        chosen_ = parameter().value;
    }
    refresh();
}

double CurveEditor::numberAt(int value) const {
    const auto next = curve_.points.upper_bound(value);
    if (next == curve_.points.begin())
        return next->second;
    const auto held = std::prev(next);
    return next == curve_.points.end() || !parameter().choices.empty()
               ? held->second
               : held->second +
                     (next->second - held->second) * (value - held->first) / (next->first - held->first);
}

void CurveEditor::setPoint(int value, double number) {
    // The box knows the limits and the decimals.
    const QSignalBlocker quiet(number_);
    number_->setValue(number * unit_);
    curve_.points[chosen_ = value] = unit_ == 1 ? number_->value() : shareOfPercent(number_->value());
    refresh();
}

void CurveEditor::removePoint(int value) {
    if (curve_.points.size() > 1)
        curve_.points.erase(value);
    refresh();
}

void CurveEditor::refresh() {
    chart_->update();
    if (curve_.by.empty())
        return;
    const QSignalBlocker quietValue(values_);
    const QSignalBlocker quietNumber(number_);
    choices_->setCurrentIndex(chosen_);
    values_->setValue(chosen_);
    number_->setValue(numberAt(chosen_) * unit_);
    // The scale stays while a point is dragged, or the point would run away from the pointer.
    if (QGuiApplication::mouseButtons() != Qt::NoButton && chart_->underMouse())
        return;
    const double highest =
        std::ranges::max_element(curve_.points, {}, [](const auto& point) { return point.second; })->second;
    constexpr double leastTop = 6;
    top_ = std::min(number_->maximum() / unit_, std::max(leastTop, 2 * std::ceil(0.75 * highest)));
}

QRectF CurveEditor::plot() const {
    return QRectF(chart_->rect()).adjusted(44, 12, -18, -24);
}

QPointF CurveEditor::placeOf(int value, double number) const {
    const Range range = parameter().range;
    return {plot().left() + plot().width() * (value - range.least) / std::max(1, range.most - range.least),
            plot().bottom() - plot().height() * number / top_};
}

int CurveEditor::valueUnder(QPointF place) const {
    const Range range = parameter().range;
    return range.least + qRound(std::clamp((place.x() - plot().left()) / plot().width(), 0.0, 1.0) *
                                (range.most - range.least));
}

bool CurveEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr)
        return false;
    // The click that begins a curve sets no point, since the chart had no axes to aim by.
    if (event->type() == QEvent::MouseButtonPress) {
        isEditing_ = !curve_.by.empty();
        if (!isEditing_)
            by_->setCurrentIndex(1);
    }
    if (!isEditing_ || curve_.by.empty())
        return true;
    const double number = top_ * (plot().bottom() - mouse->position().y()) / plot().height();
    if (event->type() == QEvent::MouseButtonRelease)
        refresh();
    else if (mouse->button() == Qt::RightButton)
        removePoint(valueUnder(mouse->position()));
    else if (mouse->buttons() == Qt::LeftButton)
        setPoint(event->type() == QEvent::MouseMove ? chosen_ : valueUnder(mouse->position()), number);
    return true;
}

void CurveEditor::drawChart(QPainter& painter) const {
    painter.fillRect(chart_->rect(), palette().color(QPalette::Base));
    painter.setPen(palette().color(mutedInkRole));
    if (curve_.by.empty()) {
        painter.drawText(chart_->rect(), Qt::AlignCenter, tr("Click here to draw a curve."));
        return;
    }
    const Range range = parameter().range;
    for (const double number : {0.0, top_ / 2, top_}) {
        const double y = placeOf(range.least, number).y();
        painter.drawText(QRectF(0, y - 10, plot().left() - 8, 20), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(number * unit_));
        painter.fillRect(QRectF(plot().left(), y, plot().width(), 1), palette().color(lineRole));
    }
    constexpr int mostLabels = 12;
    for (int value = range.least; value <= range.most; value += 1 + (range.most - range.least) / mostLabels)
        painter.drawText(QRectF(placeOf(value, 0).x(), plot().bottom() + 6, 0, 16),
                         Qt::AlignCenter | Qt::TextDontClip, toText(parameter().textOf(value)));
    QPolygonF line{placeOf(range.least, numberAt(range.least))};
    for (const auto& [value, number] : curve_.points) {
        if (value < range.least || value > range.most)
            continue;
        if (!parameter().choices.empty())
            line << QPointF(placeOf(value, 0).x(), line.back().y());
        line << placeOf(value, number);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(accentRole), 2));
    painter.drawPolyline(line << placeOf(range.most, numberAt(range.most)));
    for (const auto& [value, number] : curve_.points) {
        painter.setBrush(palette().color(value == chosen_ ? accentRole : QPalette::Base));
        painter.drawEllipse(placeOf(value, number), 5, 5);
    }
}

} // namespace mortar::ui
