#pragma once

#include "ui/features/record/record_fields.h"

#include <QWidget>

class QFormLayout;
class QStackedWidget;
class QTabBar;

namespace ember {

// All that a first recording does not need, on four tabs.
class RecordOptions : public QWidget {
    Q_OBJECT
public:
    explicit RecordOptions(RecordFields& fields);

private:
    QFormLayout& addPage(const QString& title);
    void addTiming(QFormLayout& form);
    void addProgram(QFormLayout& form);
    void addSampling(QFormLayout& form);
    void addOutput(QFormLayout& form);
    QLayout* makeRate();
    QComboBox* makeStacks();
    QComboBox* makeSwitches();

    RecordFields* m_fields;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
};

}  // namespace ember
