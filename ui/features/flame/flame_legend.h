#pragma once

#include "core/features/flame/colors.h"
#include "core/features/ratios/ratio.h"
#include "core/query/profile.h"

#include <QWidget>

namespace ember {

// Says what the flame graph's colours and marks mean, in one line. Entries that do not fit are left out.
class FlameLegend : public QWidget {
    Q_OBJECT

public:
    FlameLegend();

    // `ratio` is the key of the ratio that overrides `colorBy`, or empty.
    void setContent(std::shared_ptr<const Profile> profile, ColorBy colorBy, std::string_view ratio,
                    bool showsChanges = false);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent*) override;
    void changeEvent(QEvent* event) override;

private:
    void makeEntries();

    std::shared_ptr<const Profile> m_profile;
    ColorBy m_colorBy = ColorBy::Kind;
    const Ratio* m_ratio = nullptr;  // owned by the profile
    std::vector<LegendEntry> m_entries;
    bool m_showsChanges = false;
    bool m_endsWithInlinedMark = false;
};

}  // namespace ember
