#include "core/features/counters/count_colors.h"

namespace ember {
namespace {

std::size_t indexAmongSiblings(const TopDownNode& node) {
    const std::vector<const TopDownNode*> siblings = childrenOf(node.parent);
    return std::ranges::find(siblings, &node) - siblings.begin();
}

}  // namespace

Rgb fillOf(const TopDownNode& node, Appearance appearance) {
    constexpr std::array tones{Tone{0.80, 0.055, 245}, Tone{0.76, 0.095, 315}, Tone{0.82, 0.075, 185},
                               Tone{0.82, 0.120, 70}, Tone{0.84, 0.004, 90}};
    const TopDownNode* top = &node;
    while (top->parent)
        top = top->parent;
    Tone tone = tones.at(indexAmongSiblings(*top) % tones.size());
    if (node.parent)
        tone.lightness += indexAmongSiblings(node) % 2 == 0 ? -0.05 : 0.06;
    if (appearance == Appearance::Dark)
        tone.lightness -= 0.09;
    return toRgb(tone);
}

// Steps of the golden angle keep neighbours apart however many there are.
Rgb lineColor(std::size_t index, Appearance appearance) {
    return toRgb({appearance == Appearance::Light ? 0.60 : 0.76, 0.13, 55 - 137.5 * double(index)});
}

}  // namespace ember
