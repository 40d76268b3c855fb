#include "core/capture/remote_files.h"

#include "core/base/output_file.h"
#include "core/binary/elf_file.h"
#include "core/binary/search_paths.h"
#include "core/capture/shell_words.h"
#include "core/formats/open_recording.h"
#include "core/perfdata/file_header.h"
#include "core/perfdata/record.h"

#include <QDataStream>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <set>

namespace ember {
namespace {

constexpr int maxRounds = 6;

void store(const Path& path, const QByteArray& content) {
    QDir().mkpath(toQString(path.parent_path()));
    writeOutput(path, content.toStdString());
}

// A stream from a kernel before 5.12 has no build ids, so those of the fetched files go in ahead of its mappings.
void insertBuildIds(const Path& recording, const std::map<std::string, std::string>& ids) {
    constexpr quint16 userModeWithSize = 0x8002;
    QFile old(toQString(recording));
    QSaveFile file(old.fileName());
    const bool isOpen = old.open(QFile::ReadOnly) && file.open(QFile::WriteOnly);
    const QByteArray header = old.read(pipeHeaderSize);
    file.write(header);
    QDataStream out(&file);
    out.setByteOrder(header.startsWith("PERF") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    for (const auto& [path, id] : ids) {
        const QByteArray bytes = QByteArray::fromHex(id.c_str()).left(20);
        QByteArray body = bytes.leftJustified(20, '\0') + char(bytes.size()) + QByteArray(3, '\0') + path.c_str();
        body.append(8 - ((body.size() + 4) % 8), '\0');
        out << quint32{raw(RecordType::BuildId)} << userModeWithSize << quint16(12 + body.size()) << qint32{-1};
        file.write(body);
    }
    while (isOpen && !old.atEnd())
        file.write(old.read(1 << 20));
    if (!file.commit())
        throw Error(Tr::tr("Cannot write %1: %2").arg(old.fileName(), file.errorString()));
}

bool isHere(const Module& module) {
    if (module.buildId.empty())
        return false;
    const auto namesake = ElfFile::open(module.path);
    return (namesake && namesake->buildId().starts_with(module.buildId)) ||
           std::filesystem::exists(fetchedFolderOf(module.buildId) / "elf");
}

class Fetcher {
public:
    Fetcher(const Host& host, Path recording, Progress& progress)
        : m_host(host), m_recording(std::move(recording)), m_progress(progress) {}

    // A library's unwind tables lead on to callers in further ones, so it takes several rounds.
    QStringList fetchAll() && {
        for (int round = 0, fetched = 1; round < maxRounds && fetched > 0; ++round) {
            const Recording recording =
                openRecording(m_recording, {.inlineFrames = false, .sourceFiles = false}, m_progress);
            fetched = 0;
            m_hasBuildIds = !std::ranges::all_of(recording.modules(), &std::string::empty, &Module::buildId);
            for (const Module& module : recording.modules()) {
                if (m_seen.insert(module.path).second)
                    fetched += fetch(module) ? 1 : 0;
            }
            if (!m_learnedIds.empty())
                insertBuildIds(m_recording, std::exchange(m_learnedIds, {}));
        }
        if (m_lacking.isEmpty())
            return {};
        return {Tr::tr("These could not be fetched from %1, so their functions have no names: %2.")
                    .arg(m_host.destination, m_lacking.join(", "))};
    }

private:
    QByteArray read(const QString& path) const {
        return m_host.run(QString("[ ! -f %1 ] || cat %1").arg(joinWords({path})), m_progress);
    }

    // Whether there is now a new file that may deepen the stacks.
    bool fetch(const Module& module) {
        static const QRegularExpression jitFile(R"(^(perf-\d+\.map|jit-\d+\.dump)$)");
        const QString path = QString::fromStdString(module.path);
        const QString name = QString::fromUtf8(module.name());
        if (module.kind == ModuleKind::Kernel) {
            fetchKernelSymbols(module.path);
        } else if (module.kind == ModuleKind::Jit && name.contains(jitFile)) {
            if (const QByteArray content = read(path); !content.isEmpty())
                store(m_recording.parent_path() / toPath(name), content);
        } else if (module.kind == ModuleKind::File && path.startsWith('/')) {
            return !isHere(module) && fetchBinary(module);
        }
        return false;
    }

    bool fetchBinary(const Module& module) {
        const QByteArray content = read(QString::fromStdString(module.path));
        const auto file = content.isEmpty() ? nullptr : ElfFile::fromImage(std::as_bytes(std::span(content)));
        const std::string id = file ? file->buildId().substr(0, 40) : "";
        if (id.size() < 4 || (!module.buildId.empty() && id != module.buildId)) {
            m_lacking << QString::fromUtf8(module.name());
            return false;
        }
        store(fetchedFolderOf(id) / "elf", content);
        if (module.buildId.empty())
            m_learnedIds[module.path] = id;
        const QString digits = QString::fromStdString(file->buildId());
        if (const QByteArray debug = file->hasDebugInfo() ? QByteArray()
                                                          : read("/usr/lib/debug/.build-id/" + digits.left(2) + '/' +
                                                                 digits.mid(2) + ".debug");
            !debug.isEmpty())
            store(fetchedFolderOf(id) / "debug", debug);
        return true;
    }

    void fetchKernelSymbols(const std::string& name) {
        static const QRegularExpression digits("^[0-9a-f]{4,40}$");
        const QString id = m_host.run("perf buildid-list -k 2>/dev/null; true", m_progress).trimmed();
        if (!id.contains(digits)) {
            m_lacking << "kallsyms";
            return;
        }
        store(fetchedFolderOf(id.toStdString()) / "kallsyms", read("/proc/kallsyms"));
        if (!m_hasBuildIds)
            m_learnedIds[name] = id.toStdString();
    }

    const Host& m_host;
    Path m_recording;
    Progress& m_progress;
    std::set<std::string> m_seen;
    std::map<std::string, std::string> m_learnedIds;
    bool m_hasBuildIds = false;
    QStringList m_lacking;
};

}  // namespace

QStringList fetchRemoteFiles(const Host& host, const Path& recording, Progress& progress) {
    return Fetcher(host, recording, progress).fetchAll();
}

}  // namespace ember
