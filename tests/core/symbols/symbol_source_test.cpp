#include "core/symbols/sources/symbol_source.h"

#include "core/model/code.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

// Three functions called `work`: two static, and a global one with a cold part.
constexpr auto threeWorks = R"(
echo 'static KIND void work(void) { SPIN(20); } void b(void); int main(void) { work(); b(); work(); }' >a.c
echo 'static KIND void work(void) { SPIN(80); } void b(void) { work(); work(); }' >b.c
echo '__attribute__((cold, noreturn)) void stop(void); void work(int n) { if (n) stop(); SPIN(5); }' >c.c
echo 'void stop(void) { for (;;); }' >d.c
gcc -O2 -include $programs/spin.h $options -o prog a.c b.c c.c d.c)";

// A source that is kept alive, with its names.
struct AskedSource {
    explicit AskedSource(Module asked) : module(std::move(asked)) {}

    FunctionChain chainAt(ModuleOffset offset) {
        names.ask({&offset, 1});
        source->symbolize(names, {paths, kernel, {}});
        return names.chains.front();
    }
    std::string nameAt(std::uint64_t offset) { return names.functions[chainAt(ModuleOffset{offset}).back()].name; }

    std::vector<ModuleOffset> offsetsOfText() const {
        const ElfFile& file = *source->files(paths).binary;
        const ElfSection& text = *file.section(".text");
        std::vector<ModuleOffset> offsets;
        for (std::uint64_t address = text.address; address < text.address + text.size; ++address)
            offsets.push_back(*file.offsetOf(ElfAddress{address}));
        return offsets;
    }

    Module module;
    FirstMapping mapping;
    Progress progress;
    SearchPaths paths{{}, {}, progress};
    RecordedKernel kernel{KernelInfo()};
    std::unique_ptr<SymbolSource> source = SymbolSource::of(module, mapping);
    ModuleNames names{module};
};

}  // namespace

class SymbolSourceTest : public QObject {
    Q_OBJECT

private slots:
    void askingOneByOneGivesTheFunctionsOfAskingAtOnce_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<bool>("isBackwards");
        for (const char* options : {"-DKIND=APART", "-g -DKIND=APART", "-g -DKIND=inline"}) {
            QTest::addRow("%s, upwards", options) << options << false;
            QTest::addRow("%s, downwards", options) << options << true;
        }
    }

    void askingOneByOneGivesTheFunctionsOfAskingAtOnce() {
        QFETCH(const QString, options);
        QFETCH(const bool, isBackwards);
        const Workshop workshop("options='" + options + "'" + threeWorks);
        AskedSource whole({ModuleKind::File, workshop.path("prog")});
        const std::vector<ModuleOffset> offsets = whole.offsetsOfText();
        whole.names.ask(offsets);
        whole.source->symbolize(whole.names, {whole.paths, whole.kernel, {}});
        QCOMPARE(std::ranges::count(whole.names.functions, "work", &Function::name), 3);

        AskedSource stepwise(whole.module);
        std::map<FunctionId, FunctionId> counterparts;
        for (std::size_t step = 0; step < offsets.size(); ++step) {
            const std::size_t index = isBackwards ? offsets.size() - 1 - step : step;
            const FunctionChain chain = stepwise.chainAt(offsets[index]);
            QCOMPARE(chain.size(), whole.names.chains[index].size());
            const FunctionId expected = whole.names.chains[index].back();
            QCOMPARE(stepwise.names.functions[chain.back()].name, whole.names.functions[expected].name);
            QCOMPARE(counterparts.try_emplace(expected, chain.back()).first->second, chain.back());
        }
        QCOMPARE(stepwise.names.functions.size(), whole.names.functions.size());
    }

    void anOverwrittenFileGivesNoMoreNamesAndKeepsTheEarlierOnes() {
        const Workshop workshop(QString("options=-DKIND=APART") + threeWorks);
        AskedSource asked({ModuleKind::File, workshop.path("prog")});
        const ElfFile& file = *asked.source->files(asked.paths).binary;
        const std::uint64_t entry = raw(*file.offsetOf(file.entryPoint()));
        QCOMPARE(asked.nameAt(entry), "_start");
        QVERIFY(!asked.source->isStale(asked.paths));

        workshop.run("echo cut >prog");
        QVERIFY(asked.source->isStale(asked.paths));
        QVERIFY(asked.nameAt(entry + 1).starts_with("[prog+0x"));
        QCOMPARE(asked.names.status, SymbolStatus::Mismatched);
        QCOMPARE(asked.names.functions[FunctionId{}].name, "_start");
    }

    void aPerfMapThatAppearsOrGrowsMakesItsSourceStale() {
        const Workshop workshop("true");
        AskedSource asked({ModuleKind::Jit, workshop.path("perf-0.map")});
        QCOMPARE(asked.nameAt(0x1000), "[generated code]");
        for (const std::string name : {"first", "second"}) {
            QVERIFY(!asked.source->isStale(asked.paths));
            workshop.run(QString("echo 1000 10 %1 >>perf-0.map").arg(name.c_str()));
            QVERIFY(asked.source->isStale(asked.paths));
            asked.source->close();
            QCOMPARE(asked.nameAt(0x1000), name);
        }
    }

    void recordedSymbolsMayArriveBetweenCalls() {
        AskedSource asked({ModuleKind::KernelModule, "[bpf]"});
        asked.source->recordedSymbols.push_back({ModuleOffset{0}, 16, "first"});
        QCOMPARE(asked.nameAt(4), "first");
        asked.source->recordedSymbols.push_back({ModuleOffset{16}, 16, "second"});
        QCOMPARE(asked.nameAt(20), "second");
        QCOMPARE(asked.chainAt(ModuleOffset{8}).front(), FunctionId{});
    }

    void everyKindWithoutItsFilesStillGivesAFrameAndAReason() {
        for (std::size_t kind = 0; kind < moduleTraits.size(); ++kind) {
            AskedSource asked({ModuleKind(kind), "/nowhere/module", "0123456789abcdef"});
            QVERIFY(asked.nameAt(0x1000).starts_with('['));
            const std::unique_ptr<ModuleCode> code = asked.source->openCode({"0123456789abcdef"}, asked.paths);
            QVERIFY(!errorFrom([&] { code->functionAt(ModuleOffset{0x1000}); }).isEmpty());
        }
    }
};

EMBER_TEST(SymbolSourceTest)

}  // namespace ember

#include "symbol_source_test.moc"
