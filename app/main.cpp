#include "app/cli/commands.h"

int main(int argc, char** argv) {
    return mortar::cli::run(argc, argv);
}
