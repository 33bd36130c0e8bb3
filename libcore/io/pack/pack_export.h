#pragma once

#include "libcore/base/effort.h"
#include "libcore/base/random.h"
#include "libcore/base/text/message.h"
#include "libcore/generate/attempt.h"
#include "libcore/io/files/output_file.h"
#include "libcore/runtime/pack/pack_writer.h"
#include "libcore/serialize/project.h"
#include "libcore/survey/estimate.h"

#include <QByteArray>

namespace mortar {

struct PackSettings {
    QString path;
    LookOffer looks;
    int maxAttempts = defaultMaxAttempts;
};

/// The pack, and then its sheets. The project's recipe must be sound.
std::vector<OutputFile> packFiles(const Project& project, const PackSettings& settings);

/// What a game would meet with a pack.
struct PackTrial {
    int maxAttempts = 0;
    /// Of a survey.
    std::int64_t attempts = 0;
    Estimate acceptance;
    /// Of dungeons with their tiles, from seed 1 on, on this machine.
    int seeds = 0;
    int failedSeeds = 0;
    double medianMs = 0;
    double worstMs = 0;
    Seed worstSeed = 0;

    /// The share of seeds that would run out of attempts.
    double failingShare() const { return std::pow(1 - acceptance.value, maxAttempts); }
};

/// It takes a second or two.
PackTrial tryPack(const QByteArray& bytes, const Effort& effort);
Message describeTimes(const PackTrial& trial);
/// Empty unless some of all seeds are to be expected to run out of attempts.
Message warningOf(const PackTrial& trial);

} // namespace mortar
