int in_override() { return 0; }
