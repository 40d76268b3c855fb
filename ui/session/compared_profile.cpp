#include "ui/session/compared_profile.h"

namespace ember {

ComparedProfile::ComparedProfile(const AlignedPair& pair, const Filter& filter, const CallTree& tree, Basis basis)
    : m_comparison(pair, filter, tree, basis),
      m_functions(m_comparison.by(Grouping::Function)),
      m_ofFunction(pair.after.functions().size()),
      m_headline(ChangeHeadline::of(m_comparison, m_functions)),
      m_caveats(caveatsOn(m_comparison)) {
    for (const ChangeRow& row : m_functions)
        m_ofFunction[FunctionId{raw(row.id)}] = {row.self, row.total};
}

ComparedProfile::Shape& ComparedProfile::shapeOf(std::optional<Side> side) const {
    if (!m_shapes.contains(side))
        m_shapes.emplace(side, Shape{side ? m_comparison.widthsOf(*side) : m_comparison.widthsOfBoth()});
    return m_shapes.at(side);
}

const Costs& ComparedProfile::widths(std::optional<Side> side) const {
    const std::scoped_lock lock(m_mutex);
    return shapeOf(side).widths;
}

const FlameTree& ComparedProfile::flameTree(std::optional<Side> side, Direction direction) const {
    const std::scoped_lock lock(m_mutex);
    Shape& shape = shapeOf(side);
    std::unique_ptr<FlameTree>& tree = shape.trees.at(raw(direction));
    if (!tree)
        tree = FlameTree::create(shape.widths, direction);
    return *tree;
}

}  // namespace ember
