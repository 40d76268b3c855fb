#pragma once

#include "core/features/events/catalogue_text.h"

#include <QTextBrowser>

namespace ember {

QString eventTooltip(const std::string& name);  // the recorded name, and our description

// Shows event descriptions. No text is ever interpreted as markup.
class PassageView : public QTextBrowser {
public:
    PassageView();

    void addTitle(const QString& title, const QString& subtitle = {});
    void addPassages(const std::vector<Passage>& passages);
    // `text` with a part of it marked as wrong.
    void addFault(const QString& text, const SpecError& error);

private:
    QTextCursor startBlock(int spaceAbove);
};

}  // namespace ember
