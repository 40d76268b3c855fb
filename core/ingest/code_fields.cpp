#include "core/ingest/code_fields.h"

#include "core/model/field_choice.h"

#include <QRegularExpression>

namespace ember {
namespace {

std::vector<const TraceField*> fieldsThatMayHoldCode(const Event& event) {
    static const QRegularExpression symbolic("%p[sSfF]");
    if (!event.hasFields() || !QString::fromStdString(event.format->text).contains(symbolic))
        return {};
    std::vector<const TraceField*> fields = ownFields(*event.format);
    std::erase_if(fields, [&](const TraceField* field) {
        return field->shape != TraceField::Shape::Number || std::cmp_less(field->size, event.format->longSize);
    });
    return fields;
}

void name(std::uint64_t address, const KernelSymbols& kernel, VariableNames& names) {
    const Symbol* symbol = kernel.inKernel(ModuleOffset{address});
    if (!symbol)
        return;
    if (const auto [entry, isNew] = names.try_emplace({kernelCodePid, ProcessAddress{address}}); isNew) {
        const qulonglong distance = address - kernel.kaslrOffset() - symbol->start;
        entry->second = std::string(KernelSymbols::nameOf(*symbol)) + "+0x" + QByteArray::number(distance, 16).data();
    }
}

}  // namespace

void symbolizeCodeInFields(Measurements& measurements, RecordedKernel& kernel, const SearchPaths& paths) {
    for (const Event& event : measurements.events) {
        for (const TraceField* field : fieldsThatMayHoldCode(event)) {
            const KernelSymbols& symbols = kernel.symbols(paths);
            for (const PayloadId payload : event.samples.payload) {
                if (const auto address = event.format->numberOf(field, measurements.payloads[payload]))
                    name(*address, symbols, measurements.variables);
            }
        }
    }
}

}  // namespace ember
