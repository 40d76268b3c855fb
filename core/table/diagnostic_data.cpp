#include "core/table/diagnostic_data.h"

#include <array>
#include <map>

namespace ember {

DataTable diagnosticData(std::span<const Diagnostic> diagnostics, std::vector<std::string> keys) {
    constexpr std::array verdicts{"passed", "aside", "limits", "prevents"};
    DataTable table{std::move(keys), {}};
    for (const Diagnostic& diagnostic : diagnostics) {
        const std::map<std::string_view, Value> values{
            {"code", diagnostic.code},
            {"message", diagnostic.message().toStdString()},
            {"cause", diagnostic.cause.toStdString()},
            {"remedy", diagnostic.remedy.toStdString()},
            {"verdict", std::string(verdicts.at(std::size_t(diagnostic.severity)))},
            {"finding", diagnostic.cause.toStdString()},
            {"fix", textOrNull(diagnostic.command)},
            {"instead", textOrNull(diagnostic.remedy)}};
        std::vector<Value>& row = table.rows.emplace_back();
        for (const std::string& key : table.keys)
            row.push_back(values.at(key));
    }
    return table;
}

}  // namespace ember
