#include "core/formats/ember/ember_view.h"

#include "core/formats/import/protobuf.h"
#include "core/query/filter/transform.h"

#include <QRegularExpression>

namespace ember {
// NOLINTBEGIN(misc-use-internal-linkage): they are found through their arguments, which only this namespace allows
namespace protobuf {

template <>
constexpr auto wireEnum<Direction> = WireEnum{std::array{Direction::TopDown, Direction::BottomUp}, Direction::TopDown};

void describe(auto& io, Like<FunctionName> auto& name) {
    io(1, name.fullName);
    io(2, name.modulePath);
}

void describe(auto& io, Like<TimeRange> auto& range) {
    io(1, range.from);
    io(2, range.to);
}

template <class Choice>
    requires requires(Choice choice) { choice.ids, choice.excludes; }
void describe(auto& io, Choice& choice) {
    io(1, choice.ids);
    io(2, choice.excludes);
}

void describe(auto& io, Like<ByLabel> auto& choice) {
    io(1, choice.values);
    io(2, choice.excludes);
    io(3, choice.key);
}

void describe(auto& io, Like<ByModule> auto& choice) {
    io(1, choice.names);
    io(2, choice.excludes);
}

void describe(auto& io, Like<ByPattern> auto& choice) {
    io(1, choice.expression);
    io(2, choice.excludes);
}

template <class Step>
    requires requires(Step step) { step.function.fullName; }
void describe(auto& io, Step& step) {
    describe(io, step.function);
}

void describe(auto& io, Like<FocusSubtree> auto& step) {
    io(1, step.path);
}

void describe(auto& io, Like<CollapseModule> auto& step) {
    io(1, step.name);
}

template <class Step>
    requires std::is_empty_v<Step>
void describe(auto& /*io*/, Step& /*step*/) {}

void describe(auto& io, Like<JustMyCode> auto& step) {
    io(1, step.ownership.mine);
    io(2, step.ownership.notMine);
}

void describe(auto& io, Like<FilterStep> auto& step) {
    io.template oneOf<TimeRange, ByProcess, ByThread, ByThreadName, ByCpu, ByModule, ByPattern, FocusFunction,
                      DropFunction, MergeFunction, CollapseFunction, CollapseRecursion, FocusSubtree, CollapseModule,
                      HideInlined, HideKernel, JustMyCode, BySource, ShowInterpreter, ByLabel>(step);
}

void describe(auto& io, Like<SourceLine> auto& line) {
    io(1, line.file);
    io(2, line.number);
}

void describe(auto& io, Like<Moment> auto& moment) {
    io(1, moment.thread);
    io(2, moment.time);
}

void describe(auto& io, Like<SavedView> auto& view) {
    io(1, view.page);
    io(2, view.state.filter.event);
    io(3, view.state.filter.steps);
    io(4, view.state.selection);
    io(5, view.state.line);
    io(6, view.state.moment);
    io(7, view.state.direction);
    io(8, view.state.zoom);
    io(9, view.state.span.left);
    io(10, view.state.span.right);
    io(11, view.state.unfolded);
}

}  // namespace protobuf
// NOLINTEND(misc-use-internal-linkage)

namespace {

bool fits(const ViewState& view, const Recording& recording) {
    return raw(view.filter.event) < recording.events().size() &&
           (!view.moment || raw(view.moment->thread) < recording.threads().size()) && 0 <= view.span.left &&
           view.span.left < view.span.right && view.span.right <= 1;
}

}  // namespace

std::string encodeView(const SavedView& view) {
    return protobuf::encode(view);
}

std::optional<SavedView> savedViewOf(const Recording& recording) {
    const std::string& bytes = recording.measurements().savedView;
    SavedView view;
    try {
        protobuf::decode(bytes, view);
        std::erase(view.state.filter.steps, FilterStep());  // an unknown kind of step is read as this
        for (const FilterStep& step : view.state.filter.steps) {
            if (const auto* choice = std::get_if<ByPattern>(&step))
                compilePattern(choice->expression);
        }
    } catch (const std::exception&) {
        return std::nullopt;  // the recording still opens without its view
    }
    return !bytes.empty() && fits(view.state, recording) ? std::optional(view) : std::nullopt;
}

}  // namespace ember
