#pragma once

#include "libui/recipe/parameters/curve_button.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;
class QMenu;
class QSpinBox;
class QToolButton;

namespace mortar::ui {

/// Labelled controls that show parts of the recipe and change them. Each change can be undone.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    struct Field {
        QByteArray name;
        QString label;
        QString explanation;
    };
    template <typename Value>
    using Get = std::function<Value()>;
    template <typename Value>
    using Set = std::function<void(Recipe&, Value)>;

    explicit RecipeForm(RecipeEditor& editor, QMargins margins = {});

    /// The rows that are added from here on show, and are read, only while this holds.
    void showWhen(Get<bool> applies) { applies_ = std::move(applies); }

    /// The numbers that are added from here on cannot follow a parameter.
    void forbidCurves() { offersCurves_ = false; }

    QLineEdit* addText(const Field& field, const Get<std::string>& get, const Set<QString>& set);
    QSpinBox* addNumber(const Field& field, int least, int most, const Get<int>& get, const Set<int>& set);
    void addWeight(const Field& field, const Get<double>& get, const Set<double>& set);
    void addPercent(const Field& field, const Get<double>& get, const Set<double>& set);
    /// Two numbers in one row, with `between` between them.
    QWidget* addPair(const Field& field, const QString& between, Size least, Size most, const Get<Size>& get,
                     const Set<Size>& set);
    /// A least and a most, of which the one that was just set wins.
    void addLeastAndMost(const Field& field, Range allowed, const Get<Range>& get, const Set<Range>& set);
    void addChoice(const Field& field, const Get<QStringList>& entries, const Get<int>& get,
                   const Set<int>& set);
    /// A check box for each entry. `flip` gets the one that was clicked.
    void addFlags(const Field& field, const Get<QStringList>& entries, const std::function<bool(int)>& get,
                  const Set<int>& flip);
    void addFlag(const Field& field, const QString& text, const Get<bool>& get, const Set<bool>& set);
    /// A button with a menu, which is filled as it opens.
    void addMenu(const Field& field, const Get<QString>& text, const std::function<void(QMenu&)>& fill);
    /// The same for one name or none, which is picked among those `offered` or typed.
    void addName(const Field& field, const QString& empty, const QString& asksFor,
                 const Get<std::set<std::string>>& offered, const Get<std::string>& get,
                 const Set<std::string>& set);
    /// The same for names to tick among those `offered`. With `asksFor`, a further one can be typed.
    void addNames(const Field& field, const QString& empty, const Get<Names>& offered, const Get<Names>& get,
                  const std::function<Names&(Recipe&)>& set, const QString& asksFor = {});
    /// The same for names that are not kept as a list. `flip` gets the one that was clicked or typed.
    void addTicks(const Field& field, const QString& empty, const Get<Names>& offered, const Get<Names>& get,
                  const Set<std::string>& flip, const QString& asksFor);
    /// The same for prefabs or templates. `empty` is what it says while none is ticked.
    void addPool(const Field& field, const QString& empty, const Get<Names>& get,
                 const std::function<Names&(Recipe&)>& set);
    /// Two rows, whose names start with `name`.
    void addLimits(const QByteArray& name, const Get<Limits>& get,
                   const std::function<Limits&(Recipe&)>& set);
    /// One row, in which both may be left out.
    void addRange(const Field& field, const Get<Limits>& get, const std::function<Limits&(Recipe&)>& set);
    /// A button that opens the designer's own properties.
    void addProperties(const char* name, const Get<Properties>& get,
                       const std::function<Properties&(Recipe&)>& set);
    void addWide(QWidget* widget);
    void addButtons(QWidget* one, QWidget* other);
    /// Adds a "More" button, which shows and hides the rows of these names. A row shows anyway while its
    /// function says that it is set, so that nothing that has an effect is out of sight.
    void addFold(const char* name, std::map<QString, Get<bool>> isSetByRow);

    /// Check boxes for a set that must not be empty. `set` finds it in the recipe that is being edited.
    template <typename Enum>
    void addSet(const Field& field, const QStringList& names, const Get<EnumSet<Enum>>& get,
                const std::function<EnumSet<Enum>&(Recipe&)>& set) {
        addFlags(
            field, [names] { return names; },
            [get](int index) { return get().contains(static_cast<Enum>(index)); },
            [set](Recipe& recipe, int index) {
                EnumSet<Enum>& members = set(recipe);
                const auto member = static_cast<Enum>(index);
                members.contains(member) ? members.erase(member) : members.insert(member);
                requireOneLeft(members.size());
            });
    }

    static void requireOneLeft(std::ptrdiff_t chosen);

signals:
    void foldChanged();

private:
    /// With `numbers`, the row gets a button that makes them follow a parameter.
    void addRow(const Field& field, QWidget* control, const std::function<void()>& show,
                std::vector<NumberField> numbers = {});
    void follow(QWidget* control, const QString& name, const std::function<void()>& show);
    template <typename Value>
    std::function<void(Value)> changer(const Field& field, const Set<Value>& set);

    static Set<std::string> flipperOf(const std::function<Names&(Recipe&)>& set);

    RecipeEditor& editor_;
    QFormLayout* form_;
    Get<bool> applies_ = [] { return true; };
    /// While controls are made to follow the recipe, their signals are not the user's doing.
    bool showing_ = false;
    bool offersCurves_ = true;
    QToolButton* fold_ = nullptr;
    std::map<QString, Get<bool>> isSetByRow_;
};

/// A sentence that shows while there is nothing for a form to show.
QWidget* makeHint(RecipeEditor& editor, const QString& text, const std::function<bool()>& applies);

} // namespace mortar::ui
