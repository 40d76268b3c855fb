#pragma once

#include <QString>

namespace ember {

// The document that headless Chromium shows for a local URL once its scripts have run. It has no network.
QByteArray pageInBrowser(const QString& url);

}  // namespace ember
