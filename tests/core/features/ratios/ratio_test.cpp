#include "core/features/ratios/flame_ratios.h"
#include "core/features/ratios/ratio_scale.h"
#include "core/features/ratios/ratio_text.h"
#include "core/query/filter/transform.h"
#include "core/query/name_path.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

RecordingBuilder withEvents(const QString& names) {
    RecordingBuilder builder;
    for (const QString& name : names.split(' '))
        builder.event(name.toStdString());
    return builder;
}

// Of a group whose members all weigh the same.
QString keysFor(const QString& names) {
    const std::vector<Weight> weights(names.count(' ') + 1, 1);
    QStringList keys;
    for (const Ratio& ratio : ratiosOf(withEvents(names).groupSamples(1, "main", weights).build()))
        keys << QString::fromStdString(ratio.key);
    return keys.join(' ');
}

RatioValue selfOf(const Recording& recording, const char* function, std::size_t ratio = 0, const Filter& filter = {}) {
    const RatioTable table(Profile(recording, filter), ratiosOf(recording), Groups(recording, Grouping::Function));
    return table.at(GroupId{raw(functionNamed(recording, function))}, ratio);
}

// `copy` is slow under `load` and fast under `save`.
Recording twoCallers() {
    RecordingBuilder builder = withEvents("cycles instructions");
    builder.groupSamples(30, "main;load;copy", {100, 50}).groupSamples(30, "main;save;copy", {100, 350});
    return builder.groupSamples(20, "main;save", {100, 100}).groupSamples(40, "main;load;copy", {100, 50}).build();
}

QStringList describeFrames(const Recording& recording, const FlameLayout& layout, std::span<const RatioValue> values) {
    QStringList frames;
    for (std::size_t frame = 1; frame < values.size(); ++frame) {
        frames << QString("%1 %2/%3")
                      .arg(recording.functions()[layout.frames[frame].node.function].name.c_str())
                      .arg(values[frame].value.value_or(-1))
                      .arg(values[frame].samples);
    }
    return frames;
}

}  // namespace

class RatioTest : public QObject {
    Q_OBJECT

private slots:
    void onlyEventsOfOneScopeMeet() {
        QCOMPARE(keysFor("cycles"), "");
        QCOMPARE(keysFor("cycles cpu-clock"), "");
        QCOMPARE(keysFor("cycles:u instructions:k"), "");
        QCOMPARE(keysFor("cpu-cycles:ppu cpu/instructions/u branch-instructions:u branch-misses:u"),
                 "ipc branch_miss_rate branch_mpki");
        QCOMPARE(keysFor("cycles:u instructions:u cycles:k instructions:k"), "ipc:k ipc:u");
        QCOMPARE(keysFor("cpu_core/cycles/ cpu_atom/instructions/"), "");
        QCOMPARE(keysFor("cpu_core/cycles/ cpu_core/instructions/ cpu_atom/cycles/"), "ipc:cpu_core");
        QCOMPARE(keysFor("cycles armv8_pmuv3_0/instructions/"), "ipc");
    }

    void anEventWithoutSamplesIsNotTakenForZero() {
        QVERIFY(ratiosOf(withEvents("branches branch-misses").groupSamples(50, "main", {9, 0}).build()).empty());
    }

    void aGroupNeedsThirtySamplesButNoMisses() {
        RecordingBuilder builder = withEvents("branches branch-misses");
        builder.groupSamples(29, "rare", {8, 1}).groupSamples(30, "hard", {8, 2}).groupSamples(30, "easy", {8, 0});
        const Recording recording = builder.build();
        QVERIFY(ratiosOf(recording).front().isGrouped());
        QCOMPARE(selfOf(recording, "rare"), (RatioValue{std::nullopt, 29}));
        QCOMPARE(selfOf(recording, "hard"), (RatioValue{25, 30}));
        QCOMPARE(selfOf(recording, "easy"), (RatioValue{0, 30}));
    }

    void separateEventsNeedThirtySamplesEach() {
        RecordingBuilder builder = withEvents("cycles instructions");
        builder.groupSamples(90, "a", {10, 0}).groupSamples(30, "a", {0, 45});
        const Recording recording = builder.groupSamples(90, "b", {10, 0}).groupSamples(2, "b", {0, 45}).build();
        QCOMPARE(formatRatio(ratiosOf(recording).front(), selfOf(recording, "a")), "≈ 1.500");
        QCOMPARE(basisOf(selfOf(recording, "b")), "Too few samples: 2 of the 30 needed");
    }

    void anEventInTwoGroupsIsTakenFromTheRightOne() {
        RecordingBuilder builder = withEvents("cycles branches cycles instructions");
        const Recording recording =
            builder.groupSamples(30, "a", {70, 1, 0, 0}).groupSamples(30, "a", {0, 0, 10, 20}).build();
        QVERIFY(ratiosOf(recording).front().isGrouped());
        QCOMPARE(selfOf(recording, "a"), (RatioValue{2, 30}));
    }

    void topDownSharesAreEachFunctionsOwn() {
        const QString events = "slots cycles topdown-retiring topdown-bad-spec topdown-fe-bound topdown-be-bound";
        QCOMPARE(keysFor(events), "retiring bad_speculation frontend_bound backend_bound");
        RecordingBuilder builder = withEvents(events);
        builder.groupSamples(30, "waits", {800, 160, 100, 0, 200, 500});
        const Recording recording = builder.groupSamples(30, "works", {800, 160, 600, 100, 50, 50}).build();
        const std::array waits{12.5, 0.0, 25.0, 62.5};
        for (std::size_t node = 0; node < waits.size(); ++node)
            QCOMPARE(selfOf(recording, "waits", node), (RatioValue{waits.at(node), 30}));
        QCOMPARE(selfOf(recording, "works"), (RatioValue{75, 30}));
    }

    void ratiosFollowTheFilter() {
        const Recording recording = twoCallers();
        QCOMPARE(selfOf(recording, "copy"), (RatioValue{1.4, 100}));
        QCOMPARE(selfOf(recording, "copy", 0, Filter().with(ByPattern{"save"})), (RatioValue{3.5, 30}));
        QCOMPARE(selfOf(recording, "copy", 0, Filter().with(TimeRange{0, 29'000'000})), (RatioValue{0.5, 30}));
    }

    void recursionCountsOnceInTotal() {
        RecordingBuilder builder = withEvents("cycles instructions");
        const Recording recording =
            builder.groupSamples(30, "f;g;f", {10, 10}).groupSamples(30, "f;g;f;h", {10, 30}).build();
        const auto values = ratiosOfFunction(Profile(recording, {}), functionNamed(recording, "f"));
        QCOMPARE(values.front().self, (RatioValue{1, 30}));
        QCOMPARE(values.front().total, (RatioValue{2, 60}));
    }

    void eachBoxHasTheRatioOfItsOwnPath() {
        const Recording recording = twoCallers();
        const Ratio ipc = ratiosOf(recording).front();
        const CallTree tree(recording);
        const Selection selection = selectSamples(recording, {}, tree);
        const Costs costs(tree, selection);
        const FlameRatios ratios(recording, ipc, {}, tree);
        const auto graph = [&](Direction direction) {
            const FlameLayout layout = layoutFlame(recording, *FlameTree::create(costs, direction), {.width = 600});
            return describeFrames(recording, layout, ratios.ofGraph(layout, direction)).join(", ");
        };
        QCOMPARE(graph(Direction::TopDown), "main 1.33333/120, load 0.5/70, copy 0.5/70, save 2.5/50, copy 3.5/30");
        QCOMPARE(graph(Direction::BottomUp),
                 "copy 1.4/100, load 0.5/70, main 0.5/70, save 3.5/30, main 3.5/30, save -1/20, main -1/20");

        const FlameChart chart = layoutFlameChart(recording, {}, tree, selection, ThreadId{}, 600);
        QCOMPARE(describeFrames(recording, chart.layout, ratios.ofChart(chart.layout, chart.times)).join(", "),
                 "main 1.33333/120, load 0.5/30, copy 0.5/30, save 2.5/50, copy 3.5/30, load 0.5/40, copy 0.5/40");
    }

    void theScaleIsReadableAndBadIsAlwaysOneColour() {
        const auto ratios = ratiosOf(
            withEvents("cycles instructions branches branch-misses").groupSamples(1, "a", {1, 1, 1, 1}).build());
        for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
            const RatioScale ipc(ratios[0], appearance);
            const RatioScale misses(ratios[1], appearance);
            QStringList labels;
            for (const auto& [label, fill] : misses.legend()) {
                labels << label;
                for (const Rgb shown : {fill, dimmed(fill, appearance)})
                    QVERIFY(contrast(shown, textOn(shown)) >= 4.5);
            }
            QCOMPARE(labels.join(", "), "< 1%, 1–2.5%, 2.5–5%, 5–10%, ≥ 10%, Too few samples");
            QCOMPARE(ipc.fillOf({0.4}), misses.fillOf({10}));
            QCOMPARE(ipc.fillOf({3}), misses.legend().front().fill);
            QCOMPARE(ipc.fillOf({}), neutralFill(appearance));
        }
    }
};

EMBER_TEST(RatioTest)

}  // namespace ember

#include "ratio_test.moc"
