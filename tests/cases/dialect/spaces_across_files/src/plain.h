#pragma once
float halve(float);
struct Gauge { int read() const; };
