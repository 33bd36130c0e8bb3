#pragma once

#include "libcore/art/looks.h"
#include "libcore/io/draw/map_drawing.h"
#include "libui/project/document.h"
#include "libui/shell/job.h"

namespace mortar::ui {

/// What the dungeon workspace is looking at: a seed, one of its attempts, and how that is drawn. Panels
/// change it and follow its signals; they do not know each other.
class Inspection : public QObject {
    Q_OBJECT

public:
    explicit Inspection(const Document& document);

    /// The recipe and seed that `search` and `shown` belong to. They follow a change once its search has
    /// ended.
    const Recipe& recipe() const { return recipe_; }
    Seed seed() const { return seed_; }
    const Search& search() const { return search_; }
    /// Whether the document's recipe has faults, so that `recipe` is its last sound state.
    bool isOutOfDate() const { return outOfDate_; }
    /// Whether it has had faults ever since it was opened. `recipe` is then another one, and not to be shown.
    bool wasNeverSound() const { return outOfDate_ && !wasSound_; }
    /// Why the attempt that was asked for cannot be shown; empty if it is.
    const Message& failure() const { return failure_; }
    bool isSearching() const { return searching_.isRunning(); }
    /// Whether another attempt, or another moment of this one, is about to be shown.
    bool isFurnishing() const { return furnishing_.isRunning(); }
    bool isReplaying() const { return replaying_.isRunning(); }
    /// Null until the first search has ended, and after a failure.
    const std::shared_ptr<const Dungeon>& shown() const { return shown_; }

    /// Searches for the seed's dungeon in the background, and shows it.
    void setSeed(Seed seed);
    /// Furnishes it in the background first.
    void showAttempt(int number);
    /// The seed's dungeon or, if it has none, its first attempt.
    void showDungeon();

    /// Shows a stored dungeon, which need not be of this recipe or seed.
    void showPin(const Pin& pin);
    /// What is shown, in its look. There must be something.
    Pin shownAsPin() const;
    /// While the signals of a change of `shown` are sent: how far its tiles have moved, if it is the same
    /// dungeon after an edit.
    const std::optional<Point>& editShift() const { return editShift_; }
    /// Whether `shown` is one of this recipe's and seed's attempts.
    bool showsAttempt() const { return shown_ && !showsPin_; }

    const Document& document() const { return document_; }
    const Art& art() const { return document_.art(); }
    /// The look without what the shown recipe adds to it.
    Look plainLook() const;
    /// Composed when it is first asked for, so that painting a sheet costs nothing here.
    const Look& look() const;
    /// Of what is shown, in pixels.
    int tileSize() const {
        return shown_ && shown_->ownArt ? shown_->ownArt->kit.tileSize : look().tileSet->tileSize;
    }
    const LookChoice& lookChoice() const { return lookChoice_; }
    void setLookChoice(const LookChoice& choice);

    const MapOverlays& overlays() const { return overlays_; }
    template <typename Value>
    void setOverlay(Value MapOverlays::*field, const std::type_identity_t<Value>& value) {
        overlays_.*field = value;
        emit overlaysChanged();
    }
    /// What is drawn: the shown attempt's layout, or an earlier moment of it. There must be one.
    const Layout& drawnLayout() const {
        return overlays_.replay ? overlays_.replay->layout : shown_->layout();
    }
    int floor() const { return *overlays_.floor; }
    /// Or the nearest floor that there is.
    void showFloor(int floor);
    /// Whether all floors are shown, one above the other.
    bool isStacked() const { return isStacked_ && shown_; }
    void setStacked(bool stacked);

    /// Shows the planner's work after this many steps, and from there as many placed rooms on or, if
    /// negative, back. Past the last step is the verdict. It is replayed in the background.
    void replayTo(int steps, int roomsOn = 0);
    /// Leaves the replay, and marks what a rule saw.
    void markRule(Outcome rule);
    /// Marks the soft lock, with so many steps of its walk.
    void showStuckSteps(int steps);
    /// Takes the marks off, and shows paths.
    void showPaths(PathOverlay paths, std::optional<Point> fromTile = {});

signals:
    void searchingChanged();
    void searched();
    void soundnessChanged();
    void shownChanged();
    void lookChanged();
    void overlaysChanged();
    /// The shown floor, or whether all are shown.
    void floorChanged();
    void ruleMarked();
    /// The view has left the verdict for an earlier moment.
    void replayStarted();

private:
    void show(std::shared_ptr<const Dungeon> dungeon, bool isPin);
    void followEdit(const std::shared_ptr<const Dungeon>& before, const Pin& now, bool isPinned);
    void takeSearch(const Recipe& recipe, Seed seed, const Search& search,
                    const std::shared_ptr<const Dungeon>& dungeon);
    void forgetLook();
    void fail(const Message& message);
    void leaveReplay();
    std::function<void(const Message&)> failing() {
        return [this](const Message& message) { fail(message); };
    }

    const Document& document_;
    Recipe recipe_;
    Seed seed_ = 0;
    Seed wantedSeed_ = 0;
    Search search_;
    /// What `showDungeon` shows; null if that could not be furnished.
    std::shared_ptr<const Dungeon> dungeon_;
    std::shared_ptr<const Dungeon> shown_;
    std::optional<Point> editShift_;
    bool showsPin_ = false;
    /// A pin that was chosen after a search began is not replaced by its result.
    bool keepsPin_ = false;
    bool outOfDate_ = false;
    bool wasSound_ = false;
    Message failure_;
    LookChoice lookChoice_;
    mutable std::optional<Look> look_;
    MapOverlays overlays_{.floor = 0};
    bool isStacked_ = false;
    Job searching_{[this](const Message& message) {
        if (!keepsPin_)
            fail(message);
    }};
    Job furnishing_{failing()};
    Job replaying_{failing()};
    Job pathFinding_{failing()};
};

} // namespace mortar::ui
