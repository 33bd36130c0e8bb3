#pragma once

namespace mortar::ui {

/// Opens the window, with the file that the one argument names if there is one. Returns the exit status.
int runWindow(int argc, char** argv);

} // namespace mortar::ui
