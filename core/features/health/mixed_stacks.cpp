#include "core/features/health/mixed_stacks.h"

#include <set>

namespace ember {

std::vector<Event> splitByStackKind(const Recording& recording, const Event& event) {
    std::vector<Event> parts;
    const SampleTable& samples = event.samples;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const StackKind kind = event.stackKindOf(recording.threads()[samples.thread[row]].source);
        auto part = std::ranges::find(parts, kind, &Event::stackKind);
        if (part == parts.end()) {
            part = parts.insert(part, {.name = event.name,
                                       .unit = event.unit,
                                       .stackKind = kind,
                                       .isDerived = event.isDerived,
                                       .format = event.format});
        }
        part->samples.stack.push_back(samples.stack[row]);
        part->samples.thread.push_back(samples.thread[row]);
        part->samples.weight.push_back(samples.weight[row]);
    }
    return parts;
}

void addHealth(Health& sum, const Health& part) {
    for (const auto figure : {&Health::complete, &Health::named}) {
        if (sum.*figure || part.*figure)
            sum.*figure = (sum.*figure).value_or(sum.total) + (part.*figure).value_or(part.total);
    }
    sum.total += part.total;

    ProblemTally tally;
    std::set<ProblemKind> serious;
    std::ranges::copy(part.problems, std::back_inserter(sum.problems));
    for (const Problem& problem : sum.problems) {
        tally.add(problem.kind, problem.weight);
        for (const auto& [module, weight] : problem.modules)
            tally.blame(problem.kind, module, weight);
        if (problem.isSerious)
            serious.insert(problem.kind);
    }
    sum.problems = tally.problems();
    for (Problem& problem : sum.problems)
        problem.isSerious = serious.contains(problem.kind);
}

}  // namespace ember
