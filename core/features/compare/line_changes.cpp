#include "core/features/compare/line_changes.h"

#include "core/features/source/annotation.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"

#include <cmath>
#include <set>

namespace ember {
namespace {

// The lines at which one side's stacks hold a function. Both sides share their locations, but each has its own build.
class FunctionLines {
public:
    FunctionLines(const Comparison& comparison, Side side, FunctionId function, Progress& progress)
        : m_recording(&comparison.recording(side)) {
        const Selection selection = selectSamples(*m_recording, comparison.filter(side), comparison.tree(), progress);
        HashMap<StackId, Weight> weights;
        for (const std::uint32_t row : selection.rows)
            weights[selection.samples->stack[row]] += selection.samples->weight[row];
        Table<LocationId, bool> isWanted(m_recording->locations().size());
        for (const auto& [stack, weight] : weights) {
            for (const Frame frame : framesOfStack(*m_recording, stack)) {
                if (functionAt(*m_recording, frame) == function) {
                    m_frames[stack].push_back(frame);
                    isWanted[frame.location] = true;
                }
            }
        }
        m_lines.emplace(*m_recording, isWanted, progress);
        chooseFile(weights);
    }

    bool hasFile() const { return m_file != SourceFileId::Unknown; }
    const SourceFile& file() const { return m_lines->files()[m_file]; }

    SourceText text(const SourceSearch& search, Progress& progress) const {
        SourceText text;
        m_recording->code()->read(m_module, progress, [&](ModuleCode& code) {
            text = findSource(file(), search, m_recording->modules()[m_module].path, code, progress);
        });
        return text;
    }

    // For each stack with the function, its lines in the file; 0 stands for any other.
    HashMap<StackId, std::set<std::uint32_t>> numbersByStack() const {
        HashMap<StackId, std::set<std::uint32_t>> numbers;
        for (const auto& [stack, frames] : m_frames) {
            for (const Frame frame : frames)
                numbers[stack].insert(hasFile() && m_lines->at(frame).file == m_file ? m_lines->at(frame).number : 0);
        }
        return numbers;
    }

private:
    void chooseFile(const HashMap<StackId, Weight>& weights) {
        std::map<std::pair<SourceFileId, ModuleId>, Weight> byFile;
        for (const auto& [stack, frames] : m_frames) {
            if (const FileLine line = m_lines->at(frames.front()); line.isKnown())
                byFile[{line.file, m_recording->locations()[frames.front().location].module}] += weights.at(stack);
        }
        const auto weightOf = [](const auto& entry) { return entry.second; };
        if (!byFile.empty())
            std::tie(m_file, m_module) = std::ranges::max_element(byFile, {}, weightOf)->first;
    }

    const Recording* m_recording;
    HashMap<StackId, std::vector<Frame>> m_frames;
    std::optional<LocationLines> m_lines;
    SourceFileId m_file = SourceFileId::Unknown;
    ModuleId m_module{};
};

// A side that never ran the function may still have the file, by way of its other functions.
SourceText textOfOtherBuild(const Comparison& comparison, Side side, FunctionId function, const SourceFile& file,
                            const SourceSearch& search, Progress& progress) {
    const Recording& recording = comparison.recording(side);
    const Costs costs = comparison.widthsOf(side);
    for (const CostRow<FunctionId>& row : costByFunction(recording, costs)) {
        if (row.id == function || recording.functions()[row.id].file != recording.functions()[function].file)
            continue;
        const FunctionLines neighbour(comparison, side, row.id, progress);
        if (neighbour.hasFile() && Path(neighbour.file().path).filename() == Path(file.path).filename())
            return neighbour.text(search, progress);
    }
    return {};
}

// Without both texts nothing is known of the edit, so each side's lines stand by themselves.
std::vector<LineChange> rowsFor(const std::array<SourceText, 2>& texts) {
    if (texts[0].hasText() && texts[1].hasText())
        return alignLines(texts[0].lines, texts[1].lines);
    std::vector<LineChange> lines;
    for (const Side side : bothSides) {
        for (std::uint32_t number = 1; number <= texts.at(raw(side)).lines.size(); ++number)
            lines.emplace_back().numbers.at(raw(side)) = number;
    }
    return lines;
}

using CostsByStack = HashMap<StackId, std::vector<std::uint32_t>>;

// Cost 0 is that of code elsewhere, and the rows' follow. A line without a text gets a row of its own.
CostsByStack costsByStack(std::vector<LineChange>& lines, Side side, const FunctionLines& function) {
    std::map<std::uint32_t, std::uint32_t> costOfNumber;
    for (std::uint32_t row = 0; row < lines.size(); ++row)
        costOfNumber[lines[row].numberOn(side)] = row + 1;
    costOfNumber[0] = 0;
    const auto numbersByStack = function.numbersByStack();
    std::set<std::uint32_t> sampled;
    for (const auto& [stack, numbers] : numbersByStack)
        sampled.insert(numbers.begin(), numbers.end());
    for (const std::uint32_t number : sampled) {
        if (costOfNumber.try_emplace(number, lines.size() + 1).second)
            lines.emplace_back().numbers.at(raw(side)) = number;
    }
    CostsByStack costs;
    for (const auto& [stack, numbers] : numbersByStack)
        costs[stack] = mapped(numbers, [&](std::uint32_t number) { return costOfNumber[number]; });
    return costs;
}

void addCosts(SourceChanges& changes, const Comparison& comparison, const std::array<FunctionLines, 2>& sides) {
    std::array byStack{costsByStack(changes.lines, Side::Before, sides[0]),
                       costsByStack(changes.lines, Side::After, sides[1])};
    const std::vector<CostChange> costs = comparison.ofStacks(
        changes.lines.size() + 1, [&](Side side, StackId stack) { return std::span(byStack.at(raw(side))[stack]); });
    changes.elsewhere = costs.front();
    for (std::size_t row = 0; row < changes.lines.size(); ++row)
        changes.lines[row].cost = costs[row + 1];
}

}  // namespace

SourceChanges sourceChangesOf(const ComparedProfile& compared, FunctionId function, const SourceSearch& search,
                              Progress& progress) {
    const Comparison& comparison = compared.comparison();
    if (!comparison.recording(Side::After).code())
        throw noCodeError();
    const std::array sides{FunctionLines(comparison, Side::Before, function, progress),
                           FunctionLines(comparison, Side::After, function, progress)};
    SourceChanges changes{function};
    for (const Side side : bothSides) {
        const FunctionLines& own = sides.at(raw(side));
        const FunctionLines& other = sides.at(1 - raw(side));
        if (own.hasFile()) {
            changes.paths.at(raw(side)) = own.file().path;
            changes.texts.at(raw(side)) = own.text(search, progress);
        } else if (other.hasFile()) {
            changes.texts.at(raw(side)) = textOfOtherBuild(comparison, side, function, other.file(), search, progress);
        }
    }
    changes.lines = rowsFor(changes.texts);

    addCosts(changes, comparison, sides);
    const Function& declared = comparison.recording(Side::After).functions()[function];
    const Side side = sides[1].hasFile() ? Side::After : Side::Before;  // whose description the two share
    if (declared.line > 0 && declared.file == changes.paths.at(raw(side))) {
        const auto numberOf = [side](const LineChange& line) { return line.numberOn(side); };
        changes.declaration = std::ranges::find(changes.lines, declared.line, numberOf) - changes.lines.begin();
    }
    return changes;
}

QString SourceChanges::textOf(const LineChange& line, Side side) const {
    return texts.at(raw(side)).lines.value(qsizetype(line.numberOn(side)) - 1);
}

std::pair<std::size_t, std::size_t> SourceChanges::rowsOfFunction(std::size_t context) const {
    const auto first = std::ranges::find_if(lines, &LineChange::hasCost);
    if (first == lines.end())
        return {};
    const auto end = std::ranges::find_if(lines | std::views::reverse, &LineChange::hasCost).base();
    const auto start = std::min(std::size_t(first - lines.begin()), declaration);
    return {start - std::min(start, context), std::min(std::size_t(end - lines.begin()) + context, lines.size())};
}

std::size_t SourceChanges::leadingRow(const Comparison& comparison) const {
    const auto sizeOf = [&](const LineChange& line) {
        return std::tuple(line.cost.isSignificant, std::abs(comparison.difference(line.cost)), line.hasCost());
    };
    const auto largest = std::size_t(std::ranges::max_element(lines, {}, sizeOf) - lines.begin());
    // An edit to a loop's head or a condition shows as a cost in the lines below it, so those above come first.
    const auto [first, end] = rowsOfFunction(0);
    const auto isEdited = [this](std::size_t row) { return lines[row].edit != LineChange::Edit::None; };
    for (std::size_t row = std::min(largest + 1, end); row-- > first;) {
        if (isEdited(row))
            return row;
    }
    for (std::size_t row = largest; row < end; ++row) {
        if (isEdited(row))
            return row;
    }
    return largest;
}

QString SourceChanges::doubts() const {
    using enum SourceText::Status;
    QStringList sentences;
    for (const Side side : bothSides) {
        const SourceText& text = texts.at(raw(side));
        const QString path = printable(paths.at(raw(side)));
        const bool isBefore = side == Side::Before;
        if (!text.hasText() && !path.isEmpty())
            sentences << (isBefore ? Tr::tr("The baseline’s source, %1, was not found.")
                                   : Tr::tr("The new run’s source, %1, was not found."))
                             .arg(path);
        else if (text.status == Differs || text.status == Newer)
            sentences << (isBefore
                              ? Tr::tr("The baseline’s source has changed since it was built and no copy was kept, "
                                       "so its costs may be on the wrong lines.")
                              : Tr::tr("The new run’s source has changed since it was built and no copy was kept, "
                                       "so its costs may be on the wrong lines."));
    }
    return sentences.join(' ');
}

}  // namespace ember
