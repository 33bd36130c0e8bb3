#include "libui/project/history.h"

#include <utility>

namespace mortar::ui {
namespace {

class Step : public QUndoCommand {
public:
    Step(const QString& description, std::shared_ptr<Change> change, int workspace, bool isMade)
        : QUndoCommand(description), change_(std::move(change)), workspace_(workspace), isMade_(isMade) {}

    const std::shared_ptr<Change>& change() const { return change_; }

    int workspace() const { return workspace_; }

    void redo() override {
        if (!std::exchange(isMade_, false))
            change_->make();
    }
    void undo() override { change_->takeBack(); }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* later) override {
        return change_->absorb(*static_cast<const Step*>(later)->change_);
    }

private:
    std::shared_ptr<Change> change_;
    int workspace_;
    bool isMade_;
};

} // namespace

int History::workspaceOf(int step) const {
    return static_cast<const Step*>(command(step))->workspace();
}

void History::add(const QString& description, const std::shared_ptr<Change>& change) {
    push(new Step(description, change, workspace_, false));
    keepWithinBudget();
}

std::vector<std::shared_ptr<Change>> History::takeAll() {
    std::vector<std::shared_ptr<Change>> changes(count());
    for (int index = 0; index < count(); ++index)
        changes[index] = static_cast<const Step*>(command(index))->change();
    clear();
    return changes;
}

void History::keepWithinBudget() {
    const auto stepAt = [this](int index) { return static_cast<const Step*>(command(index)); };
    int oldest = count() - 1;
    std::size_t held = stepAt(oldest)->change()->bytes();
    while (oldest > 0 && (held += stepAt(oldest - 1)->change()->bytes()) <= budget_)
        --oldest;
    if (oldest == 0)
        return;

    // A QUndoStack cannot drop its oldest commands, so it is filled again with the others.
    std::vector<Step*> kept;
    for (int index = oldest; index < count(); ++index)
        kept.push_back(new Step(text(index), stepAt(index)->change(), workspaceOf(index), true));
    const int saved = cleanIndex() - oldest;
    clear();
    resetClean();
    for (Step* step : kept) {
        if (count() == saved)
            setClean();
        push(step);
    }
}

} // namespace mortar::ui
