// What a kernel does wrong.
#pragma once

namespace simulator {
// Turns the signals that device code raises on the calling thread into messages.
void report_faults_of_this_thread();
}  // namespace simulator
