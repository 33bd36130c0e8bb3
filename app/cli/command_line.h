#pragma once

namespace mortar::cli {

/// Runs the subcommand that the arguments name, or opens the window. Returns the exit status.
int run(int argc, char** argv);

} // namespace mortar::cli
