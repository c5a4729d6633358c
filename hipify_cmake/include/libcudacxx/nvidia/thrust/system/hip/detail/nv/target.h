// rocThrust's own NV_IF_TARGET would replace the one that libcu++ needs.
#include <nv/target>
