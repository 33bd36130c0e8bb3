#include "libui/pixel/tiles_workspace.h"

#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/looks.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/io/palette/palette_file.h"
#include "libui/pixel/animation_panel.h"
#include "libui/pixel/autotiles/autotile_panel.h"
#include "libui/pixel/canvas_view.h"
#include "libui/pixel/palette/palette_commands.h"
#include "libui/pixel/palette/palette_panel.h"
#include "libui/pixel/preview_panel.h"
#include "libui/pixel/room_preview.h"
#include "libui/pixel/sheets/layer_panel.h"
#include "libui/pixel/sheets/role_panel.h"
#include "libui/pixel/sheets/sheet_commands.h"
#include "libui/pixel/stonework/stonework_panel.h"
#include "libui/pixel/tools/tool_kinds.h"
#include "libui/shell/language.h"
#include "libui/shell/tile_tools.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QAbstractItemView>

namespace mortar::ui {

TilesWorkspace::TilesWorkspace(Document& document, const Shell& shell)
    : Workspace("tiles", tr("&Tiles"), shell), studio_(document),
      canvas_(new CanvasView(studio_, selection_)) {
    auto* preview = new PreviewPanel(studio_);
    auto* pictures = new QSplitter;
    pictures->addWidget(canvas_);
    pictures->addWidget(preview);
    pictures->setCollapsible(0, false);
    pictures->setSizes({4800, 5200});
    pictures->setFocusProxy(canvas_);
    auto* options = new CommandBar(tr("Tool options"));
    QWidget* underOptions = packed(column({options, Grow{pictures}}));
    underOptions->setFocusProxy(canvas_);
    QWidget* picture = withTools(addTools(), underOptions);
    addSheetChoice();
    addBrushControls(options);
    addViewControls(options);
    addSelectionCommands();
    addPages(picture);
    addPaletteCommands();
    addSheetCommands();

    connect(&studio_, &Studio::said, this, &Workspace::said);
    connect(canvas_, &CanvasView::placeChanged, this, &Workspace::placeChanged);
    connect(
        canvas_, &CanvasView::layoutPlaced, this,
        [this] { reportingErrors(this, [this] { layPieces(this, studio_); }); }, Qt::QueuedConnection);
    connect(preview->room(), &RoomPreview::pressed, canvas_, &CanvasView::pressTool);
    connect(preview->room(), &RoomPreview::dragged, canvas_, &CanvasView::dragTool);
    connect(preview->room(), &RoomPreview::released, canvas_, &CanvasView::releaseTool);
    connect(preview->room(), &RoomPreview::found, canvas_, &CanvasView::reveal);
    connect(preview, &PreviewPanel::dungeonRequested, this,
            [this] { emit dungeonRequested(toText(studio_.sheet().name)); });
}

TilesWorkspace::~TilesWorkspace() {
    deletePages();
}

bool TilesWorkspace::open(const QString& path) {
    return reportingErrors(this,
                           [&] { (isSheetFile(path) ? importSheet : importPalette)(this, studio_, path); });
}

void TilesWorkspace::addPages(QWidget* picture) {
    auto* autotiles = new AutotilePanel(studio_);
    addPage({"stoneworkPage",
             tr("Stonework"),
             {},
             "stones",
             tr("Let Mortar draw stone floors and walls, and set up the Pattern Fill tool.")},
            {scrolling(new StoneworkPanel(stonework_, addStoneworkCommands())), picture}, "tiles.md");
    addPage({"autotilePage",
             tr("Autotiles"),
             {},
             "tile-grid",
             tr("Make the 47 tiles of a wall from a few pieces that you paint.")},
            {autotiles, picture}, "tiles.md#autotiles-from-your-own-pieces");
    addPage({"layerPage", tr("Layers"), {}, "layers"}, {new LayerPanel(studio_, addLayerCommands()), picture},
            "painting.md#layers");
    addPage({"rolePage", tr("Roles"), {}, "names", tr("What the tiles are for in a dungeon.")},
            {new RolePanel(studio_), picture}, "roles.md");
    addPage({"animationPage", tr("Frames"), {}, "frames", tr("Animate a tile or a block.")},
            {new AnimationPanel(studio_), picture}, "tiles.md#animation");
    addFooter(new PalettePanel(studio_));
    connect(autotiles, &AutotilePanel::placingStarted, canvas_, qOverload<>(&QWidget::setFocus));
}

QToolBar* TilesWorkspace::addTools() {
    const std::vector<ToolKind> kinds = toolKinds(selection_, live_);
    std::vector<Command> commands;
    for (const ToolKind& kind : kinds)
        commands.push_back({kind.name, kind.title, kind.keys, kind.name, kind.explanation});
    QToolBar* strip = toolStrip();

    const QList<QAction*> tools =
        addChoices(menu()->addMenu(tr("&Tools")), commands, 0,
                   [this, kinds](int tool) { canvas_->setTool(kinds[tool].make(studio_)); });
    // The tools for the largest circle, square and rounded rectangle come last, and share a button.
    const qsizetype shapes = tools.size() - 3;
    strip->addActions(tools.first(shapes));
    strip->addWidget(sharedButton("largestShape",
                                  tr("Fill a region with the one largest shape that fits in it."),
                                  tools.sliced(shapes)));
    return strip;
}

void TilesWorkspace::addSheetChoice() {
    auto* sheets = narrowChoice("sheets", tr("The sheet being painted."));
    sheets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    sheets->setMaximumWidth(38 * fontMetrics().averageCharWidth());
    const auto list = [this, sheets] {
        sheets->clear();
        for (const Sheet& sheet : studio_.document().art().sheets)
            sheets->addItem(phrase(tr("%1 (%2 px)"), sheet.name, sheet.layout.tileSize));
        sheets->setCurrentIndex(studio_.sheetIndex());
        sheets->view()->setMinimumWidth(sheets->view()->sizeHintForColumn(0) + spacing::page);
    };
    list();
    connect(&studio_, &Studio::sheetChanged, sheets, list);
    connect(sheets, &QComboBox::activated, this, [this](int sheet) {
        studio_.setSheet(sheet);
        canvas_->setFocus();
    });
    addToToolBar(sheets);
}

QAction* TilesWorkspace::addOption(const Command& command, bool StudioOptions::*option) {
    return addSwitch(menu(), command, false, [this, option, hint = command.explanation](bool on) {
        studio_.set(option, on);
        emit said(on ? hint : QString());
    });
}

void TilesWorkspace::addBrushControls(CommandBar* bar) {
    QSpinBox* brush = described(spinBox(1, 32, 1), "brushSize",
                                tr("The size of pencil, eraser, line, rectangle and ellipse."));
    brush->setPrefix(tr("Brush "));
    connect(brush, &QSpinBox::valueChanged, this,
            [this](int size) { studio_.set(&StudioOptions::brushSize, size); });
    bar->addWidget(brush);
    addCommand(menu(), {"smallerBrush", tr("Smaller Brush"), Qt::Key_BracketLeft},
               [brush] { brush->stepDown(); });
    addCommand(menu(), {"largerBrush", tr("Larger Brush"), Qt::Key_BracketRight},
               [brush] { brush->stepUp(); });
    addCommand(menu(), {"swapPens", tr("Swap the Pens"), Qt::Key_X}, [this] {
        const StudioOptions old = studio_.options();
        studio_.set(&StudioOptions::pen, old.secondPen.value_or(Colour{}));
        studio_.set(&StudioOptions::secondPen, old.pen);
    });
    bar->addActions({
        addOption(
            {"pixelPerfect", tr("Pixel-Perfect"), Qt::Key_P, "pixel-perfect",
             tr("With a brush of one pixel, leave out the corner pixels that would make a line look thick.")},
            &StudioOptions::pixelPerfect),
        addOption({"shadingInk", tr("Shading Ink"), Qt::Key_S, "shading",
                   tr("The left button makes a pixel one shade lighter within its ramp, and the right button "
                      "one shade darker.")},
                  &StudioOptions::shades),
        addOption({"dither", tr("Dither"), Qt::Key_D, "dither",
                   tr("Paint a checkerboard: every other pixel gets the second pen's colour, or stays as it "
                      "is if that has none.")},
                  &StudioOptions::dithers),
        addOption({"fillShapes", tr("Filled Shapes"), Qt::SHIFT | Qt::Key_F, "filled",
                   tr("Rectangles and ellipses are filled.")},
                  &StudioOptions::fillsShapes),

        addOption({"mirrorAcross", tr("Mirror Left and Right"), Qt::Key_Y, "mirror-across",
                   tr("Strokes are mirrored about the middle of the tile, or of the selection.")},
                  &StudioOptions::mirrorsAcross),
        addOption({"mirrorDown", tr("Mirror Top and Bottom"), Qt::SHIFT | Qt::Key_Y, "mirror-down",
                   tr("Strokes are mirrored about the middle of the tile, or of the selection.")},
                  &StudioOptions::mirrorsDown),
    });
    bar->addSeparator();
}

void TilesWorkspace::addViewControls(CommandBar* bar) {
    bar->addLabelled(
        addOption({"oneTile", tr("&One Tile"), Qt::Key_T, "one-tile", tr("Work on the current tile only.")},
                  &StudioOptions::oneTile));
    bar->addLabelled(addOption({"wrap", tr("&Wrap"), Qt::SHIFT | Qt::Key_W, "wrap",
                                tr("Painting past one edge of the selection, the tile or the sheet goes on "
                                   "at the opposite edge, so that it repeats without a seam.")},
                               &StudioOptions::wrap));
    menu()->addSeparator();
    bar->addSeparator();

    bar->addAction(addZoomCommands(canvas_, [this] { canvas_->fitAll(); }));
    bar->addAction(addSwitch(shell().view,
                             {"pixelGrid", tr("&Pixel Grid"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, "pixel-grid"},
                             true, [this](bool on) { canvas_->setPixelGrid(on); }));
    bar->addAction(addSwitch(shell().view, {"tileGrid", tr("Tile &Grid"), Qt::CTRL | Qt::Key_G, "tile-grid"},
                             true, [this](bool on) { canvas_->setTileGrid(on); }));
    own(shell().view->addSeparator());
}

void TilesWorkspace::addSelectionCommands() {
    QMenu* edit = shell().edit;
    Selection* selection = &selection_;
    addCommand(edit, {"cut", tr("Cu&t"), QKeySequence::Cut}, [this, selection] {
        if (!studio_.options().selection)
            return;
        selection->copy();
        selection->erase();
    });
    addCommand(edit, {"copy", tr("&Copy"), QKeySequence::Copy}, [selection] { selection->copy(); });
    addCommand(edit, {"paste", tr("&Paste"), QKeySequence::Paste}, [this, selection] {
        if (selection->paste())
            findChild<QAction*>("select")->setChecked(true);
        else
            emit said(tr("There is no image on the clipboard."));
    });
    addCommand(edit, {"erase", tr("&Erase Selection"), QKeySequence::Delete},
               [selection] { selection->erase(); });
    addCommand(edit, {"selectAll", tr("Select &All"), QKeySequence::SelectAll},
               [this] { studio_.set(&StudioOptions::selection, Marquee{studio_.surface().box}); });
    addCommand(edit, {"deselect", tr("&Deselect"), Qt::CTRL | Qt::Key_D},
               [this] { studio_.set(&StudioOptions::selection, std::nullopt); });
    addCommand(edit, {"flipAcross", tr("Flip &Horizontally"), Qt::SHIFT | Qt::Key_H},
               [selection] { selection->flip(true); });
    addCommand(edit, {"flipDown", tr("Flip &Vertically"), Qt::SHIFT | Qt::Key_V},
               [selection] { selection->flip(false); });
    addCommand(edit, {"rotateRight", tr("&Rotate Clockwise"), Qt::CTRL | Qt::Key_R},
               [selection] { selection->rotate(true); });
    addCommand(edit, {"rotateLeft", tr("Rotate Anticlock&wise"), Qt::CTRL | Qt::SHIFT | Qt::Key_R},
               [selection] { selection->rotate(false); });
}

QList<QAction*> TilesWorkspace::addStoneworkCommands() {
    QMenu* stonework = menu()->addMenu(tr("&Stonework"));
    const auto making = [this](Tile role) {
        return [this, role] { stonework_.make(stoneworkOf(studio_.sheet()), {role}); };
    };
    addCommand(stonework, {"makeFloors", tr("Make &Floors")}, making(Tile::Floor));
    addCommand(stonework, {"makeWalls", tr("Make &Walls")}, making(Tile::Wall));
    return {
        addCommand(stonework,
                   {"reroll", tr("Othe&r Stones"), Qt::Key_R, nullptr,
                    tr("Repeat the last Pattern Fill with other random stones. If there is none, do so for "
                       "the sheet's floors and walls.")},
                   [this] { stonework_.reroll(); }),
        addCommand(stonework,
                   {"showMeHow", tr("Show Me &How..."), Qt::Key_H, nullptr,
                    tr("See step by step how Pattern Fill packs the region under the pointer, or the last "
                       "one that you filled.")},
                   [this] { stonework_.showSteps(canvas_->pointedPixel()); }),
    };
}

QList<QAction*> TilesWorkspace::addLayerCommands() {
    QMenu* layers = menu()->addMenu(tr("&Layers"));
    return {
        addCommand(layers, {"addLayer", tr("&New Layer"), Qt::SHIFT | Qt::Key_N, "add"},
                   [this] { addLayerAbove(studio_); }),
        addCommand(layers, {"duplicateLayer", tr("Du&plicate Layer"), {}, "copy"},
                   [this] { duplicateCurrentLayer(studio_); }),
        addCommand(layers, {"removeLayer", tr("&Remove Layer"), {}, "remove"},
                   [this] { removeCurrentLayer(studio_); }),
        addCommand(layers, {"raiseLayer", tr("Move Layer &Up"), {}, "up"},
                   [this] { raiseCurrentLayer(studio_, 1); }),
        addCommand(layers, {"lowerLayer", tr("Move Layer &Down"), {}, "down"},
                   [this] { raiseCurrentLayer(studio_, -1); }),
        addCommand(layers, {"mergeLayer", tr("&Merge Layer Down"), {}, "merge"},
                   [this] { mergeCurrentLayer(studio_); }),
    };
}

void TilesWorkspace::addSheetCommands() {
    menu()->addSeparator();
    addLabelledButton(addCommand(menu(),
                                 {"newSheet", tr("&New Sheet..."), Qt::CTRL | Qt::SHIFT | Qt::Key_N, "new"},
                                 [this] { newSheet(this, studio_); }));
    QMenu* copies = menu()->addMenu(tr("&Copy a Built-in Tile Set"));
    for (int index = 0; index < std::ssize(builtInStoneStyles()); ++index)
        addCommand(copies, {"copyBuiltIn", toText(builtInStoneStyles()[index].name) + "..."},
                   [this, index] { newStoneworkSheet(this, studio_, index); });
    addCommand(menu(), {"importSheet", tr("&Import Sheet...")}, [this] {
        if (const QString path =
                askOpenPath(this, tr("Import Sheet"),
                            fileFilter(tr("Images, Aseprite files and Tiled tilesets"), sheetExtensions()));
            !path.isEmpty())
            importSheet(this, studio_, path);
    });
    addCommand(menu(), {"sheetProperties", tr("Sheet Name and Si&ze...")},
               [this] { editSheetProperties(this, studio_); });
    addCommand(menu(), {"removeSheet", tr("Remove Sheet")}, [this] { removeSheet(this, studio_); });
    addToolBarGap();
    addPrimaryButton(addCommand(shell().file,
                                {"saveSheet", tr("Save S&heet..."), Qt::CTRL | Qt::Key_E, nullptr,
                                 tr("Save the sheet as a PNG image or a Tiled tileset.")},
                                [this] { saveSheet(this, studio_); }),
                     "export");
}

QMenu* TilesWorkspace::addPaletteMenu(QMenu* parent, const QString& title, bool withBuiltIns,
                                      const std::function<void(int)>& choose) {
    QMenu* list = parent->addMenu(title);
    connect(list, &QMenu::aboutToShow, this, [this, list, withBuiltIns, choose] {
        list->clear();
        const QStringList names = toTexts(paletteNames(studio_.document().art()))
                                      .mid(withBuiltIns ? 0 : std::ssize(builtInPalettes()));
        for (int index = 0; index < names.size(); ++index)
            list->addAction(withoutMnemonic(names[index]), this,
                            [this, choose, index] { reportingErrors(this, [&] { choose(index); }); });
        if (names.isEmpty())
            list->addAction(tr("No palette has been imported"))->setEnabled(false);
    });
    return list;
}

void TilesWorkspace::addPaletteCommands() {
    const auto paletteAt = [this](int index) { return palettesOf(studio_.document().art())[index]; };
    QMenu* colours = menu()->addMenu(tr("&Palette"));
    addCommand(colours, {"importPalette", tr("Import &Palette...")}, [this] {
        if (const QString path =
                askOpenPath(this, tr("Import Palette"),
                            fileFilter(tr("Palettes"), readPaletteExtensions()) + ";;" + tr("All files (*)"));
            !path.isEmpty())
            importPalette(this, studio_, path);
    });
    addCommand(colours, {"exportPalette", tr("&Export Sheet's Palette...")},
               [this] { exportSheetPalette(this, studio_); });
    addCommand(colours, {"keepPalette", tr("&Keep Sheet's Palette in the Project")},
               [this] { keepSheetPalette(studio_); });
    addPaletteMenu(colours, tr("Change Palette &Mapping"), false,
                   [this](int index) { editMapping(this, studio_, index); });
    addPaletteMenu(colours, tr("Remove Palette"), false, [this](int index) {
        Document& document = studio_.document();
        if (mayRemoveArt(this, document.project(), &LookChoice::palette, document.art().palettes[index].name))
            document.removePalette(index);
    });
    addPaletteMenu(colours, tr("Reco&lour Sheet"), true, [this, paletteAt](int index) {
        recolourSheet(studio_, paletteAt(index));
    })->setObjectName("recolour");
    addPaletteMenu(colours, tr("Paint &in Palette"), true, [this](int index) {
        paintInPalette(studio_, index);
    })->setObjectName("paintIn");
    addCommand(colours, {"indexSheet", tr("Convert Sheet to Indexed Colo&urs")},
               [this] { indexSheet(studio_); });
}

} // namespace mortar::ui
