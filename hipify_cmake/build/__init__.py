"""What the CMake module needs from the backend: a plan at configure time, a step at build time."""
