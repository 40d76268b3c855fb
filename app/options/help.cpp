#include "app/options/help.h"

#include "core/table/tables.h"

namespace ember {

QString helpSection(const QString& heading, const QString& lines) {
    return '\n' + heading + "\n  " + lines.trimmed().replace('\n', "\n  ") + '\n';
}

QString examplesSection(const QString& program, const std::vector<std::string>& examples) {
    QString lines;
    for (const std::string& example : examples)
        lines += program + ' ' + QString::fromStdString(example) + '\n';
    return helpSection(Tr::tr("Examples:"), lines);
}

QString helpOf(const QString& program, const QString& command, const QString& summary, const Syntax& syntax) {
    TextColumn names;
    TextColumn helps;
    for (const Option& option : syntax.options) {
        names.cells.append(QString::fromStdString(option.names).replace(',', ", ") + ' ' + option.valueName.c_str());
        helps.cells.append(option.help);
    }
    const QString usage = QString("%1 %2 [OPTIONS] %3").arg(program, command, syntax.operands.c_str()).simplified();
    return summary + '\n' + helpSection(Tr::tr("Usage:"), usage) +
           helpSection(Tr::tr("Options:"), layOutColumns({names, helps})) + examplesSection(program, syntax.examples);
}

}  // namespace ember
