#include "vector_operators.h"

float height_after_a_step(float speed) { return step({0, 0, 1}, {0, 0, speed}, {5, 5}).z; }
