/* cu2hipWarpSize and cu2hipDeviceGetAttribute, under the path that earlier ports include. */
#pragma once

#include "device_properties.h"
