#pragma once

#include "libcore/io/files/output_file.h"
#include "libcore/generate/attempt.h"
#include "libcore/serialize/project.h"

namespace mortar {

struct PackSettings {
    QString path;
    LookChoice look;
    int maxAttempts = defaultMaxAttempts;
};

/// The pack, and then its sheets. The project's recipe must be sound.
std::vector<OutputFile> packFiles(const Project& project, const PackSettings& settings);

} // namespace mortar
