#pragma once

#include <QStringList>

class QComboBox;

namespace ember {

// A drop-down without a frame, as wide as its current option. `name` is for the tooltip and for screen readers.
QComboBox* quietChoice(const QString& objectName, const QString& name, const QStringList& options);

void fitToOptions(QComboBox& choice);  // after they have changed

// An option that is not on offer is greyed out. If it was chosen, the first takes its place.
void offerOption(QComboBox& choice, int index, bool isOffered);

}  // namespace ember
