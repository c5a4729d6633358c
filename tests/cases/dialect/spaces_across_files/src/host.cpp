#include "plain.h"
float quarter(float x) { return halve(halve(x)); }
