#pragma once

#include <QUndoStack>

#include <memory>
#include <vector>

namespace mortar::ui {

/// One step of work, which can be made and taken back any number of times.
class Change {
public:
    virtual ~Change() = default;

    virtual void make() = 0;
    virtual void takeBack() = 0;
    /// About how much memory it holds.
    virtual std::size_t bytes() const = 0;
    /// Takes in the change that followed it, if the two are to be undone as one.
    virtual bool absorb(const Change& /*later*/) { return false; }
};

/// An undo stack that forgets its oldest steps when they hold more memory than its budget. The latest always
/// stays.
class History : public QUndoStack {
public:
    explicit History(std::size_t budget) : budget_(budget) {}

    /// Where in the window the steps from now on are made.
    void setWorkspace(int workspace) { workspace_ = workspace; }
    int workspaceOf(int step) const;

    /// Makes the change.
    void add(const QString& description, const std::shared_ptr<Change>& change);
    /// Clears the stack, and gives the changes that it held.
    std::vector<std::shared_ptr<Change>> takeAll();

private:
    void keepWithinBudget();

    std::size_t budget_;
    int workspace_ = 0;
};

} // namespace mortar::ui
