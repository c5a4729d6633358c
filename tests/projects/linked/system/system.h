constexpr int from_system = 100;
