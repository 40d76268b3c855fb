#include "core/features/counters/family_choice.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace ember {
namespace {

constexpr double printedRounding = 0.15;  // in percent

// Larger is better. The first element says whether the family gives any node at all.
std::tuple<bool, bool, qsizetype, bool> rank(const CpuFamily& family, const Slice& slice, const NodePercents& printed) {
    QSet<QString> used;
    bool agrees = true;
    for (const auto& [node, formula] : family.formulas) {
        const std::optional<Slice::Result> share = slice.evaluate(formula);
        if (!share)
            continue;
        for (const QString& event : formula.events()) {
            if (slice.has(event))
                used << event;
        }
        if (printed.contains(node))
            agrees = agrees && std::abs(100 * share->value - printed.at(node)) <= printedRounding;
    }
    const std::optional<Slice::Result> fit = family.fits ? slice.evaluate(*family.fits) : std::nullopt;
    return {!used.isEmpty(), !fit || fit->value != 0, used.size(), agrees};
}

bool agree(const std::vector<Slice::Result>& shares) {
    const auto [least, most] = std::ranges::minmax(shares, {}, &Slice::Result::value);
    return most.value - least.value <= printedRounding;
}

}  // namespace

FamilyChoice::FamilyChoice(const Slice& slice, const QStringList& known, const NodePercents& printed) {
    std::tuple<bool, bool, qsizetype, bool> best{true, false, 0, false};
    for (const CpuFamily& family : cpuFamilies()) {
        if (!family.servesPmu(slice.coreType) || (known.isEmpty() ? family.isFallback : !known.contains(family.name)))
            continue;
        const auto own = rank(family, slice, printed);
        if (own > best)
            m_candidates.clear();
        if (own >= best) {
            m_candidates.push_back(&family);
            best = own;
        }
    }
}

std::vector<Slice::Result> FamilyChoice::sharesByFamily(const Slice& slice, const TopDownNode& node) const {
    std::vector<Slice::Result> shares;
    for (const CpuFamily* family : m_candidates) {
        const auto formula = family->formulas.find(&node);
        if (const auto share = formula == family->formulas.end() ? std::nullopt : slice.evaluate(formula->second))
            shares.push_back({100 * share->value, share->isEstimate});
    }
    return shares;
}

std::optional<Slice::Result> FamilyChoice::share(const Slice& slice, const TopDownNode& node) const {
    const std::vector<Slice::Result> shares = sharesByFamily(slice, node);
    return !shares.empty() && agree(shares) ? std::optional(shares.front()) : std::nullopt;
}

// Many virtual machines count cycles, but accept any other event and leave it at 0.
bool FamilyChoice::readsOnlyZeros(const Slice& slice) const {
    static const QRegularExpression isBase(R"(^(cycles|slots|topdown\.slots|ls_not_halted_cyc|cpu_clk_unhalted\..*)$)");
    QSet<QString> zeros;
    for (const CpuFamily* family : m_candidates) {
        for (const auto& [node, formula] : family->formulas) {
            for (const QString& event : formula.events()) {
                if (!slice.has(event) || event.contains(isBase))
                    continue;
                if (!slice.isZero(event))
                    return false;
                zeros << event;
            }
        }
    }
    return zeros.size() > 1;
}

bool FamilyChoice::disagreesOn(const Slice& slice, const TopDownNode& node) const {
    const std::vector<Slice::Result> shares = sharesByFamily(slice, node);
    return !shares.empty() && !agree(shares);
}

}  // namespace ember
