#pragma once

#include "ui/features/record/form_fields.h"

#include <QWidget>

class QFormLayout;
class QStackedWidget;
class QTabBar;

namespace ember {

// All that a first recording does not need, on four tabs.
class RecordOptions : public QWidget {
    Q_OBJECT
public:
    RecordOptions(FormFields& fields, RecordSettings& settings);

private:
    QFormLayout& addPage(const QString& title);
    void addTiming(QFormLayout& form, Timing& timing, Control& control);
    void addProgram(QFormLayout& form, Target& target);
    void addSampling(QFormLayout& form, Sampling& sampling);
    void addOutput(QFormLayout& form, RecordSettings& settings);
    QLayout* makeRate(Sampling& sampling);
    QComboBox* makeStacks(Sampling& sampling);
    QComboBox* makeSwitches(Sampling& sampling);

    FormFields* m_fields;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
};

}  // namespace ember
