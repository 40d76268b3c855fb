#include "core/perfdata/script_records.h"

namespace ember {
namespace {

constexpr std::string_view functionMagic = "EMBSFUNC";
constexpr std::string_view unknownMagic = "EMBSUNKN";
constexpr std::string_view forbiddenMagic = "EMBSFORB";

}  // namespace

bool isScriptRecord(const Record& record) {
    const std::string_view magic = asText(record.body).substr(0, functionMagic.size());
    return record.type == RecordType::FinishedRound &&
           (magic == functionMagic || magic == unknownMagic || magic == forbiddenMagic);
}

ScriptRecord readScriptRecord(const Record& record, std::endian order) {
    ByteReader body(record.body, order);
    if (const std::string_view magic = body.text(functionMagic.size(), "magic"); magic != functionMagic)
        return magic == unknownMagic ? Anomaly::UnknownPython : Anomaly::ForbiddenPython;
    return ScriptFunctionRecord{
        body.u32("function number"), body.u32("first line"), std::string(body.terminatedText("function name")),
        std::string(body.terminatedText("source file")), std::string(body.terminatedText("checksum"))};
}

std::string encodeScriptRecord(const ScriptRecord& record) {
    if (const auto* anomaly = std::get_if<Anomaly>(&record))
        return std::string(*anomaly == Anomaly::UnknownPython ? unknownMagic : forbiddenMagic);
    const auto& function = std::get<ScriptFunctionRecord>(record);
    const std::array numbers{function.number, function.firstLine};
    std::string body = std::string(functionMagic).append(asText(std::as_bytes(std::span(numbers))));
    for (const std::string* text : {&function.name, &function.file, &function.md5})
        body.append(*text, 0, text->find('\0')) += '\0';
    body.resize((body.size() + 7) / 8 * 8);
    return body;
}

}  // namespace ember
