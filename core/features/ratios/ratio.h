// Ratios between the events of one recording: IPC, miss rates and level 1 of the top-down method.
#pragma once

#include "core/model/recording.h"

#include <QString>

namespace ember {

class FamilyChoice;
class Profile;
struct Figure;
struct TopDownNode;

// Chance moves a count of this many samples by about 18%.
constexpr std::uint64_t leastRatioSamples = 30;

// What some part of a recording has of one event.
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
    std::uint64_t samples = 0;    // of the group of events that has fewest

    bool operator==(const RatioValue&) const = default;
};

// A figure or a top-down node, with the events of one recording that give it.
struct Ratio {
    struct Term {
        EventId event{};
        QString plainName;        // as formulas have it
        EventId group{};          // the first of the events that are read at the same samples
        double runningShare = 0;  // as its event's
    };

    std::string key;                 // for programs: `ipc`, or with its scope `ipc:k`
    QString scope;                   // a kind of core, and modifiers where they tell two ratios apart
    const Figure* figure = nullptr;  // either this, or the next two
    const TopDownNode* node = nullptr;
    std::shared_ptr<const FamilyChoice> families;
    std::vector<Term> terms;

    // Or else its events were sampled separately, and it is only statistical.
    bool isGrouped() const;
    // Its events were not read together, and each is scaled up for the time in which it had no counter.
    bool isScaled() const;
    RatioValue of(const Tallies& tallies) const;
};

// All that the recording's events give, figures first. No filter changes them.
std::vector<Ratio> ratiosOf(const Recording& recording);
const std::vector<Ratio>& ratiosOf(const Profile& profile);  // the document keeps them

const Ratio* ratioWithKey(std::span<const Ratio> ratios, std::string_view key);  // null if there is none

}  // namespace ember
