#pragma once

#include "core/model/recording.h"

#include <QStringList>

namespace ember {

// Ever shorter forms of a function's name, for a label to take the first that fits. The first is the whole name,
// with the standard library's types short; the last still holds the function's own. All are printable.
//
//     std::map<int, int>::operator[]   std::map::operator[]   map::operator[]   operator[]
QStringList shortNames(std::string_view name);
// The first short name with at most `length` characters, or else the last. A length of 0 is no limit.
QString nameWithin(std::string_view name, qsizetype length);
QString firstWithin(const QStringList& forms, qsizetype length);

// A quick key that is equal for names that share a short form.
std::string ownWordOf(std::string_view name);
// What all instances of a template have in common: `std::map::operator[]`. Empty for any other function.
std::string templateNameOf(const std::string& name);

// The same, each followed by the function's qualifier and its aliases: `work [heavy.c]`, `parse = render`.
QStringList shortNames(const Function& function);
QString nameWithin(const Function& function, qsizetype length);
QString nameWithoutArguments(const Function& function);

// Whether a template's instances are rows of their own.
enum class Instances : std::uint8_t { Apart, Folded };
// Folded, an instance stands for all, and is named `std::map::operator[]<…>`.
Function shownAs(const Function& function, Instances instances);

// `libc.so.6`, `kernel`; empty for the frames of a text input, which names no modules.
QString moduleLabel(const Module& module);
// Empty for a frame that stands for a thread state.
QString moduleLabelOf(const Recording& recording, FunctionId function);
QString languageLabel(const Function& function);  // empty for native code

}  // namespace ember
