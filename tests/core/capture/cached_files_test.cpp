#include "core/capture/cache/cached_files.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace ember {
namespace {

constexpr std::uint64_t boardKernel = 0xffff800008000000;
constexpr std::uint64_t boardModules = 0xffff800001000000;
const std::string boardKernelId(40, 'a');

// Of a board whose kernel never moves, with a sample in it and one in a module.
PerfDataBuilder bootWithModuleAt(std::uint64_t address, std::string kernelId = boardKernelId) {
    PerfDataBuilder builder;
    builder.machine("board", "0.1", "aarch64");
    builder.map({"[kernel.kallsyms]_text", boardKernel, 0x1000, boardKernel, 0, -1, std::move(kernelId)});
    builder.map({.path = "[radio]", .start = address, .length = 0x4000, .pid = -1});
    builder.sample({.ip = boardKernel + 0x110, .mode = CpuMode::Kernel});
    return builder.sample({.ip = address + 0x1010, .mode = CpuMode::Kernel});
}

std::string kallsymsWithModuleAt(std::uint64_t address) {
    return QString("%1 T _text\n%2 T schedule\n%3 t radio_probe\t[radio]\n%4 t radio_send\t[radio]\n")
        .arg(boardKernel, 0, 16)
        .arg(boardKernel + 0x100, 0, 16)
        .arg(address, 0, 16)
        .arg(address + 0x1000, 0, 16)
        .toStdString();
}

}  // namespace

class CachedFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    // Makes a recording that started at this time, and keeps its kallsyms.
    Path recordBoot(std::uint64_t startTime, std::uint64_t address) const {
        constexpr unsigned clockData = 29;
        const Path path = toPath(m_folder.filePath(QString::number(startTime)));
        PerfDataBuilder builder = bootWithModuleAt(address);
        writeFile(path, builder.feature(clockData, builder.writer().u32(1).u32(1).words({startTime, 1}).bytes).file());
        Progress progress;
        cacheKallsyms(kallsymsWithModuleAt(address), surveyRecording(path, progress), progress);
        return path;
    }

private slots:
    void eachRecordingKeepsItsKallsymsAcrossAReboot() {
        const Path before = recordBoot(1000, boardModules + 0x1000);
        const Path after = recordBoot(2000, boardModules + 0x2000);
        const QStringList right{":100;radio_send 1", ":100;schedule 1"};
        QCOMPARE(foldedOf(loadFile(before)), right);
        QCOMPARE(foldedOf(loadFile(after)), right);
    }

    void anotherBootsKallsymsNamesNoModuleThatHasMoved() {
        recordBoot(3000, boardModules + 0x2000);
        QCOMPARE(foldedOf(loadBytes(bootWithModuleAt(boardModules + 0x1000).file())),
                 (QStringList{":100;[radio+0x1010] 1", ":100;schedule 1"}));
    }

    void aKernelListedUnderItsVmlinuxKeepsItsId() {
        constexpr unsigned buildIdTable = 2;
        recordBoot(4000, boardModules);
        PerfDataBuilder table;
        table.record({}, raw(CpuMode::Kernel),
                     table.writer().u32(-1).raw(std::string(20, '\xaa')).u32(0).padded("/boot/vmlinux-0.1").bytes);
        const Recording recording =
            loadBytes(bootWithModuleAt(boardModules, "").feature(buildIdTable, table.takeRecords()).file());
        QVERIFY(foldedOf(recording).contains(":100;schedule 1"));
        QCOMPARE(recording.modules()[ModuleId{}].buildId, boardKernelId);
    }
};

EMBER_TEST(CachedFilesTest)

}  // namespace ember

#include "cached_files_test.moc"
