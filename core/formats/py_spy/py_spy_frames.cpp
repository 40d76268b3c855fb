#include "core/formats/py_spy/py_spy_frames.h"

#include "core/base/address_name.h"

#include <QRegularExpression>

namespace ember {

// py-spy does not say which frames are native. A script can have any name, so all others are taken for Python.
LocationId PySpyFrames::locationOf(const PySpyFrame& frame) {
    static const QRegularExpression binary(R"(\.so(\.[\d.]+)?$|\.(dll|pyd|dylib|exe)$|(^|/)python[\d.]*[dtm]?$)");
    static const QRegularExpression nativeSource(
        R"(\.(c|cc|cpp|cxx|h|hh|hpp|hxx|tcc|inl|inc|S|s|asm|rs|cu|f|f90)$|/c\+\+/)");
    const QString file = QString::fromStdString(frame.file);
    if (isAddressName(frame.name))  // in the process, so it says nothing of the place in the binary
        return m_lines->location(m_builder->module(frame.file), ImportedFrame());

    const bool lacksItsLine =
        m_hasLines && frame.line == 0 && languageOfFile(frame.file) == SourceLanguage::Native && !file.startsWith('<');
    const bool isNativeSource = file.contains(nativeSource);
    if (!isNativeSource && frame.line == 0 && (lacksItsLine || file.contains(binary)))
        return m_lines->location(m_builder->module(frame.file), {functionOfSignature(frame.name)});

    // The C++ library's headers have no suffix, and no Python name has a scope operator.
    const bool isNative = isNativeSource || frame.name.find("::") != std::string::npos;
    Function function =
        isNative ? functionOfSignature(frame.name) : Function{.name = frame.name, .language = SourceLanguage::Python};
    function.file = frame.file;
    return m_lines->location(m_builder->module(""), {std::move(function), frame.file, frame.line});
}

StackId PySpyFrames::stackWithoutFrames() {
    return m_builder->stack(StackId::Empty, m_lines->location(m_builder->module(""), {{"[no Python frames]"}}));
}

}  // namespace ember
