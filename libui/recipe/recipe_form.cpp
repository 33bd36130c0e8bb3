#include "libui/recipe/recipe_form.h"

#include "libui/recipe/forms.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace mortar::ui {

namespace {

/// A button cuts a long text at both ends, so the names after the first few are only counted.
QString briefly(const Names& names, const QString& empty) {
    constexpr qsizetype mostLetters = 18;
    QStringList shown = toTexts(names);
    while (shown.size() > 1 && shown.join(", ").size() > mostLetters)
        shown.removeLast();
    const auto more = std::ssize(names) - shown.size();
    return names.empty() ? empty : shown.join(", ") + (more > 0 ? phrase(" +%1", more) : QString());
}

} // namespace

RecipeForm::RecipeForm(RecipeEditor& editor, QMargins margins) : editor_(editor), form_(new QFormLayout) {
    setPanelLayout(this, form_, margins);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void RecipeForm::requireOneLeft(std::ptrdiff_t chosen) {
    if (chosen == 0)
        throw InputError(Message::tr("at least one must stay selected."));
}

void RecipeForm::addRow(const Field& field, QWidget* control, const std::function<void()>& show,
                        std::vector<NumberField> numbers) {
    described(control, field.name, field.explanation)->setAccessibleName(field.label);
    QWidget* whole = control;
    if (offersCurves_ && !numbers.empty()) {
        auto* curve = new CurveButton(editor_, field.label, std::move(numbers), applies_);
        curve->setObjectName(field.name + "Curve");
        whole = panelOf(control->minimumWidth() == control->maximumWidth() ? row({control, Stretch{}, curve})
                                                                           : row({Grow{control}, curve}),
                        {});
        whole->setFocusProxy(control);
    }
    form_->addRow(field.label, whole);
    follow(whole, field.name, show);
}

void RecipeForm::follow(QWidget* control, const QString& name, const std::function<void()>& show) {
    const auto refresh = [this, control, name, show, applies = applies_] {
        const QScopedValueRollback quiet(showing_, true);
        form_->setRowVisible(control, applies() && (!isSetByRow_.contains(name) || fold_->isChecked() ||
                                                    isSetByRow_.at(name)()));
        if (applies())
            show();
    };
    connect(&editor_, &RecipeEditor::changed, this, refresh);
    connect(this, &RecipeForm::foldChanged, this, refresh);
    refresh();
}

void RecipeForm::addWide(QWidget* widget) {
    form_->addRow(widget);
    follow(widget, widget->objectName(), [] {});
}

void RecipeForm::addFold(const char* name, std::map<QString, Get<bool>> isSetByRow) {
    fold_ = foldButton(name);
    isSetByRow_ = std::move(isSetByRow);
    addWide(fold_);
    connect(fold_, &QToolButton::toggled, this, &RecipeForm::foldChanged);
    emit foldChanged();
}

void RecipeForm::addButtons(QWidget* one, QWidget* other) {
    addWide(panelOf(row({one, other}), {}));
}

template <typename Value>
std::function<void(Value)> RecipeForm::changer(const Field& field, const Set<Value>& set) {
    return [this, set, applies = applies_, description = phrase(tr("Change %1"), field.label)](Value value) {
        if (!showing_ && applies())
            editor_.edit(description, [&](Recipe& recipe) { set(recipe, value); });
    };
}

QLineEdit* RecipeForm::addText(const Field& field, const Get<std::string>& get, const Set<QString>& set) {
    auto* line = new QLineEdit;
    addRow(field, line, [line, get] { line->setText(toText(get())); });
    connect(line, &QLineEdit::editingFinished, this, [line, get, change = changer(field, set)] {
        if (line->isModified())
            change(line->text());
    });
    return line;
}

QSpinBox* RecipeForm::addNumber(const Field& field, int least, int most, const Get<int>& get,
                                const Set<int>& set) {
    QSpinBox* box = spinBox(least, most, least);
    addRow(field, box, [box, get] { box->setValue(get()); },
           {{NumberField::Kind::Whole, std::max(0, least), most, get,
             [set](Recipe& recipe, double value) { set(recipe, qRound(value)); }}});
    connect(box, &QSpinBox::valueChanged, this, changer(field, set));
    return box;
}

void RecipeForm::addWeight(const Field& field, const Get<double>& get, const Set<double>& set) {
    QDoubleSpinBox* box = weightBox();
    addRow(field, box, [box, get] { box->setValue(get()); },
           {{NumberField::Kind::Weight, 0, qRound(box->maximum()), get, set}});
    connect(box, &QDoubleSpinBox::valueChanged, this, changer(field, set));
}

void RecipeForm::addPercent(const Field& field, const Get<double>& get, const Set<double>& set) {
    QDoubleSpinBox* box = percentBox(0);
    addRow(field, box, [box, get] { box->setValue(100 * get()); },
           {{NumberField::Kind::Share, 0, 1, get, set}});
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [change = changer(field, set)](double value) { change(shareOfPercent(value)); });
}

QWidget* RecipeForm::addPair(const Field& field, const QString& between, Size least, Size most,
                             const Get<Size>& get, const Set<Size>& set) {
    QSpinBox* first = described(spinBox(least.width, most.width, 0), "first", field.explanation);
    QSpinBox* second = described(spinBox(least.height, most.height, 0), "second", field.explanation);
    QWidget* both = panelOf(row({first, new QLabel(between), second, Stretch{}}), {});
    std::vector<NumberField> numbers;
    for (const auto number : {&Size::width, &Size::height})
        numbers.push_back({NumberField::Kind::Whole, std::max(0, least.*number), most.*number,
                           [get, number] { return get().*number; },
                           [get, set, number](Recipe& recipe, double value) {
                               Size pair = get();
                               pair.*number = qRound(value);
                               set(recipe, pair);
                           }});
    addRow(
        field, both,
        [=] {
            first->setValue(get().width);
            second->setValue(get().height);
        },
        std::move(numbers));
    for (QSpinBox* box : {first, second}) {
        box->setObjectName(QString(field.name) + QString(box == first ? "First" : "Second"));
        box->setAccessibleName(field.label);
        connect(box, &QSpinBox::valueChanged, this, [first, second, change = changer(field, set)] {
            change({first->value(), second->value()});
        });
    }
    return both;
}

void RecipeForm::addLeastAndMost(const Field& field, Range allowed, const Get<Range>& get,
                                 const Set<Range>& set) {
    addPair(
        field, tr("to"), {allowed.least, allowed.least}, {allowed.most, allowed.most},
        [get] {
            return Size{get().least, get().most};
        },
        [get, set](Recipe& recipe, Size typed) {
            const int winner = typed.width != get().least ? typed.width : typed.height;
            set(recipe,
                typed.width <= typed.height ? Range{typed.width, typed.height} : Range{winner, winner});
        });
}

void RecipeForm::addChoice(const Field& field, const Get<QStringList>& entries, const Get<int>& get,
                           const Set<int>& set) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(field, box, [=] {
        box->clear();
        box->addItems(entries());
        box->setCurrentIndex(get());
    });
    // Queued, because the change refills the box.
    connect(box, &QComboBox::activated, this, changer(field, set), Qt::QueuedConnection);
}

void RecipeForm::addFlags(const Field& field, const Get<QStringList>& entries,
                          const std::function<bool(int)>& get, const Set<int>& flip) {
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    addRow(field, boxes, [this, field, grid, entries, get, change = changer(field, flip)] {
        const QStringList names = entries();
        QList<QCheckBox*> all = grid->parentWidget()->findChildren<QCheckBox*>();
        while (all.size() < names.size()) {
            const auto index = sizeOf(all);
            auto* box = all.emplace_back(new QCheckBox(grid->parentWidget()));
            box->setObjectName(QString(field.name) + toText(index));
            box->setToolTip(plainToolTip(field.explanation));
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(box, &QCheckBox::clicked, this, [change, index] { change(index); });
        }
        const int columns =
            std::ranges::any_of(names, [](const QString& name) { return name.size() > 8; }) ? 1 : 2;
        for (int index = 0; index < all.size(); ++index) {
            QCheckBox* box = all[index];
            grid->addWidget(box, index / columns, index % columns, 1, 3 - columns);
            box->setVisible(index < names.size());
            box->setText(withoutMnemonic(names.value(index)));
            box->setChecked(index < names.size() && get(index));
        }
    });
}

QWidget* makeHint(RecipeEditor& editor, const QString& text, const std::function<bool()>& applies) {
    QLabel* hint = named(plainLabel(text), "hint");
    QObject::connect(&editor, &RecipeEditor::changed, hint, [hint, applies] { hint->setVisible(applies()); });
    if (!applies())
        hint->hide();
    return hint;
}

void RecipeForm::addFlag(const Field& field, const QString& text, const Get<bool>& get,
                         const Set<bool>& set) {
    auto* box = new QCheckBox(text);
    addRow(field, box, [box, get] { box->setChecked(get()); });
    connect(box, &QCheckBox::clicked, this, changer(field, set));
}

void RecipeForm::addMenu(const Field& field, const Get<QString>& text,
                         const std::function<void(QMenu&)>& fill) {
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    button->setMenu(menu);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addRow(field, button, [button, text] { button->setText(withoutMnemonic(text())); });
    connect(menu, &QMenu::aboutToShow, this, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
}

void RecipeForm::addName(const Field& field, const QString& empty, const QString& asksFor,
                         const Get<std::set<std::string>>& offered, const Get<std::string>& get,
                         const Set<std::string>& set) {
    const auto change = changer<QString>(field, [set](Recipe& recipe, const QString& name) {
        set(recipe, name.isEmpty() ? std::string() : checkedName(name));
    });
    addMenu(
        field, [get, empty] { return get().empty() ? empty : toText(get()); },
        [this, empty, asksFor, offered, change](QMenu& menu) {
            std::set<std::string> names = offered();
            names.emplace();
            for (const QString& name : toTexts(names))
                menu.addAction(name.isEmpty() ? empty : withoutMnemonic(name), this,
                               [change, name] { change(name); });
            menu.addAction(asksFor + "...", this, [this, asksFor, change] {
                if (const QString name = askName(this, asksFor); !name.isEmpty())
                    change(name);
            });
        });
}

RecipeForm::Set<std::string> RecipeForm::flipperOf(const std::function<Names&(Recipe&)>& set) {
    return [set](Recipe& recipe, const std::string& name) {
        if (std::erase(set(recipe), name) == 0)
            set(recipe).push_back(checkedName(toText(name)));
    };
}

void RecipeForm::addNames(const Field& field, const QString& empty, const Get<Names>& offered,
                          const Get<Names>& get, const std::function<Names&(Recipe&)>& set,
                          const QString& asksFor) {
    addTicks(field, empty, offered, get, flipperOf(set), asksFor);
}

void RecipeForm::addTicks(const Field& field, const QString& empty, const Get<Names>& offered,
                          const Get<Names>& get, const Set<std::string>& flip, const QString& asksFor) {
    addMenu(
        field, [get, empty] { return briefly(get(), empty); },
        [this, offered, get, asksFor, flip = changer(field, flip)](QMenu& menu) {
            const Names chosen = get();
            Names all = offered();
            for (const std::string& name : chosen)
                if (!includes(all, name))
                    all.push_back(name);
            for (const std::string& name : all)
                addTicked(menu, toText(name), includes(chosen, name), [flip, name] { flip(name); });
            if (!asksFor.isEmpty())
                menu.addAction(asksFor + "...", this, [this, asksFor, flip] {
                    if (const QString name = askName(this, asksFor); !name.isEmpty())
                        flip(name.toStdString());
                });
        });
}

void RecipeForm::addPool(const Field& field, const QString& empty, const Get<Names>& get,
                         const std::function<Names&(Recipe&)>& set) {
    addMenu(
        field, [get, empty] { return briefly(get(), empty); },
        [this, get, flip = changer(field, flipperOf(set))](QMenu& menu) {
            fillPoolMenu(menu, editor_, get(), flip);
        });
}

void RecipeForm::addRange(const Field& field, const Get<Limits>& get,
                          const std::function<Limits&(Recipe&)>& set) {
    const auto asPair = [get] { return Size{get().min.value_or(none), get().max.value_or(none)}; };
    const QWidget* both = addPair(
        field, tr("to"), {none, none}, {limits::rooms, limits::rooms}, asPair,
        [asPair, set](Recipe& recipe, Size range) {
            // The limit that was just set wins.
            if (range.height != none && range.width > range.height)
                range = range.width != asPair().width ? Size{range.width, range.width}
                                                      : Size{range.height, range.height};
            const auto limit = [](int value) { return value == none ? std::nullopt : std::optional(value); };
            set(recipe) = {limit(range.width), limit(range.height)};
        });
    for (QSpinBox* box : both->findChildren<QSpinBox*>())
        box->setSpecialValueText(tr("any"));
}

void RecipeForm::addProperties(const char* name, const Get<Properties>& get,
                               const std::function<Properties&(Recipe&)>& set) {
    auto* button = new QPushButton;
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addRow({name, tr("Properties"),
            tr("Values of your own for your game. They are exported as Tiled properties, LDtk fields and "
               "JSON.")},
           button, [button, get] {
               Names names;
               for (const Property& property : get())
                   names.push_back(property.name);
               button->setText(withoutMnemonic(briefly(names, tr("Add..."))));
           });
    connect(button, &QPushButton::clicked, this,
            [this, get, set] { editor_.editProperties(this, get(), set); });
}

void RecipeForm::addLimits(const QByteArray& name, const Get<Limits>& get,
                           const std::function<Limits&(Recipe&)>& set) {
    for (const auto limit : {&Limits::min, &Limits::max}) {
        const bool isMin = limit == &Limits::min;
        const auto change = [set, limit](Recipe& recipe, int value) {
            Limits& range = set(recipe);
            range.*limit = value == none ? std::nullopt : std::optional(value);
            if (!range.min && !range.max)
                throw InputError(Message::tr("one of the limits must stay."));
            // The limit that was just set wins.
            if (range.min && range.max && *range.min > *range.max)
                range = {value, value};
        };
        addNumber(
            {name + (isMin ? "Min" : "Max"), isMin ? tr("At least") : tr("At most"), tr("The limit.")}, none,
            limits::countLimit, [get, limit] { return (get().*limit).value_or(none); }, change)
            ->setSpecialValueText(tr("no limit"));
    }
}

} // namespace mortar::ui
