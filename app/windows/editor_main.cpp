#include "libui/shell/application.h"

int main(int argc, char** argv) {
    return mortar::ui::runWindow(argc, argv);
}
