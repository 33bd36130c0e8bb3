#pragma once

#include "libcore/verify/locks/cures.h"
#include "libcore/explain/proof_words.h"
#include "libui/project/document.h"
#include "libui/shell/job.h"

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
        /// Nothing while they are being looked for.
        std::optional<std::vector<Cure>> cures;
    };

    explicit LiveProof(const Document& document);

    /// Nothing until the recipe as it now is has been judged.
    const std::optional<Result>& result() const { return result_; }
    bool isOf(const Recipe& recipe) const { return recipe == document_.recipe(); }
    /// How much of the story's walk is shown.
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

} // namespace mortar::ui
