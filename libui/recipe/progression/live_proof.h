#pragma once

#include "libcore/explain/proof_words.h"
#include "libcore/verify/locks/mission_proof.h"
#include "libui/dungeon/survey/live_survey.h"
#include "libui/project/document.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/recipe/recipe_form.h"
#include "libui/shell/job.h"
#include "libui/shell/workspace.h"

namespace mortar::ui {

/// The proof of the document's recipe, and then its cures. Both follow each edit in the background.
class LiveProof : public QObject {
    Q_OBJECT

public:
    struct Result {
        Safety verdict = Safety::Safe;
        Message title;
        Message words;
        /// Null unless there is a stuck player to show.
        std::shared_ptr<const ProofContext> context;
        Variant variant;
        /// The part that its walk is in, which is empty for the recipe's own graph; nothing for a grown
        /// graph.
        std::optional<std::string> part;
        /// Nothing while they are being looked for.
        std::optional<std::vector<Cure>> cures;
    };

    explicit LiveProof(const Document& document);

    /// Nothing until the recipe as it now is has been judged.
    const std::optional<Result>& result() const { return result_; }
    /// Whether its walk is in this dungeon's graph.
    bool isOf(const Dungeon& dungeon) const {
        return dungeon.isOf(document_.recipe()) && !document_.recipe().grows();
    }
    /// How much of the proof's walk is shown.
    int steps() const { return steps_; }
    void showSteps(int steps);

signals:
    void proved();
    void cured();
    void stepped();

private:
    void start();
    void take(std::optional<Result> result);

    const Document& document_;
    std::optional<Result> result_;
    int steps_ = 0;
    Job job_{[this](const Message& failure) { take(Result{Safety::Undecided, failure}); }};
};

/// The verdict in a sentence and, for a soft lock, its walk step by step.
QWidget* makeProofBanner(LiveProof& proof, const std::function<void()>& showOnMap);

/// Each with a button that applies it. It hides while there is nothing to cure.
QWidget* makeCureList(const LiveProof& proof, Document& document);

/// A row for the keys that a room gives, or that a lock takes. Its menu adds one, or takes one away.
void addKeyRow(RecipeForm& form, RecipeEditor& editor, const RecipeForm::Field& field, const QString& empty,
               const RecipeForm::Get<Names>& get, const std::function<Names&(Recipe&)>& set);

/// What each key is like, and whether soft locks are allowed.
QWidget* makeKeyPanel(RecipeEditor& editor);

/// The spawn tables and their entries, beside a chart of what the player meets.
Page makeSpawnPage(RecipeEditor& editor, const LiveSurvey& survey);

} // namespace mortar::ui
