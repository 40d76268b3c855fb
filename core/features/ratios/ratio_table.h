// Ratios under a profile's filter, ignoring its event.
#pragma once

#include "core/features/ratios/ratio.h"
#include "core/query/grouping.h"
#include "core/query/profile.h"

namespace ember {

// Every ratio for every group, from self weights.
class RatioTable {
public:
    RatioTable() = default;
    RatioTable(const Profile& profile, std::vector<Ratio> ratios, const Groups& groups);

    const std::vector<Ratio>& ratios() const { return m_ratios; }
    RatioValue at(GroupId group, std::size_t ratio) const;
    const RatioValue& overall(std::size_t ratio) const { return m_overall[ratio]; }

private:
    std::vector<Ratio> m_ratios;
    std::vector<RatioValue> m_overall;
    HashMap<GroupId, std::size_t> m_firstValue;
    std::vector<RatioValue> m_values;  // group after group
};

struct FunctionRatio {
    RatioValue self;
    RatioValue total;
};

// One for each of `ratiosOf(profile)`.
std::vector<FunctionRatio> ratiosOfFunction(const Profile& profile, FunctionId function);

}  // namespace ember
