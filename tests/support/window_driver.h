#pragma once

#include "tests/support/command_line.h"
#include "ui/features/flame/flame_widget.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QTemporaryDir>

namespace ember {

// The texts of a column, joined by bars.
QString cellsOf(const QAbstractItemView& view, int column);

// Opens the context menu at this place, and clicks the first entry whose title starts so, or that has this name.
void chooseFromContextMenu(QWidget& widget, QPoint position, const QString& entry);

// The real window, shown and active, with ways to use and read it as a user does.
class WindowDriver {
public:
    WindowDriver();

    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;
    // These return whether a flame graph of the new recording has come.
    [[nodiscard]] bool openFolded(const QByteArray& stacks);
    [[nodiscard]] bool waitForGraph();
    static void waitUntilIdle();  // until no job runs and no event is pending

    template <class Widget>
    Widget& find(const QString& name = {}) const {
        auto* widget = window.findChild<Widget*>(name);
        if (!widget)
            qFatal("The window has no such part: %s", qPrintable(name));
        return *widget;
    }
    FlameWidget& graph() const;

    // Of the function's widest box, in the graph's viewport; empty if it is not drawn.
    QRect rectOf(const char* function) const;
    bool fillsWidth(const char* function) const;
    void click(const char* function) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;  // where the focus is
    void pressButton(const QString& title) const;
    void exportAs(const QString& format, const QString& path) const;
    Outcome runCopiedCommand(const QStringList& moreWords) const;  // that of Copy as Command

    QString selection();
    bool shows(const QString& text) const;  // in any visible label

    MainWindow window;

private:
    QTemporaryDir m_folder;
};

}  // namespace ember
