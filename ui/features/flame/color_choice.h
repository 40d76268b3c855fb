#pragma once

#include "core/features/flame/colors.h"
#include "core/query/profile.h"

#include <QObject>

class QComboBox;

namespace ember {

// The choice of flame graph colours: ColorBy's, then the recording's ratios. A chosen ratio is stored separately, so
// that the last ColorBy applies while a recording lacks it.
class ColorChoice : public QObject {
    Q_OBJECT

public:
    explicit ColorChoice(QWidget* parent);

    QComboBox* box() const { return m_box; }
    ColorBy colorBy() const { return m_colorBy; }
    std::string ratio() const;  // its key; empty if `colorBy` applies
    void offerRatiosOf(const Profile& profile);

signals:
    void changed();

private:
    void take(int index);

    QComboBox* m_box;
    ColorBy m_colorBy;
    std::weak_ptr<const Document> m_document;
    bool m_isRefilling = false;
};

}  // namespace ember
