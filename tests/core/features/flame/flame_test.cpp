#include "core/features/flame/flame_layout.h"
#include "core/query/function_search.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

#include <set>

namespace ember {
namespace {

using Frames = std::vector<FunctionId>;

struct Graph {
    explicit Graph(Recording source, Direction direction = Direction::TopDown, EventId event = {})
        : recording(std::move(source)),
          costs(callTree, selectSamples(recording, {.event = event}, callTree)),
          tree(FlameTree::create(costs, direction)) {}

    FlameLayout layout(const FlameViewport& viewport) const { return layoutFlame(recording, *tree, viewport); }

    NamePath path(std::initializer_list<const char*> names) const {
        NamePath result;
        for (const char* name : names)
            result.push_back(nameOf(recording, functionNamed(recording, name)));
        return result;
    }

    // A line for each row after the root's: `parse 0-75 draw 75-100`.
    QStringList picture(const FlameViewport& viewport) const {
        const FlameLayout flame = layout(viewport);
        QStringList lines;
        for (const auto& row : std::span(flame.rows).subspan(1)) {
            QStringList boxes;
            for (const FlameBox& box : row) {
                const std::string& name = recording.functions()[flame.nodeOf(box).function].name;
                const QString label = box.isFolded() ? QString::number(box.frameCount) : QString::fromStdString(name);
                boxes << QString("%1 %2-%3").arg(label).arg(box.left).arg(box.right);
            }
            lines << boxes.join(' ');
        }
        return lines;
    }

    Recording recording;
    CallTree callTree{recording};
    Costs costs;
    std::unique_ptr<FlameTree> tree;
};

// The oracle: each prefix of each stack, with its self and total weight.
using Weights = std::map<Frames, std::pair<Weight, Weight>>;

Weights naiveWeights(const Recording& recording, Direction direction) {
    Weights weights;
    const SampleTable& samples = recording.events()[EventId{}].samples;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        Frames frames = framesOf(recording, samples.stack[row]);
        if (direction == Direction::BottomUp)
            std::ranges::reverse(frames);
        weights[direction == Direction::TopDown ? frames : Frames{frames.front()}].first += samples.weight[row];
        for (; !frames.empty(); frames.pop_back())
            weights[frames].second += samples.weight[row];
    }
    return weights;
}

Weights weightsIn(const FlameLayout& layout) {
    Weights weights;
    std::vector<Frames> paths(1);
    for (const FlameFrame& frame : std::span(layout.frames).subspan(1)) {
        paths.push_back(paths[frame.parent]);
        paths.back().push_back(frame.node.function);
        weights[paths.back()] = {frame.node.self, frame.node.total};
    }
    return weights;
}

bool boxesNestWithoutOverlap(const FlameLayout& layout) {
    for (std::size_t row = 1; row < layout.rows.size(); ++row) {
        double taken = 0;
        for (const FlameBox& box : layout.rows[row]) {
            const FlameBox* parent = layout.boxAt(row - 1, box.left);
            if (box.left < std::exchange(taken, box.right) || !parent || box.right > parent->right ||
                layout.frames[box.frame].parent != parent->frame + parent->frameCount - 1)
                return false;
        }
    }
    return true;
}

}  // namespace

class FlameTest : public QObject {
    Q_OBJECT

private slots:
    void layoutHoldsExactlyTheNaiveFramesOfAPixelOrMore() {
        for (unsigned seed = 0; seed < 24; ++seed) {
            const Direction direction = seed % 2 ? Direction::BottomUp : Direction::TopDown;
            const Graph graph(randomRecording(seed), direction);
            for (const double width : {97.3, 1e9}) {
                Weights expected = naiveWeights(graph.recording, direction);
                std::erase_if(expected, [&](const auto& entry) {
                    return double(entry.second.second) * width < double(graph.costs.all());
                });
                const FlameLayout layout = graph.layout({.width = width, .order = SiblingOrder(seed / 2 % 2)});
                QVERIFY(expected.size() > 3);
                QCOMPARE(weightsIn(layout), expected);
                QVERIFY(boxesNestWithoutOverlap(layout));
            }
            QVERIFY(boxesNestWithoutOverlap(graph.layout({.width = 500, .span = {0.3, 0.45}})));
        }
    }

    void siblingsGoByWeightOrName() {
        const Graph graph(RecordingBuilder().sample("b", 3).sample("a", 1).build());
        QCOMPARE(graph.picture({.width = 100}), QStringList{"b 0-75 a 75-100"});
        QCOMPARE(graph.picture({.width = 100, .order = SiblingOrder::ByName}), QStringList{"a 0-25 b 25-100"});
    }

    void zoomKeepsCallersAndDropsTheirOtherCallees() {
        const Graph graph(RecordingBuilder().sample("main;a;x", 1).sample("main;a", 1).sample("main;b", 8).build());
        const FlameViewport viewport{.width = 100, .zoom = graph.path({"main", "a"})};
        QCOMPARE(graph.picture(viewport), (QStringList{"main 0-100", "a 0-100", "x 0-50"}));
        const FlameLayout layout = graph.layout(viewport);
        QCOMPARE(layout.zoomRow, 2U);
        QCOMPARE(layout.pathTo(*layout.boxAt(3, 10), graph.recording), graph.path({"main", "a", "x"}));
        QVERIFY(!layout.boxAt(3, 60));
        QCOMPARE(layout.hotRow(), 3U);
        QCOMPARE(graph.layout({.width = 100}).hotRow(), 2U);
    }

    void continuousZoomKeepsItsAnchorAndStaysInside() {
        const FlameSpan span = FlameSpan().zoomed(2, 0.5);
        QCOMPARE(span, (FlameSpan{0.25, 0.75}));
        QCOMPARE(span.panned(9), (FlameSpan{0.5, 1}));
        QCOMPARE(span.zoomed(0.1, 0.9), FlameSpan());
        const Graph graph(RecordingBuilder().sample("a", 4).sample("b", 3).sample("c", 1).build());
        QCOMPARE(graph.picture({.width = 100, .span = span}), QStringList{"a 0-50 b 50-100"});
    }

    void aLongRunFoldsUntilItIsOpened() {
        const Graph graph(RecordingBuilder().sample("a;b;c;d;e;f;g;h;x").sample("a;b;c;d;e;f;g;h").build());
        QCOMPARE(graph.picture({.width = 8}), (QStringList{"6 0-8", "g 0-8", "h 0-8", "x 0-4"}));
        QCOMPARE(graph.picture({.width = 8, .unfolded = {graph.path({"a"})}}).size(), 9);
        QCOMPARE(graph.picture({.width = 8, .foldsRuns = false}).size(), 9);
    }

    void aVeryDeepStackNeedsNoRecursion() {
        const std::string stack = QString("f;").repeated(100'000).toStdString() + "leaf";
        for (const Direction direction : {Direction::TopDown, Direction::BottomUp}) {
            const Graph graph(RecordingBuilder().sample(stack).build(), direction);
            const FlameLayout layout = graph.layout({.width = 100});
            QCOMPARE(layout.rows.size(), 4U);
            const NamePath deepest = layout.pathTo(layout.rows.back().front(), graph.recording);
            QCOMPARE(deepest.size(), 100'001U);
            QCOMPARE(graph.layout({.width = 100, .zoom = deepest}).zoomRow, 4U);
        }
    }

    void aPathSurvivesNewIdsAndFallsBackToItsNearestCaller() {
        const Graph before(RecordingBuilder().sample("main;parse;read").build());
        const Graph after(RecordingBuilder().sample("idle").sample("main;parse@libc.so").sample("main;parse").build());
        const NamePath path = before.path({"main", "parse", "read"});
        const std::vector<FlameNode> nodes = followPath(after.recording, *after.tree, path);
        QCOMPARE(nodes.size(), 3U);
        QCOMPARE(nameOf(after.recording, nodes.back().function), path[1]);
        QCOMPARE(findFunction(after.recording, path[1]), nodes.back().function);
        QVERIFY(!findFunction(after.recording, path[2]));
    }

    void searchCountsEachStackOnce() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Graph graph(randomRecording(seed));
            const SampleTable& samples = graph.recording.events()[EventId{}].samples;
            std::set<FunctionId> matches;
            Weight weight = 0;
            for (std::size_t row = 0; row < samples.size(); ++row) {
                Frames frames = framesOf(graph.recording, samples.stack[row]);
                std::erase_if(frames, [&](FunctionId function) {
                    return graph.recording.functions()[function].name.find_first_of("cp") == std::string::npos;
                });
                matches.insert(frames.begin(), frames.end());
                weight += frames.empty() ? 0 : samples.weight[row];
            }
            const SearchResult result = searchFunctions(graph.recording, graph.costs, {"C|^p", true}, {});
            QVERIFY(weight > 0);
            QCOMPARE(result.weight, weight);
            QCOMPARE(result.functionCount, matches.size());
        }
    }

    void plainTextIsNeverAnExpression() {
        const Graph graph(RecordingBuilder().sample("Operator[]", 2).sample("other", 5).build());
        QCOMPARE(searchFunctions(graph.recording, graph.costs, {"operator["}, {}).weight, 2U);
        const auto searchBadly = [&] { searchFunctions(graph.recording, graph.costs, {"operator[", true}, {}); };
        QVERIFY(errorFrom(searchBadly).contains("missing terminating ]"));
    }
};

EMBER_TEST(FlameTest)

}  // namespace ember

#include "flame_test.moc"
