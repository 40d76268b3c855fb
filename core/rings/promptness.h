// For threads that must not wait out another's time slice when they wake.
#pragma once

namespace ember {

// Root may raise its priority, and since Linux 6.12 anyone may ask for a short slice, with which a thread preempts
// when it wakes. True if the priority was raised.
bool askToRunPromptly();
// The same, but root's thread preempts without fail, so it must limit its own time.
void askToRunAtOnce();

}  // namespace ember
