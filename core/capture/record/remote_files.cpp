#include "core/capture/record/remote_files.h"

#include "core/capture/host/shell_words.h"
#include "core/capture/record/build_id_table.h"
#include "core/capture/record/kept_files.h"

#include <QRegularExpression>

#include <elf.h>

#include <set>

namespace ember {
namespace {

constexpr int maxRounds = 6;

std::unique_ptr<ElfFile> elfFrom(const QByteArray& content) {
    return content.isEmpty() ? nullptr : ElfFile::fromImage(std::as_bytes(std::span(content)));
}

bool isHere(const Module& module) {
    const auto hasBuild = [&](const Path& path) {
        const auto file = ElfFile::open(path);
        return file && file->buildId().starts_with(module.buildId);
    };
    return module.buildId.size() >= 4 && (hasBuild(module.path) || hasBuild(fetchedFolderOf(module.buildId) / "elf"));
}

class Fetcher {
public:
    Fetcher(const Host& host, Path recording, Progress& progress)
        : m_host(host), m_recording(std::move(recording)), m_progress(progress) {}

    // A library's unwind tables lead on to callers in further ones, so it takes several rounds.
    QStringList fetchAll() && {
        for (int round = 0, fetched = 1; round < maxRounds && fetched > 0; ++round) {
            m_survey = surveyRecording(m_recording, m_progress);
            fetched = 0;
            for (const ModuleClues& clues : m_survey.modules) {
                const Inode& inode = clues.mapping.file.inode;
                if (m_seen
                        .emplace(clues.module.path,
                                 inode.isKnown() ? std::to_string(inode.number) : clues.module.buildId)
                        .second)
                    fetched += fetch(clues) ? 1 : 0;
            }
            if (!m_learnedIds.empty())  // a stream from a kernel before 5.12 has none
                insertBuildIdRecords(m_recording, std::exchange(m_learnedIds, {}));
        }
        if (m_lacking.isEmpty())
            return {};
        m_lacking.removeDuplicates();
        return {Tr::tr("These could not be fetched from %1, so their functions have no names: %2.")
                    .arg(m_host.destination, m_lacking.join(", "))};
    }

private:
    // `command` is given the file, if that is a regular one.
    QByteArray ask(const char* command, std::string_view path) const {
        return m_host.runScript("read-file", QStringList{QString::fromUtf8(QByteArrayView(path))} + splitWords(command),
                                m_progress);
    }

    void store(const Path& path, const QByteArray& content) const {
        storeInCache(path, {content.begin(), content.end()}, m_progress);
    }

    // Whether there is now a new file that may deepen the stacks.
    bool fetch(const ModuleClues& clues) {
        const Module& module = clues.module;
        if (module.isInKernel() && !std::exchange(m_hasKallsyms, true))
            fetchKernelSymbols();
        else if (module.isGenerated())
            fetchJitFile(clues);
        else if (module.isVdso())
            return fetchVdso(clues);
        else if (module.isBinary() && module.path.starts_with('/'))
            return !isHere(module) && fetchBinary(clues);
        return false;
    }

    // Without a build id, at least the inode must be the one that was mapped.
    bool isRecordedBuild(const ElfFile& file, const ModuleClues& clues) const {
        const auto& [module, mapping] = clues;
        if (!module.buildId.empty())
            return file.buildId().starts_with(module.buildId);
        const Inode inode{.number = ask("ls -iL", module.path).trimmed().split(' ').front().toULongLong()};
        return withoutDeletedMark(module.path) == module.path &&
               (!mapping.file.inode.isKnown() || inode.mayBe(mapping.file.inode));
    }

    bool fetchBinary(const ModuleClues& clues) {
        const Module& module = clues.module;
        const QByteArray content = ask("cat", withoutDeletedMark(module.path));
        const auto file = elfFrom(content);
        const std::string id = file ? file->buildId().substr(0, 40) : "";
        if (id.size() < 4 || !isRecordedBuild(*file, clues)) {
            m_lacking << QString::fromUtf8(module.name());
            return false;
        }
        store(fetchedFolderOf(id) / "elf", content);
        if (module.buildId.empty())
            m_learnedIds[module.path] = id;
        const std::string& digits = file->buildId();
        const std::string debugPath =
            "/usr/lib/debug/.build-id/" + digits.substr(0, 2) + '/' + digits.substr(2) + ".debug";
        if (const QByteArray debug = file->hasDebugInfo() ? QByteArray() : ask("cat", debugPath); !debug.isEmpty())
            store(fetchedFolderOf(id) / "debug", debug);
        return true;
    }

    // A program of another word size than the shell has another vdso.
    bool fetchVdso(const ModuleClues& clues) {
        const QByteArray content = m_host.runScript("read-vdso", {}, m_progress);
        const auto file = elfFrom(content);
        if (!file || (content.at(EI_CLASS) == ELFCLASS64) == clues.mapping.isVdso32())
            return false;
        if (const Path kept = m_survey.site.keptFolder(); !kept.empty()) {
            store(kept / clues.mapping.vdsoFileName(), content);
        } else if (const std::string id = file->buildId().substr(0, 40); id.size() >= 4) {
            store(fetchedFolderOf(id) / "vdso", content);
            m_learnedIds[clues.mapping.vdsoPath(m_survey.architecture)] = id;
        }
        return true;
    }

    // An empty file in the cache keeps out one that an earlier recording with the same pid left beside this one.
    void fetchJitFile(const ModuleClues& clues) const {
        using namespace std::chrono;
        static const QRegularExpression jitFile(R"(^(perf-\d+\.map|jit-\d+\.dump)$)");
        const auto& [module, mapping] = clues;
        if (!QString::fromUtf8(module.name()).contains(jitFile))
            return;
        const seconds written(ask("date +%s -r", module.path).trimmed().toUInt());
        const bool isStale = written > 0s && WallTime(written + 1s) < mapping.process.startedAfter;
        const QByteArray content = isStale ? QByteArray() : ask("cat", module.path);
        const Path beside = m_recording.parent_path() / module.name();
        const Path kept = m_survey.site.keptFolder();
        if (std::error_code ignored; !kept.empty() && (!content.isEmpty() || std::filesystem::exists(beside, ignored)))
            store(kept / module.name(), content);
        if (!content.isEmpty())
            store(beside, content);
    }

    void fetchKernelSymbols() {
        static const QRegularExpression digits("^[0-9a-f]{4,40}$");
        if (m_survey.kernel.buildId.empty()) {
            const QString id = m_host.run({"perf", "buildid-list", "-k"}, m_progress).trimmed();
            if (id.contains(digits))
                m_learnedIds["[kernel.kallsyms]"] = m_survey.kernel.buildId = id.toStdString();
        }
        const QByteArray text = ask("cat", "/proc/kallsyms");
        if (text.isEmpty() || m_survey.kernel.keptKallsyms(m_survey.site).empty())
            m_lacking << "kallsyms";
        keepKallsyms({text.begin(), text.end()}, m_survey, m_progress);
    }

    const Host& m_host;
    Path m_recording;
    Progress& m_progress;
    Survey m_survey;
    std::set<std::pair<std::string, std::string>> m_seen;  // path and build
    BuildIdsByPath m_learnedIds;
    bool m_hasKallsyms = false;
    QStringList m_lacking;
};

}  // namespace

QStringList fetchRemoteFiles(const Host& host, const Path& recording, Progress& progress) {
    return Fetcher(host, recording, progress).fetchAll();
}

}  // namespace ember
