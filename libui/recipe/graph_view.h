#pragma once

#include "libcore/io/draw/graph/graph_picture.h"
#include "libui/dungeon/survey/live_survey.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/recipe/recipe_editor.h"
#include "libui/widgets/minimap.h"
#include "libui/widgets/zoom_view.h"

namespace mortar::ui {

/// The recipe's rooms and links, with its faults and the survey's heat on them. Mouse and keys edit it.
class GraphView : public ZoomView {
    Q_OBJECT

public:
    GraphView(RecipeEditor& editor, const LiveSurvey& survey, const LiveProof& proof);

    const GraphPicture& picture() const { return *picture_; }
    void fitAll();

    /// Below the chosen room, and linked from it.
    void addRoom();
    void addLink(int from, int to);

    /// To the front of the list or to its end.
    void makeChosenRoom(bool start);
    /// Goes round the links of the room that was chosen last.
    void chooseNextLink();
    void arrange();
    /// Chooses it, and brings it close enough to be read.
    void showRoom(int room);
    /// Under the pointer or, if that is elsewhere, in the middle.
    QPointF placeToPaste() const;

signals:
    /// The user wants to type the chosen room's name.
    void namingRequested();

protected:
    bool viewportEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Move, Link, Lasso };

        Kind kind = Kind::Move;
        int room = none;
        /// Ctrl or Shift is held, so that what is chosen stays so.
        bool adds = false;
        QPointF start;
        QPointF now;
    };

    void follow();
    void addRoomAt(QPointF place, int linkedFrom);
    void chooseRoomTowards(Side side, bool adds);
    void endDrag(const Drag& drag);
    void drawHint(QPainter& painter) const;
    /// Nothing while the survey is of another recipe.
    std::optional<Heat> surveyedHeat() const;
    QStringList explainItem(GraphItem item) const;

    RecipeEditor& editor_;
    const LiveSurvey& survey_;
    const LiveProof& proof_;
    std::optional<GraphPicture> picture_;
    std::optional<Drag> drag_;
    Minimap* minimap_;
    int latestRoom_ = 0;
};

// What is done to the chosen rooms together. Each is one step of undo.

void copyRooms(const RecipeEditor& editor);
/// The clipboard's rooms, with their top left one at `place`. Throws InputError if it has none.
void pasteRooms(RecipeEditor& editor, QPointF place);
/// In the first free place to their right.
void duplicateRooms(RecipeEditor& editor);
/// Or the chosen link. One room always stays.
void removeChosen(RecipeEditor& editor);

/// On the line through their middle, and far enough apart not to cover each other.
void alignRooms(RecipeEditor& editor, Qt::Orientation line);
/// Between the two that lie furthest apart.
void spaceRoomsEvenly(RecipeEditor& editor);
void moveRooms(RecipeEditor& editor, QPointF by);

} // namespace mortar::ui
