#pragma once

#include "core/features/compare/comparison.h"
#include "core/query/function_search.h"
#include "core/query/profile.h"

#include <QString>

class QIODevice;

namespace ember {

// The initial view of an SVG. Frames outside the zoom are not written.
struct SvgView {
    bool isIcicle = false;
    NamePath zoom;  // not for a flame chart, nor is `span`
    FlameSpan span;
    SearchQuery search;

    bool isZoomed() const { return !zoom.empty() || span != FlameSpan(); }
    bool operator==(const SvgView&) const = default;
};

// Writes a standalone flame graph: a picture in any viewer, which in a browser also zooms and searches.
// The narrowest frames are left out, so that its size is bounded. Returns how many rows of samples
// passed the filter. Throws an Error if `out` fails. The order by time needs an event with times.
std::size_t writeSvg(const Profile& profile, Measure measure, const QString& title, QIODevice& out,
                     const FlameOptions& options = {}, const SvgView& view = {});
// The same, coloured by change. It cannot be ordered by time.
void writeSvg(const Comparison& comparison, const QString& title, QIODevice& out, const FlameOptions& options = {},
              const SvgView& view = {});

}  // namespace ember
