// A flame graph option that is saved in the settings.
#pragma once

#include "ui/features/flame/flame_canvas.h"

#include <QSettings>

namespace ember {

template <class Choice>
struct StoredChoice {
    const char* key = nullptr;
    Choice last{};

    Choice get() const { return Choice(std::clamp<int>(QSettings().value(key).toInt(), 0, raw(last))); }
    void set(Choice choice) const { QSettings().setValue(key, int(raw(choice))); }
};

constexpr StoredChoice<FlameShape> storedShape{"flameGraph/shape", FlameShape::Icicle};
constexpr StoredChoice<FlameOrder> storedOrder{"flameGraph/order", FlameOrder::ByTime};
constexpr StoredChoice<ColorBy> storedColors{"flameGraph/colors", ColorBy::SelfCost};

}  // namespace ember
