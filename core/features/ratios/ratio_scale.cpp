#include "core/features/ratios/ratio_scale.h"

#include "core/base/tr.h"
#include "core/features/counters/figures.h"
#include "core/features/counters/top_down_tree.h"

#include <QLocale>

#include <algorithm>
#include <map>

namespace ember {
namespace {

using Bounds = std::array<double, 4>;

// From good to bad. Blue against orange survives the common kinds of colour blindness, and no step is near grey.
constexpr std::array<Tone, 5> lightTones{
    {{0.68, 0.120, 252}, {0.83, 0.075, 240}, {0.895, 0.105, 98}, {0.81, 0.125, 68}, {0.68, 0.165, 42}}};
constexpr std::array<Tone, 5> darkTones{
    {{0.50, 0.125, 255}, {0.71, 0.085, 240}, {0.84, 0.090, 98}, {0.74, 0.125, 66}, {0.53, 0.155, 40}}};

bool isHigherBetter(const Ratio& ratio) {
    return ratio.figure ? ratio.figure->better == Figure::Better::Higher : ratio.node->name == "retiring";
}

// The value at which the ratio counts as bad. It matches the ratio's description, if that gives a number.
double badThresholdOf(const Ratio& ratio) {
    constexpr double usual = 20;
    if (ratio.node)
        return ratio.node->threshold.value_or(usual);
    static const std::map<std::string_view, double> levels{
        {"branch_miss_rate", 5}, {"l1d_miss_rate", 5}, {"dtlb_miss_rate", 1}, {"branch_mpki", 5},
        {"cache_mpki", 1},       {"llc_mpki", 1},      {"dtlb_mpki", 1}};
    const auto found = levels.find(ratio.figure->key);
    return found == levels.end() ? usual : found->second;
}

Bounds boundsOf(const Ratio& ratio) {
    if (isHigherBetter(ratio))
        return ratio.figure ? Bounds{0.5, 1, 2, 3} : Bounds{15, 30, 50, 70};
    const double pain = badThresholdOf(ratio);
    return {pain / 5, pain / 2, pain, 2 * pain};
}

}  // namespace

RatioScale::RatioScale(const Ratio& ratio, Appearance appearance)
    : m_bounds(boundsOf(ratio)),
      m_blank(neutralFill(appearance)),
      m_isPercent(ratio.node || std::string_view(ratio.figure->unit) == "%") {
    std::ranges::transform(appearance == Appearance::Light ? lightTones : darkTones, m_fills.begin(), toRgb);
    if (isHigherBetter(ratio))
        std::ranges::reverse(m_fills);
}

Rgb RatioScale::fillOf(const RatioValue& value) const {
    return value.value ? m_fills.at(std::ranges::upper_bound(m_bounds, *value.value) - m_bounds.begin()) : m_blank;
}

std::vector<LegendEntry> RatioScale::legend() const {
    const auto bound = [this](std::size_t index) { return QLocale().toString(m_bounds.at(index)); };
    const QString unit = m_isPercent ? "%" : "";
    std::vector<LegendEntry> entries{{"< " + bound(0) + unit, m_fills.front()}};
    for (std::size_t step = 1; step < m_bounds.size(); ++step)
        entries.push_back({bound(step - 1) + u'–' + bound(step) + unit, m_fills.at(step)});
    entries.push_back({"≥ " + bound(m_bounds.size() - 1) + unit, m_fills.back()});
    entries.push_back({Tr::tr("Too few samples"), m_blank});
    return entries;
}

}  // namespace ember
