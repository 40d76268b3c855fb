// Decides when two commands have been recorded often enough. docs/comparing.md explains why stopping early is valid.
#pragma once

#include "core/capture/repeat/repeater.h"
#include "core/features/compare/merge.h"
#include "core/ingest/load_options.h"
#include "core/query/profile.h"

namespace ember {

struct TrialSettings {
    static constexpr int defaultMaxRuns = 200;
    static constexpr std::chrono::seconds defaultBudget{50};

    std::optional<int> maxRuns;
    std::optional<std::chrono::milliseconds> budget;  // with `maxRuns`, there is none by default
    int warmUps = 1;
    bool ignoresFailure = false;
    std::optional<double> gate;  // as `Verdict::of` takes it
    LoadOptions load;
    // Says what is compared; by default, everything in the default event. It is called on a worker.
    std::function<std::shared_ptr<const Profile>(std::shared_ptr<const Document>)> profileOf;
};

// One thread may use it at a time.
class TrialJudge : public std::enable_shared_from_this<TrialJudge> {
public:
    explicit TrialJudge(TrialSettings settings);

    Repeater::Plan plan();                        // which shares this judge
    std::array<Recording, 2> recordings() const;  // of the rounds so far, as the archives would be opened

private:
    bool takeRound(std::span<const Path> runs, Progress& progress);
    bool isSettled() const;

    TrialSettings m_settings;
    std::vector<int> m_looks;  // the numbers of rounds after which it may stop
    Trial m_trial;
    std::array<Merger, 2> m_mergers;
    int m_rounds = 0;
};

// Why there is no verdict; empty if there is one. The runs before a program failed would pass for a sound comparison.
QString failureOfTrial(const std::vector<RecordResult>& results);

// A command line as the words to launch. One with a pipe, a redirection or a variable is given to `sh -c`.
QStringList wordsToLaunch(const QString& line);

}  // namespace ember
