#pragma once

#include "libui/recipe/progression/live_proof.h"

class QWidget;

namespace mortar::ui {

/// The verdict in a sentence and, for a soft lock, its walk step by step.
QWidget* makeProofBanner(LiveProof& proof, const std::function<void()>& showOnMap);

/// Each with a button that applies it. It hides while there is nothing to cure.
QWidget* makeCureList(const LiveProof& proof, Document& document);

} // namespace mortar::ui
