#pragma once

#include <QStringList>

class QComboBox;

namespace ember {

// A drop-down without a frame, as wide as its current option. `name` is for the tooltip and for screen readers.
QComboBox* flatComboBox(const QString& objectName, const QString& name, const QStringList& options);

void fitToOptions(QComboBox& choice);  // call after changing them

// Keeps options that are unchanged, so that a live update does not close an open list.
void setOptions(QComboBox& choice, const QStringList& options, int current);

// Enables or disables an option. If the current one is disabled, the first is selected.
void offerOption(QComboBox& choice, int index, bool isOffered);

}  // namespace ember
