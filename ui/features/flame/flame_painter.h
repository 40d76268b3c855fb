#pragma once

#include "core/features/ratios/ratio_scale.h"
#include "core/query/function_search.h"
#include "ui/features/flame/flame_scene.h"
#include "ui/kit/theme.h"

#include <QFontMetricsF>
#include <QStaticText>

class QPainter;

namespace ember {

// Paints the boxes of scenes that share a root and ratio. It caches each function's colours and labels.
class FlamePainter {
public:
    struct Emphasis {
        bool isCaller = false;  // of the zoomed frame
        const SearchResult* search = nullptr;
    };

    FlamePainter(const FlameScene& scene, ColorBy colorBy, const QFont& font);

    void paintBox(QPainter& painter, const QRectF& rect, const FlameScene& scene, const FlameBox& box,
                  Emphasis emphasis);

    static void paintInlinedMark(QPainter& painter, const QRectF& rect, QColor ink);

private:
    struct Colors {
        QColor fill;
        QColor ink;
    };
    struct Label {
        QStaticText text;
        double width = 0;
    };
    struct Look {
        Colors normal;
        Colors dimmed;
        std::vector<Label> labels;  // longest first; empty until a box has room for one
    };

    static Colors colorsOf(Rgb fill);
    Look lookWith(Rgb fill) const;
    Rgb fillOf(FunctionId function) const;
    Look& lookOf(FunctionId function);
    const Look& fillsOf(const FlameScene& scene, std::uint32_t frame);
    void paintName(QPainter& painter, const QRectF& area, FunctionId function);
    void paintElided(QPainter& painter, const QRectF& area, const QString& text) const;
    void paintFold(QPainter& painter, const QRectF& rect, const FlameScene& scene, const FlameBox& box,
                   Emphasis emphasis);

    const Profile* m_profile;
    QString m_rootLabel;
    ColorBy m_colorBy;
    Appearance m_appearance = theme().appearance;
    QFontMetricsF m_metrics;
    HashMap<FunctionId, Look> m_looks;
    std::optional<RatioScale> m_scale;
    HashMap<Rgb, Look> m_frameLooks;  // for ratios and changes, which colour frames, not functions
};

}  // namespace ember
