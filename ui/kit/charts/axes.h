#pragma once

#include <QString>

#include <functional>

class QCategoryAxis;

namespace ember {

// The step of 1, 2 or 5 times a power of ten that divides `length` into at most `steps`.
double roundStep(double length, int steps);
int decimalsOf(double step);

// Unlike a QValueAxis, it takes labels in our own units.
QCategoryAxis* labelledAxis(double from, double to, double step, const std::function<QString(double)>& labelOf);
QCategoryAxis* secondsAxis(double from, double to);

}  // namespace ember
