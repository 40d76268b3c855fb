#include "core/features/flame/text_flame.h"

#include "core/features/flame/flame_layout.h"
#include "core/table/short_names.h"

#include <cmath>

namespace ember {

QString drawTextFlame(const Recording& recording, const FlameTree& tree, QSize characters) {
    const FlameLayout layout = layoutFlame(recording, tree, {.width = double(characters.width())});
    // If it is too deep, drop the outermost callers so that the hot code stays visible.
    const std::size_t height = std::max(characters.height(), 1);
    const std::size_t first =
        std::max<std::size_t>(layout.hotRow() + 1 - std::min(layout.hotRow() + 1, 2 * height / 3), 1);
    QString text;
    for (std::size_t row = first; row < std::min(layout.rows.size(), first + height); ++row) {
        QString line;
        for (const FlameBox& box : layout.rows[row]) {
            const qsizetype left = std::lround(box.left);
            const qsizetype room = std::lround(box.right) - left - 1;
            if (room < 0)
                continue;
            const QString name = box.isFolded() ? QString("⋯ %1").arg(box.frameCount)
                                                : nameWithin(recording.functions()[layout.nodeOf(box).function].name,
                                                             std::max<qsizetype>(room, 1));
            line = line.leftJustified(left) + '|' + name.leftJustified(room, '_', true);
        }
        text += line + '\n';
    }
    return text;
}

}  // namespace ember
