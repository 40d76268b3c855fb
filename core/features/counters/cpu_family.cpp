#include "core/features/counters/cpu_family.h"

#include "core/table/mapped.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ember {
namespace {

CpuFamily readFamily(const QFileInfo& path) {
    QFile file(path.filePath());
    file.open(QFile::ReadOnly);
    const QJsonDocument entry = QJsonDocument::fromJson(file.readAll());
    CpuFamily family{.name = path.completeBaseName(),
                     .title = entry["title"].toString(),
                     .cpus = entry["cpus"].toString(),
                     .pmus = entry["pmus"].toVariant().toStringList(),
                     .isFallback = entry["fallback"].toBool()};

    QHash<QString, QString> definitions;
    for (const QString& name : entry["formulas"].toObject().keys())
        definitions[name] = entry["formulas"][name].toString();
    if (entry["fits"].isString())
        family.fits.emplace(entry["fits"].toString(), definitions);

    const auto addStep = [&](const TopDownNode* node, const QJsonValue& step) {
        if (step.isObject())
            family.steps[node] = {step["groups"].toVariant().toStringList(), step["events"].toVariant().toStringList()};
    };
    addStep(nullptr, entry["steps"][""]);
    for (const TopDownNode& node : topDownNodes()) {
        if (definitions.contains(node.name))
            family.formulas.emplace(&node, Formula(node.name, definitions));
        addStep(&node, entry["steps"][node.name]);
        family.locatingEvents[&node] = entry["locate"][node.name].toString(node.event);
    }
    return family;
}

}  // namespace

bool CpuFamily::servesPmu(const QString& pmu) const {
    return pmu.isEmpty() || pmus.contains(pmu.startsWith("armv") ? "armv8" : pmu);
}

const std::vector<CpuFamily>& cpuFamilies() {
    static const std::vector<CpuFamily> families = mapped(QDir(":/counters/families").entryInfoList(), readFamily);
    return families;
}

const CpuFamily* cpuFamilyNamed(const QString& name) {
    const auto found = std::ranges::find(cpuFamilies(), name, &CpuFamily::name);
    return found == cpuFamilies().end() ? nullptr : &*found;
}

const CpuFamily* cpuFamilyOf(const QString& cpuId, const QString& pmu, bool hasSlots) {
    const CpuFamily* general = nullptr;
    for (const CpuFamily& family : cpuFamilies()) {
        if (!family.servesPmu(pmu))
            continue;
        if (family.cpus.isEmpty())
            general = hasSlots ? &family : nullptr;
        else if (cpuId.contains(QRegularExpression(QRegularExpression::anchoredPattern(family.cpus),
                                                   QRegularExpression::CaseInsensitiveOption)))
            return &family;
    }
    return general;
}

}  // namespace ember
