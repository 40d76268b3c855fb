#include "ui/session/table_source.h"

#include "core/table/csv_writer.h"
#include "core/table/json_writer.h"

#include <QIODevice>

namespace ember {

TableSource tableSource(std::string key, std::function<DataTable(const Profile&, Progress&)> makeTable) {
    return [key = std::move(key), makeTable = std::move(makeTable)](const Profile& profile, DataFormat format,
                                                                    QIODevice& out, Progress& progress) {
        const DataTable table = makeTable(profile, progress);
        const std::string text = format == DataFormat::Csv ? toCsv(table) : JsonWriter().add(key, table).text();
        out.write(text.data(), std::ssize(text));
    };
}

}  // namespace ember
