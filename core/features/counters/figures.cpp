#include "core/features/counters/figures.h"

#include "core/base/tr.h"

namespace ember {

QString Figure::title() const {
    return Tr::tr(untranslatedTitle);
}

QString Figure::meaning() const {
    return Tr::tr(untranslatedMeaning);
}

const std::vector<Figure>& allFigures() {
    using enum Figure::Better;
    // These keep their own names, by which the top-down formulas know them.
    static const QHash<QString, QString> vendorNames{
        {"CYCLES", "first(cycles, cpu_clk_unhalted.thread, cpu_clk_unhalted.core, ls_not_halted_cyc)"},
        {"INSTRUCTIONS", "first(instructions, inst_retired.any, ex_ret_instr)"}};
    static const std::vector<Figure> figures{
        {"cpus_used", Formula("first([task-clock], [cpu-clock]) / duration_time"), "", Neither, "CPUs([ _]utilized)?",
         QT_TRANSLATE_NOOP("ember::Tr", "CPUs used"),
         QT_TRANSLATE_NOOP("ember::Tr", "CPU time over elapsed time. A program far below 1 mostly waits. For whole "
                                        "CPUs, idle time counts too.")},
        {"ghz", Formula("CYCLES / first([task-clock], [cpu-clock])", vendorNames), "GHz", Neither,
         "GHz|cycles_frequency", QT_TRANSLATE_NOOP("ember::Tr", "Clock rate"),
         QT_TRANSLATE_NOOP("ember::Tr", "Cycles over CPU time. It reads low when CPUs idle or are throttled, or when "
                                        "the kernel’s cycles are left out.")},
        {"ipc", Formula("INSTRUCTIONS / CYCLES", vendorNames), "", Higher, "IPC|insns?[ _]per[ _]cycle",
         QT_TRANSLATE_NOOP("ember::Tr", "Instructions per cycle"),
         QT_TRANSLATE_NOOP("ember::Tr", "Under 1, the CPU is mostly stalled, often on memory. The best code reaches 4 "
                                        "to 8.")},
        {"branch_miss_rate", Formula("100 * [branch-misses] / branches"), "%", Lower,
         ".*of all branches|branch_miss_rate", QT_TRANSLATE_NOOP("ember::Tr", "Branch miss rate"),
         QT_TRANSLATE_NOOP("ember::Tr", "Branches that the CPU guessed wrong. Each costs 10 to 20 cycles, so more "
                                        "than 5% hurts.")},
        {"cache_miss_rate", Formula("100 * [cache-misses] / [cache-references]"), "%", Lower, ".*of all cache refs",
         QT_TRANSLATE_NOOP("ember::Tr", "Cache miss rate"),
         QT_TRANSLATE_NOOP("ember::Tr", "Misses among the accesses that reach the last-level cache (L2 on AMD). It "
                                        "matters only if there are many.")},
        {"l1d_miss_rate", Formula("100 * [L1-dcache-load-misses] / [L1-dcache-loads]"), "%", Lower,
         ".*of all L1-dcache \\w+|l1d_miss_rate", QT_TRANSLATE_NOOP("ember::Tr", "L1 data miss rate"),
         QT_TRANSLATE_NOOP("ember::Tr", "Loads that missed the nearest cache. More than 5% suggests scattered data.")},
        {"llc_miss_rate", Formula("100 * [LLC-load-misses] / [LLC-loads]"), "%", Lower,
         ".*of all LL-cache \\w+|llc_miss_rate", QT_TRANSLATE_NOOP("ember::Tr", "Last-level miss rate"),
         QT_TRANSLATE_NOOP("ember::Tr", "Loads that reached the last cache and had to go on to memory.")},
        {"dtlb_miss_rate", Formula("100 * [dTLB-load-misses] / [dTLB-loads]"), "%", Lower,
         ".*of all dTLB cache \\w+|dtlb_miss_rate", QT_TRANSLATE_NOOP("ember::Tr", "Data TLB miss rate"),
         QT_TRANSLATE_NOOP("ember::Tr", "Loads whose page had to be looked up. Above 1%, try huge pages.")},
        {"branch_mpki", Formula("1000 * [branch-misses] / instructions"), "", Lower, "",
         QT_TRANSLATE_NOOP("ember::Tr", "Branch misses per 1000 instructions"),
         QT_TRANSLATE_NOOP("ember::Tr", "Above 5, wrong guesses take a large part of the time.")},
        {"cache_mpki", Formula("1000 * [cache-misses] / instructions"), "", Lower, "",
         QT_TRANSLATE_NOOP("ember::Tr", "Cache misses per 1000 instructions"),
         QT_TRANSLATE_NOOP("ember::Tr", "A miss can cost hundreds of cycles, so even 1 is felt.")},
        {"l1d_mpki", Formula("1000 * [L1-dcache-load-misses] / instructions"), "", Lower, "",
         QT_TRANSLATE_NOOP("ember::Tr", "L1 data misses per 1000 instructions"),
         QT_TRANSLATE_NOOP("ember::Tr", "Above 20, the data in use does not fit the nearest cache.")},
        {"llc_mpki", Formula("1000 * [LLC-load-misses] / instructions"), "", Lower, "",
         QT_TRANSLATE_NOOP("ember::Tr", "Last-level misses per 1000 instructions"),
         QT_TRANSLATE_NOOP("ember::Tr", "A miss can cost hundreds of cycles, so even 1 is felt.")},
        {"dtlb_mpki", Formula("1000 * [dTLB-load-misses] / instructions"), "", Lower, "",
         QT_TRANSLATE_NOOP("ember::Tr", "Data TLB misses per 1000 instructions"),
         QT_TRANSLATE_NOOP("ember::Tr", "Above 1, the program touches more pages than the CPU can remember.")},
        {"frontend_idle", Formula("100 * [stalled-cycles-frontend] / cycles"), "%", Lower, "frontend[ _]cycles[ _]idle",
         QT_TRANSLATE_NOOP("ember::Tr", "Front end idle"),
         QT_TRANSLATE_NOOP("ember::Tr", "Cycles in which no instruction was supplied. This is not a top-down share.")},
        {"backend_idle", Formula("100 * [stalled-cycles-backend] / cycles"), "%", Lower, "backend[ _]cycles[ _]idle",
         QT_TRANSLATE_NOOP("ember::Tr", "Back end idle"),
         QT_TRANSLATE_NOOP("ember::Tr", "Cycles in which nothing was executed. This is not a top-down share.")}};
    return figures;
}

std::vector<FigureValue> figuresOf(const Counts& counts) {
    std::vector<FigureValue> values;
    for (const Slice& slice : slicesOf(counts)) {
        for (const Figure& figure : allFigures()) {
            if (const std::optional<Slice::Result> result = slice.evaluate(figure.formula))
                values.push_back({&figure, *result, slice.context, slice.coreType, slice.modifiers});
        }
    }
    return values;
}

}  // namespace ember
