#include "core/features/functions/report.h"
#include "core/query/function_search.h"
#include "core/table/function_labels.h"
#include "core/table/std_names.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

constexpr auto longString = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >";

Recording recordingOf(const std::vector<Function>& functions) {
    RecordingBuilder builder;
    for (std::size_t index = 0; index < functions.size(); ++index)
        builder.sample("f" + std::to_string(index), 1 + index);
    auto [measurements, names] = builder.build().takeLayers();
    for (Function& function : names.functions) {
        if (function.name.starts_with('f')) {
            const ModuleId module = function.module;
            function = functions.at(std::stoul(function.name.substr(1)));
            function.module = module;
        }
    }
    return {std::move(measurements), std::move(names)};
}

QStringList shortestLabelsOf(const std::vector<Function>& functions) {
    const Recording recording = recordingOf(functions);
    std::vector<FunctionId> ids;
    for (const FunctionId id : recording.functions().ids())
        ids.push_back(id);
    const FunctionLabels labels(recording, ids, Instances::Apart);
    QStringList shortest;
    QStringList all;
    for (const FunctionId id : ids) {
        shortest << labels.of(id).back();
        all << labels.of(id);
    }
    return all.removeDuplicates() == 0 ? shortest : QStringList{"ambiguous"};
}

}  // namespace

class FunctionLabelsTest : public QObject {
    Q_OBJECT

private slots:
    void standardTypesAreShortButNothingElseChanges_data() {
        QTest::addColumn<QString>("shown");
        for (const auto& [name, shown] : std::initializer_list<std::pair<QString, const char*>>{
                 {"S::compare", "std::string::compare"},
                 {"std::vector<S, std::allocator<S > >::at", "std::vector<std::string>::at"},
                 {"std::map<S, int, std::less<S >, std::allocator<std::pair<S const, int> > >::operator[]",
                  "std::map<std::string, int>::operator[]"},
                 {"std::set<int, std::greater<int>, std::allocator<int> >::find",
                  "std::set<int, std::greater<int>>::find"},
                 {"std::vector<int, Pool<int> >::at", "std::vector<int, Pool<int>>::at"},
                 {"std::map<int, std::less<int> >::at", "std::map<int, std::less<int>>::at"},
                 {"std::pair<int, std::allocator<int> >::swap", "std::pair<int, std::allocator<int>>::swap"},
                 {"std::__1::unique_ptr<A, std::__1::default_delete<A> >::operator->",
                  "std::unique_ptr<A>::operator->"},
                 {"std::operator<< <std::char_traits<char> >", "std::operator<< <std::char_traits<char>>"},
                 {"std::basic_ostream<wchar_t, std::char_traits<wchar_t> >::put", "std::wostream::put"},
                 {"std::function<void (int, S const&)>::operator()",
                  "std::function<void (int, std::string const&)>::operator()"},
                 {"name[abi:cxx11]", "name"},
                 {"mystd::vector<int, std::allocator<int> >", "mystd::vector<int, std::allocator<int>>"},
                 {"apply_operator<S >", "apply_operator<std::string>"},
                 {"std::array<int, 1 < 2", "std::array<int, 1 < 2"},
                 {"core::ptr::drop_in_place<std::fs::File>", "core::ptr::drop_in_place<std::fs::File>"}})
            QTest::newRow(qPrintable(QString(name).replace("S", longString))) << QString(shown);
    }

    void standardTypesAreShortButNothingElseChanges() {
        QTEST(QString::fromStdString(withShortStdTypes(QTest::currentDataTag())), "shown");
    }

    void aNameOfAnyDepthIsSafe() {
        const std::string name = "std::a" + std::string(100'000, '<') + std::string(100'000, '>');
        QCOMPARE(withShortStdTypes(name), name);
    }

    void noLabelStandsForTwoFunctions() {
        QCOMPARE(shortestLabelsOf({{"ns::A::size"}, {"ns::B::size"}, {"ns::draw"}}),
                 (QStringList{"A::size", "B::size", "draw"}));
        QCOMPARE(shortestLabelsOf({{"Grid<int, 3>::at"}, {"Grid<double, 3>::at"}, {"Grid<double, 4>::at"}}),
                 (QStringList{"at [int]", "at [double, 3]", "at [double, 4]"}));
        QCOMPARE(shortestLabelsOf({{"put", "put(int)"}, {"put", "put(char const*)"}}),
                 (QStringList{"put [int]", "put [char const*]"}));
        QCOMPARE(shortestLabelsOf({{"P::get", "P::get()"}, {"P::get", "P::get() const"}}),
                 (QStringList{"get", "get [const]"}));
        QCOMPARE(shortestLabelsOf({{.name = "rank(int)::{lambda(A)#1}::operator()", .file = "/w.cpp", .line = 3},
                                   {.name = "rank(int)::{lambda(B)#1}::operator()", .file = "/w.cpp", .line = 9}}),
                 (QStringList{"rank::{lambda#1} [w.cpp:3]", "rank::{lambda#1} [w.cpp:9]"}));
        QCOMPARE(shortestLabelsOf({{"size"}, {"A::size"}}), (QStringList{"size", "A::size"}));
    }

    void anOverloadOfAScriptHasItsFileOnce() {
        RecordingBuilder builder;
        builder.sample("a", 1).sample("b", 1).sample("c", 1);
        auto [measurements, names] = builder.build().takeLayers();
        std::vector<FunctionId> ids;
        for (const FunctionId id : names.functions.ids()) {
            Function& function = names.functions[id];
            if (function.name.size() > 1)
                continue;
            measurements.modules[function.module].kind = ModuleKind::Jit;
            const bool isOverload = function.name != "c";
            function = {.name = "Buffer.add",
                        .signature = "void Buffer.add(" + function.name + ')',
                        .module = function.module,
                        .file = isOverload ? "Buffer.java" : "Other.java",
                        .line = function.name == "a" ? 3U : 9U,
                        .language = SourceLanguage::Java};
            ids.push_back(id);
        }
        const Recording recording(std::move(measurements), std::move(names));
        const FunctionLabels labels(recording, ids, Instances::Apart);
        QCOMPARE(labels.of(ids.at(0)).front(), "Buffer.add [Buffer.java:3]");
        QCOMPARE(labels.of(ids.at(2)).front(), "Buffer.add [Other.java]");
    }

    void foldedInstancesAddUpAndAreFoundByTheirShownNames() {
        const Profile profile(recordingOf({{"total<int>"}, {std::string("total<") + longString + " >"}, {"other"}}),
                              {});
        const auto found = std::make_shared<const SearchResult>(
            searchFunctions(profile.recording(), profile.costs(), {"std::string"}, Progress()));
        const ColumnTable table = reportOf(profile, {.grouping = Grouping::Template, .search = found}).table;
        QCOMPARE(table.size(), 1U);
        QCOMPARE(table.rowAt<Report::Row>(0).self, 3U);
        QVERIFY2(table.text().contains(QRegularExpression(R"( 2 +prog +total<…>\n)")), qPrintable(table.text()));
    }
};

EMBER_TEST(FunctionLabelsTest)

}  // namespace ember

#include "function_labels_test.moc"
