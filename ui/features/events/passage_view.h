#pragma once

#include "core/features/events/catalogue_text.h"

#include <QTextBrowser>

namespace ember {

// Shows what there is to say of events. No text is ever taken for markup.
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
