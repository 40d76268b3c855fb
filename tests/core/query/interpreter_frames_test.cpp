#include "core/query/filter/interpreter_frames.h"

#include "core/features/flame/colors.h"
#include "core/query/filter/transform.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

// Functions in the module `script` are the program's. Their file is their name.
Recording scriptedRecording(SourceLanguage language, std::initializer_list<std::string_view> stacks) {
    RecordingBuilder builder;
    for (const std::string_view stack : stacks)
        builder.sample(stack);
    auto [measurements, names] = builder.build().takeLayers();
    for (Function& function : names.functions) {
        if (Module& module = measurements.modules[function.module]; module.name() == "script") {
            module.kind = ModuleKind::Script;
            std::tie(function.language, function.file) = std::tie(language, function.name);
        }
    }
    return {std::move(measurements), std::move(names)};
}

QStringList shownStacksOf(const Recording& recording, const Filter& filter = {}) {
    const CallTree tree = treeFor(recording, filter);
    QStringList stacks;
    for (const StackId stack : recording.events()[EventId{}].samples.stack) {
        QStringList names;
        for (NodeId node = tree.nodeOf(stack); node != NodeId::Root; node = tree.parent(node))
            names.prepend(QString::fromStdString(recording.functions()[tree.function(node)].name));
        stacks << names.join(';');
    }
    return stacks;
}

}  // namespace

class InterpreterFramesTest : public QObject {
    Q_OBJECT
private slots:
    void pythonsFramesGoFromEveryStackThatHasTheProgram() {
        const Recording recording = scriptedRecording(
            SourceLanguage::Python,
            {"start@libc.so.6;run@python3;a@script;eval@python3;sort@libc.so.6;call@python3;b@script;eval@python3",
             "start@libc.so.6;run@python3;a@script;eval@python3;alloc@python3;malloc@libc.so.6",
             "start@libc.so.6;run@python3;finalize@python3"});
        QCOMPARE(shownStacksOf(recording), QStringList({"start;a;sort;b", "start;a;malloc", "start;run;finalize"}));
        QCOMPARE(shownStacksOf(recording, {.steps = {ShowInterpreter()}}).front(), "start;run;a;eval;sort;call;b;eval");
        QCOMPARE(shownStacksOf(recording, {.steps = {ShowInterpreter(), JustMyCode()}}).front(), "a;b");
    }

    void aCompilingRuntimeKeepsWhatItDoesBeforeAndAfterTheProgram() {
        const Recording recording =
            scriptedRecording(SourceLanguage::JavaScript, {"loop@node;a@script;map@node;f@libc.so.6;b@script;gc@node",
                                                           "loop@node;a@script;map@node;f@libc.so.6"});
        QCOMPARE(shownStacksOf(recording), QStringList({"loop;a;f;b;gc", "loop;a;map;f"}));
    }

    void coloursTellTheProgramPackagesRuntimeAndNativeCodeApart() {
        const Recording recording = scriptedRecording(
            SourceLanguage::Python, {"/srv/app.py@script;eval@python3;/v/lib/python3.12/site-packages/x.py@script;"
                                     "/v/lib/python3.12/ast.py@script;malloc@libc.so.6"});
        const auto kindOf = [&](std::string_view name) {
            return codeKindOf(recording, functionNamed(recording, name));
        };
        QCOMPARE(kindOf("/srv/app.py"), CodeKind::Own);
        QCOMPARE(kindOf("/v/lib/python3.12/site-packages/x.py"), CodeKind::Package);
        QCOMPARE(kindOf("/v/lib/python3.12/ast.py"), CodeKind::Runtime);
        QCOMPARE(kindOf("eval"), CodeKind::Runtime);
        QCOMPARE(kindOf("malloc"), CodeKind::Library);
    }

    void anInterpreterWithoutItsProgramIsAProgramLikeAny() {
        const Recording recording = RecordingBuilder().sample("main@python3;eval@python3").build();
        QCOMPARE(shownStacksOf(recording), QStringList("main;eval"));
        QVERIFY(isOwnCode(recording, functionNamed(recording, "eval")));
    }
};

EMBER_TEST(InterpreterFramesTest)

}  // namespace ember

#include "interpreter_frames_test.moc"
