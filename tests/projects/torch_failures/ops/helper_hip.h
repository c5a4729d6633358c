#pragma once

inline const char* hand_written() { return "hand-written"; }
