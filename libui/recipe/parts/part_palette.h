#pragma once

#include "libcore/recipe/recipe.h"

#include <QListWidget>

namespace mortar::ui {

/// The recipe's own parts, and then the built-in ones that it lacks.
Names offeredParts(const Recipe& recipe);

/// Those parts as pictures.
class PartPalette : public QListWidget {
    Q_OBJECT

public:
    PartPalette();

    void showPartsOf(const Recipe& recipe);
    Names chosenParts() const;
    void chooseParts(const Names& parts);
    const std::string& partAt(int row) const { return names_[row]; }

private:
    Names names_;
    /// What the pictures were drawn from.
    std::optional<Parts> drawn_;
};

} // namespace mortar::ui
