#pragma once

#include "libcore/art/sheet_pieces.h"

#include <QListWidget>

namespace mortar::ui {

/// The 47 tiles in their order, each over a diagram of the neighbours that it joins.
class AutotileGrid : public QListWidget {
    Q_OBJECT

public:
    AutotileGrid();

    /// Without tiles it shows only the diagrams.
    void showTiles(const Autotiles& variant, const Palette& colours);
};

} // namespace mortar::ui
