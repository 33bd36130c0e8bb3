#pragma once

#include "libcore/image/pixel_patch.h"
#include "libcore/serialize/recipe/recipe_review.h"
#include "libui/project/history.h"

namespace mortar::ui {

/// Two roles of a sheet; both are empty if nothing is renamed.
struct RenamedRole {
    std::string from;
    std::string to;
};

/// The project and its history. Every change is a command on the undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    const Project& project() const { return project_; }
    const Recipe& recipe() const { return project_.recipe; }
    const Art& art() const { return project_.art; }
    /// What the check says of the recipe, which is reviewed once for each change.
    const Findings& findings() const { return findings_; }
    bool hasFaults() const { return hasFault(findings_); }
    History& history() { return history_; }
    /// Empty until the project has a file.
    const QString& path() const { return path_; }

    /// The file that the recipe was opened from, if any.
    const QString& recipePath() const { return recipePath_; }

    /// Those two, and the files that its art and rooms were read from. Nothing may be written over one,
    /// `except` over those of its own kind.
    QStringList sources(const QStringList& except = {}) const;

    /// The files that dungeons were opened from.
    const QStringList& dungeonFiles() const { return dungeonFiles_; }
    void noteDungeonFile(const QString& path) { dungeonFiles_.push_back(path); }

    /// Starts over with no history. A project always has a sheet to paint on; one is added if need be.
    void reset(Project project, const QString& path);
    /// Throws JobError.
    void save(const QString& path);

    /// If an object type or a kind of tile got a new name, `renamed` takes its art on the sheets along.
    void changeRecipe(Recipe recipe, const QString& description, const RenamedRole& renamed = {});
    /// With one from another file or, without a path, from none.
    void replaceRecipe(Recipe recipe, const QString& path, const QString& description);

    /// A source has been read again. That is no edit: the project holds only its path.
    void refreshRooms(const std::string& path, std::shared_ptr<const RoomKit> kit);
    void changeLook(LookChoice look);

    // What would make the project too large to save is refused with an InputError.
    void addSheet(Sheet sheet);
    void removeSheet(int sheet);
    /// For changes to much of a sheet at once. Those below keep less for undo. Looks follow a new name.
    void changeSheet(int sheet, Sheet changed, const QString& description);
    /// `change` gets a sheet with only its roles, and their pieces, blocks, weights and animations.
    void changeRoles(int sheet, const QString& description, const std::function<void(Sheet&)>& change);
    void changeColours(int sheet, Palette colours, const QString& description);
    /// Takes all of `changed` but its pixels.
    void changeLayer(int sheet, int layer, Layer changed, const QString& description);
    /// `colours` is the sheet's palette after the change. All painting since `startStroke` is undone as one.
    void paint(int sheet, int layer, PixelPatch patch, Palette colours, const QString& description);
    void startStroke() { ++stroke_; }

    // What a source file holds now. That is no edit, and so is not undone.
    void noteDigests(int sheet, SheetDigests digests) {
        project_.art.sheets[sheet].digests = std::move(digests);
    }
    void noteDigest(int palette, std::string digest) {
        project_.art.palettes[palette].digest = std::move(digest);
    }

    void addPalette(UserPalette palette);
    void removePalette(int palette);
    void changePalette(int palette, UserPalette changed);

    void addPin(Pin pin);
    void removePin(int pin);
    /// The edited dungeon takes the place of the pin that has `before`, or is pinned if none has.
    void editDungeon(const Pin& before, std::shared_ptr<const Dungeon> edited, const QString& description);
    /// Pins a dungeon from a file, with those parts of its `art` that the project lacks. Returns the new pin.
    Pin adoptDungeon(Pin pin, const Art& art);

signals:
    /// Another project has taken this one's place.
    void replaced();
    void pathChanged();
    void recipePathChanged();
    /// Comes before `recipeChanged`, if the recipe is another one and not the same after an edit.
    void recipeReplaced();
    void recipeChanged();
    /// Comes after `recipeChanged`, if that was for a source that has been read again.
    void roomsRefreshed();
    void lookChanged();
    /// The recipe is the same, but a palette or sheet that it names has come or gone.
    void findingsChanged();
    /// Any change to a sheet or a palette, or to the lists of them.
    void artChanged();
    /// Comes before `artChanged`, so that a view can turn to the sheet that an undo has touched.
    void sheetTouched(int sheet);
    void pinsChanged();
    /// By an edit, or by taking one back. `now` is not pinned if that was the first.
    void dungeonEdited(const std::shared_ptr<const Dungeon>& before, const Pin& now, bool isPinned);

private:
    class Painting;

    void toggle(const QString& description, std::size_t bytes, std::function<void()> swap,
                std::function<void()> announce);

    void swapRecipe(
        Recipe recipe, const QString& path, const QString& description, std::function<void()> announce,
        std::function<void()> swapMore = [] {});
    /// A step for `toggle`.
    std::function<void()> roleRenamer(const RenamedRole& renamed);
    void review();
    void takeLatestKits();
    void announceArt();
    std::function<void()> sheetAnnouncer(int sheet);

    Project project_;
    Findings findings_;
    /// The palettes and tile sets that there were at the latest review.
    std::pair<Names, Names> reviewedArt_;
    QString path_;
    QString recipePath_;
    QStringList dungeonFiles_;
    /// By a source's path. A recipe that undo brings back gets its rooms as they are now.
    std::map<std::string, std::shared_ptr<const RoomKit>> latestKits_;

    int stroke_ = 0;
    History history_;
};

} // namespace mortar::ui
