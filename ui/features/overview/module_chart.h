#pragma once

#include "core/query/profile.h"
#include "ui/kit/charts/chart_widget.h"

namespace ember {

// A bar for the self cost of each of the costliest modules, and one for the rest.
class ModuleChart final : public ChartWidget {
    Q_OBJECT

public:
    void setContent(const Profile& profile);

private:
    struct Bar {
        QString label;
        Weight weight = 0;
    };

    void draw() override;
    void resizeEvent(QResizeEvent*) override { redraw(); }

    std::vector<Bar> m_bars;
    Weight m_all = 0;
};

}  // namespace ember
