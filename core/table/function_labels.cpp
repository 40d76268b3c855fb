#include "core/table/function_labels.h"

#include "core/base/file.h"
#include "core/table/plain_text.h"
#include "core/table/std_names.h"

#include <QHash>
#include <QRegularExpression>

#include <map>

namespace ember {
namespace {

struct Rival {
    FunctionId id{};
    Function function;
    QStringList forms;
    QStringList traits;       // all that may tell it from another, the most telling first
    QStringList distinction;  // those that do
};

constexpr qsizetype placeTrait = 1;

QStringList traitsOf(const Recording& recording, FunctionId id, const Function& function) {
    static const QRegularExpression word(R"(#\d+|(?:unsigned |signed |long )*[\w:.$]*\w(?: const)?[*&]*|(?<= )&&?)");
    const QString file = printable(Path(function.file).filename().native());
    QStringList traits{moduleLabelOf(recording, id),
                       function.line == 0 ? file : file + ':' + QString::number(function.line)};
    for (const std::string* name : {&function.name, &function.signature}) {
        for (const QRegularExpressionMatch& match : word.globalMatch(printable(withShortStdTypes(*name))))
            traits << match.captured();
    }
    return traits;
}

// Splits the rivals by the first trait in which they differ, and each part again, until each stands alone.
void distinguish(const Recording& recording, const std::vector<Rival*>& rivals) {
    const qsizetype most =
        std::ranges::max(rivals, {}, [](const Rival* rival) { return rival->traits.size(); })->traits.size();
    for (Rival* rival : rivals) {
        rival->traits.resize(most);
        rival->traits << printable(recording.moduleOf(rival->id).path) << '#' + QString::number(raw(rival->id));
    }
    std::vector<std::pair<std::vector<Rival*>, qsizetype>> pending{{rivals, 0}};
    while (!pending.empty()) {
        const auto [tied, trait] = std::move(pending.back());
        pending.pop_back();
        std::map<QString, std::vector<Rival*>> parts;
        for (Rival* rival : tied)
            parts[rival->traits.value(trait)].push_back(rival);
        for (auto& [value, part] : parts) {
            for (Rival* rival : part) {
                if (parts.size() == 1 || value.isEmpty())
                    continue;
                if (trait == placeTrait)  // it begins with the file, which for a script is also the module
                    rival->distinction.removeAll(value.section(':', 0, 0));
                rival->distinction << value;
            }
            if (part.size() > 1)
                pending.emplace_back(std::move(part), trait + 1);
        }
    }
}

}  // namespace

void FunctionLabels::findRivals() const {
    std::call_once(m_hasRivals, [this] {
        Table<FunctionId, bool> isListed(m_recording.functions().size());
        for (const FunctionId function : m_functions) {
            if (!isListed[function])
                m_rivals[ownWordOf(m_recording.functions()[function].name)].push_back(function);
            isListed[function] = true;
        }
    });
}

QStringList FunctionLabels::of(FunctionId function) const {
    findRivals();
    const std::scoped_lock lock(m_mutex);
    if (!m_labels.contains(function))
        label(m_rivals.at(ownWordOf(m_recording.functions()[function].name)));
    return m_labels.at(function);
}

// A form without its scopes is left out if it is ambiguous, since the form with them says more than a distinction.
void FunctionLabels::label(std::span<const FunctionId> functions) const {
    std::vector<Rival> rivals;
    QHash<QString, int> uses;
    for (const FunctionId id : functions) {
        const Function function = shownAs(m_recording.functions()[id], m_instances);
        for (const QString& form : rivals.emplace_back(id, function, shortNames(function)).forms)
            ++uses[form];
    }
    const auto isShared = [&](const QString& form) { return uses[form] > 1; };
    QHash<QString, std::vector<Rival*>> byLastForm;
    for (Rival& rival : rivals) {
        const qsizetype withScopes = nameWithoutArguments(rival.function).size();
        const auto firstShared = std::ranges::find_if(rival.forms, isShared);
        if (firstShared == rival.forms.end())
            continue;
        if (firstShared != rival.forms.begin() && firstShared->size() < withScopes) {
            rival.forms.erase(firstShared, rival.forms.end());
        } else {
            rival.traits = traitsOf(m_recording, rival.id, rival.function);
            byLastForm[rival.forms.back()].push_back(&rival);
        }
    }
    for (const std::vector<Rival*>& tied : std::as_const(byLastForm))
        distinguish(m_recording, tied);
    for (Rival& rival : rivals) {
        for (QString& form : rival.forms) {
            if (isShared(form) && !rival.distinction.isEmpty())
                form += " [" + rival.distinction.join(", ") + ']';
        }
        m_labels[rival.id] = std::move(rival.forms);
    }
}

}  // namespace ember
