#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"
#include "libcore/recipe/recipe_edits.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/serialize/recipe/recipe_parts.h"
#include "libcore/verify/rules/rule_type.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/recipe_form.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

class RulePanel : public QWidget {
public:
    RulePanel(RecipeEditor& editor, std::function<const Layout*()> sample)
        : editor_(editor), sample_(std::move(sample)),
          list_(described(new QListWidget, "ruleList",
                          Text::tr("Rules are tested in this order, and the first broken one is the reason "
                                   "for a rejection. Untick a rule to switch it off."))),
          form_(new RecipeForm(editor)) {
        auto* types = new QMenu(this);
        for (const RuleType* type : ruleTypes())
            types->addAction(toText(type->about.title), this, [this, type] { addRule(*type); });
        QWidget* add = menuButton("addRule", Text::tr("Add Rule"),
                                  Text::tr("Add a rule that every layout must meet."), types);
        list_->setMaximumHeight(8 * fontMetrics().height());
        addRows();
        setPanelLayout(
            this,
            column({list_,
                    row({add,
                         button("removeRule", Text::tr("Remove"), Text::tr("Remove the selected rule."),
                                [this] { removeRule(); }),
                         iconButton("ruleEarlier", "up", Text::tr("Test this rule earlier."),
                                    [this] { moveRule(-1); }),
                         iconButton("ruleLater", "down", Text::tr("Test this rule later."),
                                    [this] { moveRule(1); })}),
                    makeHint(
                        editor,
                        Text::tr("With no rules, every finished layout is accepted. Add one to reject some."),
                        [&editor] { return editor.rule() == none; }),
                    form_, Stretch{}}));

        connect(&editor, &RecipeEditor::changed, this, &RulePanel::listRules);
        connect(list_, &QListWidget::currentRowChanged, &editor, &RecipeEditor::chooseRule);
        connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            editor_.edit(Text::tr("Switch rule"), [this, item](Recipe& recipe) {
                recipe.rules[list_->row(item)].enabled = item->checkState() == Qt::Checked;
            });
        });
        listRules();
    }

private:
    const Rule& rule() const { return editor_.recipe().rules[editor_.rule()]; }
    Rule& rule(Recipe& recipe) const { return recipe.rules[editor_.rule()]; }

    void listRules() {
        const QSignalBlocker quiet(list_);
        const std::vector<Rule>& rules = editor_.recipe().rules;
        setRowCount(list_, sizeOf(rules));
        for (int index = 0; index < std::ssize(rules); ++index) {
            QListWidgetItem* item = list_->item(index);
            item->setText(toText(rules[index].id));
            item->setCheckState(rules[index].enabled ? Qt::Checked : Qt::Unchecked);
        }
        list_->setCurrentRow(editor_.rule());
    }

    void addRule(const RuleType& type) {
        editor_.edit(Text::tr("Add rule"), [&](Recipe& recipe) {
            Rule added = type.newRule(recipe);
            for (int number = 2; !isFreeRuleId(recipe, added.id); ++number)
                added.id = added.type + '-' + std::to_string(number);
            if (type.about.hasLimits)
                added.limits =
                    sample_() == nullptr
                        ? Limits{.min = 0}
                        : Limits{.max = std::max(0, type.measure({added, recipe, *sample_()}, nullptr))};
            recipe.rules.push_back(std::move(added));
        });
        editor_.chooseRule(sizeOf(editor_.recipe().rules) - 1);
    }

    void removeRule() {
        if (editor_.rule() != none)
            editor_.edit(Text::tr("Remove rule"), [this](Recipe& recipe) {
                recipe.rules.erase(recipe.rules.begin() + editor_.rule());
            });
    }

    void moveRule(int by) {
        const int to = editor_.rule() + by;
        if (editor_.rule() == none || to < 0 || to >= list_->count())
            return;
        editor_.edit(Text::tr("Move rule"),
                     [this, to](Recipe& recipe) { std::swap(rule(recipe), recipe.rules[to]); });
        editor_.chooseRule(to);
    }

    void addFieldRow(const RuleField& field, std::size_t index) {
        const RecipeForm::Field row{"rule" + toBytes(capitalised(field.key)), toText(field.label),
                                    toText(field.explanation)};
        if (field.isRoom())
            form_->addChoice(
                row, [this] { return toTexts(roomNames(editor_.recipe())); },
                [this, index] { return rule().room(index); },
                [this, index](Recipe& recipe, int spec) {
                    rule(recipe).values[index] = RoomReference{spec};
                });
        else if (field.keywords.empty())
            form_->addNames(
                row, Text::tr("none"),
                [this, listing = field.listing] {
                    return (listing == RuleField::Listing::Tags ? tagNames
                                                                : objectTypeNames)(editor_.recipe());
                },
                [this, index] { return rule().names(index); },
                [this, index](Recipe& recipe) -> Names& {
                    return std::get<Names>(rule(recipe).values[index]);
                });
        else
            form_->addFlags(
                row, [names = toTexts(field.names)] { return names; },
                [this, index](int choice) { return rule().chosen<int>(index).contains(choice); },
                [this, index](Recipe& recipe, int choice) {
                    auto& chosen = std::get<Choices>(rule(recipe).values[index]);
                    chosen.contains(choice) ? chosen.erase(choice) : chosen.insert(choice);
                    if (!typeOf(rule()).about.hasOptionalFields)
                        RecipeForm::requireOneLeft(chosen.size());
                });
    }

    void addRows() {
        form_->showWhen([this] { return editor_.rule() != none; });
        form_->addText(
            {"ruleId", Text::tr("Name"),
             Text::tr("The rule's name, which is shown as the reason when it rejects an attempt.")},
            [this] { return rule().id; },
            [this](Recipe& recipe, const QString& text) {
                const std::string id = checkedName(text);
                if (id != rule().id && !isFreeRuleId(recipe, id))
                    throw InputError(Message::tr("the id \"%1\" is already in use.").with(id));
                rule(recipe).id = id;
            });
        QLabel* measure = plainLabel();
        form_->addWide(measure);
        const auto showMeasure = [this, measure] {
            if (editor_.rule() != none)
                measure->setText(
                    phrase(Text::tr("It measures the %1."), measuredName(editor_.recipe(), editor_.rule())));
        };
        connect(&editor_, &RecipeEditor::changed, this, showMeasure);
        showMeasure();

        for (const RuleType* type : ruleTypes()) {
            form_->showWhen([this, type] { return editor_.rule() != none && &typeOf(rule()) == type; });
            for (std::size_t field = 0; field < type->about.fields.size(); ++field)
                addFieldRow(type->about.fields[field], field);
        }
        form_->showWhen([this] { return editor_.rule() != none && rule().limits.has_value(); });
        form_->addLimits(
            "rule", [this] { return *rule().limits; },
            [this](Recipe& recipe) -> Limits& { return *rule(recipe).limits; });
    }

    RecipeEditor& editor_;
    std::function<const Layout*()> sample_;
    QListWidget* list_;
    RecipeForm* form_;
};

} // namespace

QWidget* makeRulePanel(RecipeEditor& editor, const std::function<const Layout*()>& sample) {
    return new RulePanel(editor, sample);
}

} // namespace mortar::ui
