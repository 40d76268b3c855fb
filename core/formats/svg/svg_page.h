// A flame graph as a standalone page: a picture in any viewer, which in a browser also zooms and searches.
#pragma once

#include "core/features/flame/colors.h"
#include "core/features/flame/flame_layout.h"

#include <functional>

namespace ember {

struct SvgPicture {
    QString title;
    QString summary;
    QString legendTitle;
    std::vector<LegendEntry> legend;
    FlameLayout layout;
    QString rootName;
    bool isIcicle = false;
    QString search;          // a regular expression to start with
    Weight all = 0;          // the total that search matches are a share of
    std::vector<Rgb> fills;  // for each of the layout's frames; without them, the kind of code decides
    // The tooltip of one of the layout's frames. `omitted` is the weight of its callees that are not drawn.
    std::function<QStringList(std::uint32_t frame, Weight omitted)> describe;
};

constexpr int svgWidth = 1200;  // in pixels

// The widest layout, up to `widest`, that keeps the file's size bounded.
FlameLayout boundedLayout(int widest, const std::function<FlameLayout(int width)>& layOut);

QByteArray svgPageOf(const Recording& recording, const SvgPicture& picture);

}  // namespace ember
