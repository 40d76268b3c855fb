// Ratios between the events of one recording: IPC, miss rates and level 1 of the top-down method.
#pragma once

#include "core/model/recording.h"

#include <QString>

namespace ember {

class FamilyChoice;
class Profile;
struct Figure;
struct TopDownNode;

// With this many samples, a count's sampling error is about 18%.
constexpr std::uint64_t minRatioSamples = 30;

// One event's weight and sample count in some part of a recording.
struct Tally {
    Weight weight = 0;
    std::uint64_t samples = 0;

    void add(const Tally& more) {
        weight += more.weight;
        samples += more.samples;
    }
};
using Tallies = Table<EventId, Tally>;

struct RatioValue {
    std::optional<double> value;  // nothing with too few samples, or where it would divide by 0
    std::uint64_t samples = 0;    // of the event group that has the fewest

    bool operator==(const RatioValue&) const = default;
};

// A figure or a top-down node, with the recorded events from which it is computed.
struct Ratio {
    struct Term {
        EventId event{};
        QString plainName;        // its name in formulas
        EventId group{};          // the first of the events that are read together
        double runningShare = 0;  // Event::runningShare
    };

    std::string key;                 // machine-readable: `ipc`, or with its scope `ipc:k`
    QString scope;                   // the core type, and modifiers if they tell two ratios apart
    const Figure* figure = nullptr;  // either this, or the next two
    const TopDownNode* node = nullptr;
    std::shared_ptr<const FamilyChoice> families;
    std::vector<Term> terms;

    // Whether its events were read together. Otherwise the ratio is only statistical.
    bool isGrouped() const;
    // Whether its events were read separately, and each is scaled up for multiplexing.
    bool isScaled() const;
    RatioValue of(const Tallies& tallies) const;
};

// All ratios that the recording's events allow, figures first. They do not depend on the filter.
std::vector<Ratio> ratiosOf(const Recording& recording);
const std::vector<Ratio>& ratiosOf(const Profile& profile);  // cached in the document

const Ratio* ratioWithKey(std::span<const Ratio> ratios, std::string_view key);  // null if there is none

}  // namespace ember
