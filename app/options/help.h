// The form of `--help`, from which the manual pages and the shell's completion are made too.
#pragma once

#include "app/options/syntax.h"

namespace ember {

QString helpSection(const QString& heading, const QString& lines);
QString examplesSection(const QString& program, const std::vector<std::string>& examples);

// `command` is empty where the program has none.
QString helpOf(const QString& program, const QString& command, const QString& summary, const Syntax& syntax);

}  // namespace ember
