#pragma once

#include "core/features/health/problem.h"

#include <algorithm>
#include <map>

namespace ember {

// Sums weights by kind of problem and by module.
class ProblemTally {
public:
    void add(ProblemKind kind, Weight weight) { m_entries[kind].weight += weight; }
    void blame(ProblemKind kind, ModuleId module, Weight weight) { m_entries[kind].modules[module] += weight; }

    std::vector<Problem> problems() const {
        std::vector<Problem> problems;
        for (const auto& [kind, entry] : m_entries) {
            Problem& problem = problems.emplace_back(Problem{kind, entry.weight});
            for (const auto& [module, weight] : entry.modules)
                problem.modules.push_back({module, weight});
            std::ranges::stable_sort(problem.modules, std::greater(), &ModuleCost::weight);
        }
        return problems;
    }

private:
    struct Entry {
        Weight weight = 0;
        std::map<ModuleId, Weight> modules;
    };

    std::map<ProblemKind, Entry> m_entries;
};

}  // namespace ember
