#include "ui/session/table_source.h"

#include <QIODevice>

namespace ember {

TableSource tableSource(std::string key, std::function<DataTable(const Profile&, Progress&)> makeTable) {
    return [key = std::move(key), makeTable = std::move(makeTable)](const Profile& profile, TableFormat format,
                                                                    QIODevice& out, Progress& progress) {
        const std::string text = TableOutput(format).data(key, [&] { return makeTable(profile, progress); }).bytes();
        out.write(text.data(), std::ssize(text));
    };
}

}  // namespace ember
